package org.pegbar.puppet.act;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.pegbar.body.pose.Joint;
import org.pegbar.body.pose.Limb;
import org.pegbar.body.pose.Pose;
import org.pegbar.body.pose.Side;
import org.pegbar.body.space.Ramp;
import org.pegbar.body.space.Vec;
import org.pegbar.cel.Point;
import org.pegbar.puppet.Puppet;
import org.pegbar.puppet.staging.ScreenPose;

/** How much of a take's action shows on a flat puppet, with the player facing so many degrees to the right of the viewer. */
final class VisibleAction {
    private static final List<Joint> ENDS =
            List.of(Joint.HEAD, Joint.LEFT_WRIST, Joint.RIGHT_WRIST, Joint.LEFT_ANKLE, Joint.RIGHT_ANKLE);

    /** What a wave is worth. It hardly strays, so it counts by its speed. */
    private static final double WAVE_SQUARE_SECONDS = 1.5;

    private static final double PLAIN_WAVE_METRES_A_SECOND = 0.25;
    private static final double LONG_REACH_METRES = 0.25;

    /** How much more an arm is worth in the lead. One that is drawn in one piece with the body is hard to see against it. */
    private static final double CUT_OUT_LEAD = 0.25;

    private static final double JOINED_LEAD = 0.4;

    private final List<Pose> poses;
    private final boolean joined;
    private final List<Side> throwing;

    /** The turn that has the player face the viewer, on the whole. */
    private final double toFront;

    /** For each end, how far it is in each pose from where it usually is on the body. */
    private final Map<Joint, List<Vec>> strays = new EnumMap<>(Joint.class);

    VisibleAction(List<Pose> poses, Puppet puppet) {
        this.poses = poses;
        joined = IntStream.range(0, puppet.figure().limbs().size())
                .anyMatch(limb -> puppet.figure().limbs().get(limb).kind().isArm() && !puppet.isCutOut(limb));
        throwing = Side.BOTH.stream()
                .filter(side -> poses.stream().anyMatch(pose -> windsUp(pose, side)))
                .toList();
        Vec heading = poses.stream().map(ScreenPose::forward).reduce(Vec.ZERO, Vec::plus);
        toFront = -Math.toDegrees(Math.atan2(heading.x(), heading.z()));
        for (Joint joint : ENDS) {
            List<Vec> reaches = poses.stream()
                    .map(pose -> pose.place(joint).minus(pose.place(Joint.HIPS)))
                    .toList();
            Vec usual = reaches.stream().reduce(Vec.ZERO, Vec::plus).times(1.0 / Math.max(1, reaches.size()));
            strays.put(joint, reaches.stream().map(reach -> reach.minus(usual)).toList());
        }
    }

    double toFront() {
        return toFront;
    }

    /** The mean square of how far the ends stray on the screen, and more for a wave. */
    double amount(double degrees) {
        double amount = 1e-3;
        for (Map.Entry<Joint, List<Vec>> end : strays.entrySet()) {
            double worth = worth(end.getKey(), Math.clamp(degrees / View.TURNED_DEGREES, -1, 1));
            for (Vec stray : end.getValue()) {
                double across = across(stray, degrees);
                amount += (worth * across * across + 0.1 * stray.y() * stray.y()) / poses.size();
            }
        }
        for (Side side : Side.BOTH) {
            amount += WAVE_SQUARE_SECONDS
                    * Math.pow(Math.min(PLAIN_WAVE_METRES_A_SECOND, raisedSpeed(side.arm(), degrees)), 2);
        }
        return amount;
    }

    /** 1 if the long reaches go mostly to the right of the screen, -1 if to the left, and otherwise 0. */
    int side(double degrees) {
        double[] reaches = strays.values().stream()
                .flatMap(List::stream)
                .mapToDouble(stray -> across(stray, degrees))
                .toArray();
        double skew = Arrays.stream(reaches).map(reach -> Math.pow(reach, 3)).sum();
        double all = Arrays.stream(reaches)
                .map(reach -> Math.pow(Math.abs(reach), 3))
                .sum();
        boolean far = Arrays.stream(reaches).anyMatch(reach -> Math.abs(reach) > LONG_REACH_METRES);
        return far && Math.abs(skew) > 0.4 * all ? (int) Math.signum(skew) : 0;
    }

    /**
     * What the action of an end counts for when the player faces a way, from 1 for the right to -1 for the left. The far arm
     * reaches out clear of the body, where the near one has to cross it. But a throw is wound up behind the head, and only the
     * near arm shows there.
     */
    private double worth(Joint end, double facing) {
        for (Side side : Side.BOTH) {
            if (side.arm().end() == end) {
                double leading = side.sign() * facing;
                return 1 + leading * (joined ? JOINED_LEAD : throwing.contains(side) ? -CUT_OUT_LEAD : CUT_OUT_LEAD);
            }
        }
        return 1;
    }

    private static boolean windsUp(Pose pose, Side side) {
        Vec hand = pose.limb(side.arm()).span();
        return hand.y() > 0.05 && hand.dot(ScreenPose.forward(pose)) < 0.18;
    }

    /** How far a hand goes across the screen while it is above its shoulder, for each second of the take. */
    private double raisedSpeed(Limb arm, double degrees) {
        double travel = 0;
        for (int index = 1; index < poses.size(); index++) {
            Vec span = poses.get(index).limb(arm).span();
            Vec step = span.minus(poses.get(index - 1).limb(arm).span());
            travel += Ramp.of(span.y(), 0.05, 0.15) * Math.abs(across(step, degrees));
        }
        return travel == 0
                ? 0
                : travel
                        / Math.max(
                                1, poses.getLast().seconds() - poses.getFirst().seconds());
    }

    private double across(Vec way, double degrees) {
        Point turn = Point.heading(toFront + degrees);
        return way.x() * turn.x() + way.z() * turn.y();
    }
}
