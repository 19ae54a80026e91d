package org.pegbar.puppet.act;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.pegbar.body.capture.Steadier;
import org.pegbar.body.pose.Joint;
import org.pegbar.body.pose.Limb;
import org.pegbar.body.pose.Pose;
import org.pegbar.body.pose.Take;
import org.pegbar.body.space.Rotation;
import org.pegbar.body.space.Vec;
import org.pegbar.cel.Point;
import org.pegbar.puppet.Facing;
import org.pegbar.puppet.Puppet;
import org.pegbar.puppet.staging.ScreenPose;

/** The side that a take is seen from. */
public final class View {
    /** The most that a player is turned from the front: a puppet is flat, and reads best in three-quarter view. */
    private static final int WIDEST_DEGREES = 60;

    private static final int STEP_DEGREES = 15;

    /** A view from the side must show this much more of the action to be chosen over the front. */
    private static final double SIDE_HANDICAP = 0.35;

    private static final double SAMPLES_PER_SECOND = 15;
    private static final double LONGEST_STUDY_SECONDS = 120;

    private View() {}

    /** A pose turned about the vertical: a player who faced the viewer now faces so far to the right. */
    static Pose turned(Pose pose, double degrees) {
        return pose.moved(Rotation.about(Vec.UP, Math.toRadians(degrees))::apply);
    }

    /**
     * The turn that shows most of a take's action on a puppet. An arm that is drawn in one piece with the body is hard to see
     * against it, so such a puppet is turned to have its busier arm in the lead.
     */
    public static double best(Take take, Puppet puppet) {
        boolean joined = IntStream.range(0, puppet.figure().limbs().size())
                .anyMatch(limb -> puppet.figure().limbs().get(limb).kind().isArm() && !puppet.isCutOut(limb));
        List<Pose> poses = study(take);
        return best(
                poses,
                puppet.facing(),
                joined && reach(poses, Limb.RIGHT_ARM) > 1.1 * reach(poses, Limb.LEFT_ARM) ? -1 : 1,
                joined ? 0.5 : 0.9);
    }

    /** How far ahead of its shoulder a hand ever gets. */
    private static double reach(List<Pose> poses, Limb arm) {
        return poses.stream()
                .mapToDouble(pose -> pose.limb(arm).span().dot(ScreenPose.forward(pose)))
                .reduce(0, Math::max);
    }

    /** A turn away from the favoured side, 1 for the right, has only a share of its merit. */
    private static double best(List<Pose> poses, Facing facing, int favoured, double share) {
        Vec heading = poses.stream().map(ScreenPose::forward).reduce(Vec.ZERO, Vec::plus);
        double toFront = -Math.toDegrees(Math.atan2(heading.x(), heading.z()));
        int leftmost = facing == Facing.RIGHT ? 2 * STEP_DEGREES : -WIDEST_DEGREES;
        int rightmost = facing == Facing.LEFT ? -2 * STEP_DEGREES : WIDEST_DEGREES;
        ToDoubleFunction<Integer> merit = degrees -> visibleAction(poses, toFront + degrees)
                * (1 - SIDE_HANDICAP * Math.abs(degrees) / WIDEST_DEGREES)
                * (degrees * favoured < 0 ? share : 1);
        return Math.rint(toFront
                + IntStream.iterate(leftmost, degrees -> degrees <= rightmost, degrees -> degrees + STEP_DEGREES)
                        .boxed()
                        .max(Comparator.comparingDouble(merit))
                        .orElseThrow());
    }

    private static List<Pose> study(Take take) {
        Steadier steadier = new Steadier(take.capture());
        List<Pose> poses = new ArrayList<>();
        take.poses().takeWhile(raw -> raw.seconds() <= LONGEST_STUDY_SECONDS).forEachOrdered(raw -> {
            Pose player = steadier.next(raw);
            if (raw.present()
                    && (poses.isEmpty() || raw.seconds() >= poses.getLast().seconds() + 0.99 / SAMPLES_PER_SECOND)) {
                poses.add(player);
            }
        });
        return poses;
    }

    /** How far hands, feet and head stray on the screen from where they usually are on the body. */
    private static double visibleAction(List<Pose> poses, double degrees) {
        Point turn = Point.heading(degrees);
        double action = 1e-3;
        for (Joint joint :
                List.of(Joint.HEAD, Joint.LEFT_WRIST, Joint.RIGHT_WRIST, Joint.LEFT_ANKLE, Joint.RIGHT_ANKLE)) {
            List<Vec> reaches = poses.stream()
                    .map(pose -> pose.place(joint).minus(pose.place(Joint.HIPS)))
                    .toList();
            Vec usual = reaches.stream().reduce(Vec.ZERO, Vec::plus).times(1.0 / Math.max(1, reaches.size()));
            for (Vec reach : reaches) {
                Vec stray = reach.minus(usual);
                double across = stray.x() * turn.x() + stray.z() * turn.y();
                action += (across * across + 0.1 * stray.y() * stray.y()) / reaches.size();
            }
        }
        return action;
    }
}
