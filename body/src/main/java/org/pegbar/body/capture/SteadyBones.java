package org.pegbar.body.capture;

import org.pegbar.body.pose.Joint;
import org.pegbar.body.pose.Limb;
import org.pegbar.body.pose.Pose;
import org.pegbar.body.space.Hinge;
import org.pegbar.body.space.Ramp;
import org.pegbar.body.space.Vec;

/**
 * Rebuilds a tracked pose from bones that keep their lengths, alike on both sides, with knees that bend forwards and
 * feet where they were measured. Each length is the mean of all so far, so it settles within the first seconds.
 */
final class SteadyBones {
    private static final double MEMORY_SECONDS = 20;
    private static final double WIDEST_WRIST = 1.1;

    private final double[] lengths = new double[Joint.COUNT];
    private final double[] watchedSeconds = new double[Joint.COUNT];

    Pose fit(Pose measured, double seconds) {
        for (Joint joint : Joint.ALL) {
            int pair = pair(joint);
            double weight =
                    seconds * (0.02 + Math.min(measured.confidence(joint), measured.confidence(joint.parent())));
            watchedSeconds[pair] = Math.min(MEMORY_SECONDS, watchedSeconds[pair] + weight);
            lengths[pair] += (measured.bone(joint).length() - lengths[pair]) * weight / watchedSeconds[pair];
        }
        Vec left = measured.left();
        Hinge leftLeg = leg(measured, Limb.LEFT_LEG, left);
        Hinge rightLeg = leg(measured, Limb.RIGHT_LEG, left);
        // The hips go to the height at which the lower foot is on its spot.
        double onLeft = Ramp.of(
                measured.place(Joint.RIGHT_ANKLE).y()
                        - measured.place(Joint.LEFT_ANKLE).y(),
                -0.15,
                0.15);
        double error = onLeft * heightError(measured, Limb.LEFT_LEG, leftLeg)
                + (1 - onLeft) * heightError(measured, Limb.RIGHT_LEG, rightLeg);

        Pose.Builder rigid = new Pose.Builder();
        rigid.put(Joint.HIPS, measured.place(Joint.HIPS).plus(Vec.UP, error), 1);
        for (Joint joint : Joint.ALL.subList(1, Joint.COUNT)) {
            rigid.put(joint, rigid.place(joint.parent()).plus(bone(measured, joint)), 1);
        }
        plant(rigid, measured, Limb.LEFT_LEG, leftLeg, left);
        plant(rigid, measured, Limb.RIGHT_LEG, rightLeg, left);
        return rigid.at(measured.seconds());
    }

    private Vec bone(Pose measured, Joint joint) {
        Vec direction = measured.bone(joint).unitOr(Vec.UP);
        if (joint == Joint.LEFT_HAND || joint == Joint.RIGHT_HAND) {
            // Trackers often put a hand behind its wrist.
            Vec forearm = measured.bone(joint.parent()).unit();
            direction = forearm.plus(
                            direction.squareTo(forearm), WIDEST_WRIST * Ramp.of(direction.dot(forearm), -0.5, 0.7))
                    .unit();
        }
        return direction.times(lengths[pair(joint)]);
    }

    /** The leg at its steady lengths, with any backward bend of the knee taken out. */
    private Hinge leg(Pose measured, Limb limb, Vec left) {
        Vec thigh = measured.bone(limb.hinge());
        Vec span = measured.limb(limb).span();
        Vec forwards = span.cross(left).unit();
        Vec mended = thigh.plus(forwards, -Math.min(0, thigh.dot(forwards)));
        return new Hinge(
                mended.unit().times(lengths[pair(limb.hinge())]),
                span.minus(mended).unit().times(lengths[pair(limb.end())]));
    }

    private double heightError(Pose measured, Limb limb, Hinge leg) {
        return measured.place(limb.end())
                .minus(measured.place(Joint.HIPS))
                .minus(bone(measured, limb.root()))
                .minus(leg.span())
                .y();
    }

    private void plant(Pose.Builder rigid, Pose measured, Limb limb, Hinge leg, Vec left) {
        Vec span = measured.place(limb.end()).minus(rigid.place(limb.root()));
        Hinge planted = leg.reaching(span.unit().times(leg.eased(span.length())), span.cross(left));
        rigid.put(limb.hinge(), rigid.place(limb.root()).plus(planted.upper()), 1);
        rigid.put(limb.end(), rigid.place(limb.root()).plus(planted.span()), 1);
        rigid.put(limb.tip(), rigid.place(limb.end()).plus(bone(measured, limb.tip())), 1);
    }

    private static int pair(Joint joint) {
        return Math.min(joint.ordinal(), joint.mirrored().ordinal());
    }
}
