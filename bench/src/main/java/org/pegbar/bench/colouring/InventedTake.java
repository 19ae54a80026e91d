package org.pegbar.bench.colouring;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import org.pegbar.body.pose.Capture;
import org.pegbar.body.pose.Joint;
import org.pegbar.body.pose.Pose;
import org.pegbar.body.pose.Take;
import org.pegbar.body.space.Rotation;
import org.pegbar.body.space.Vec;

/** A player who eases from one random pose to the next, and may turn round as they go. */
final class InventedTake {
    private static final int POSES_A_SECOND = 30;
    private static final double SECONDS_A_KEY = 0.6;

    private InventedTake() {}

    static Take of(SplittableRandom random, double seconds) {
        double reach = random.nextDouble(0.4, 1);
        double turning = random.nextBoolean() ? 0.3 : 1.3;
        double heading = random.nextBoolean() ? 0 : random.nextDouble(-Math.PI, Math.PI);
        List<Pose> keys = new ArrayList<>();
        while (keys.size() < seconds / SECONDS_A_KEY + 2) {
            keys.add(key(random, reach, heading));
            heading += random.nextDouble(-turning, turning);
        }
        List<Pose> poses = new ArrayList<>();
        for (double frame = 0; frame < seconds * POSES_A_SECOND; frame++) {
            double time = frame / POSES_A_SECOND / SECONDS_A_KEY;
            int key = (int) time;
            double share = time - key;
            poses.add(keys.get(key)
                    .towards(keys.get(key + 1), share * share * (3 - 2 * share))
                    .at(frame / POSES_A_SECOND));
        }
        return Take.of(Capture.CLEAN, poses);
    }

    private static Pose key(SplittableRandom random, double reach, double headingRadians) {
        Pose rest = Pose.standing();
        Map<Joint, Rotation> turns = new EnumMap<>(Joint.class);
        Pose.Builder pose = new Pose.Builder().put(Joint.HIPS, rest.place(Joint.HIPS), 1);
        turns.put(Joint.HIPS, Rotation.about(Vec.UP, headingRadians));
        for (Joint joint : Joint.ALL.subList(1, Joint.COUNT)) {
            Rotation turn = Objects.requireNonNull(turns.get(joint.parent()))
                    .after(Rotation.of(bend(joint, random).times(reach)));
            turns.put(joint, turn);
            pose.put(joint, pose.place(joint.parent()).plus(turn.apply(rest.bone(joint))), 1);
        }
        Pose floating = pose.at(0);
        return floating.moved(place -> place.plus(Vec.UP, rest.feetHeight() - floating.feetHeight()));
    }

    /** How the bone that ends at a joint turns on its parent, in radians about each axis. */
    private static Vec bend(Joint joint, SplittableRandom random) {
        return switch (joint) {
            case SPINE, HEAD -> new Vec(random.nextDouble(-0.2, 0.4), 0, random.nextDouble(-0.3, 0.3));
            case LEFT_ELBOW -> new Vec(random.nextDouble(-1.8, 0.7), 0, random.nextDouble(-0.6, 2));
            case RIGHT_ELBOW -> new Vec(random.nextDouble(-1.8, 0.7), 0, random.nextDouble(-2, 0.6));
            case LEFT_WRIST, RIGHT_WRIST -> new Vec(random.nextDouble(-2, 0), 0, random.nextDouble(-0.8, 0.8));
            case LEFT_KNEE, RIGHT_KNEE -> new Vec(random.nextDouble(-1.1, 0.5), 0, random.nextDouble(-0.4, 0.4));
            case LEFT_ANKLE, RIGHT_ANKLE -> new Vec(random.nextDouble(1.3), 0, 0);
            default -> Vec.ZERO;
        };
    }
}
