package org.pegbar.body.capture;

import org.pegbar.body.pose.Joint;
import org.pegbar.body.pose.Pose;
import org.pegbar.body.space.Ramp;
import org.pegbar.body.space.Spring;
import org.pegbar.body.space.Vec;

/**
 * Gives size and depth to the flat points of a picture, in any unit with y up. The trunk sets the scale. A bone that
 * looks too short is taken to point the way that it most often does: arms and thighs forwards, and shins back.
 */
public final class DepthEstimate {
    private static final Pose REST = Pose.standing();
    private static final double MEMORY_FRAMES = 90;
    private static final double NOSE_TO_MIDDLE_OF_HEAD = 0.09;

    /** People differ, so a bone must look shorter than this share of the usual length to be given any depth. */
    private static final double SURELY_SHORT = 0.8;

    private final Spring turning = Spring.smooth(0.12);
    private double unitsPerMetre;
    private int samples;
    private Vec origin = Vec.ZERO;
    private Vec looking = Vec.Z;
    private double lastSeconds;

    /** The pose in metres. Its head should be at the nose, which shows the way that the body faces. */
    public Pose lift(Pose flat) {
        measure(flat);
        if (samples == 0) {
            return Pose.empty(flat.seconds());
        }
        Pose scaled = flat.moved(place -> place.minus(origin).times(1 / unitsPerMetre));
        if (flat.shows(Joint.LEFT_SHOULDER, Joint.RIGHT_SHOULDER)) {
            double towardsViewer = Math.clamp(
                    scaled.shoulderLine().x()
                            / (SURELY_SHORT * REST.shoulderLine().x()),
                    -1,
                    1);
            double nose =
                    flat.shows(Joint.HEAD, Joint.NECK) ? scaled.bone(Joint.HEAD).x() : looking.x();
            looking = new Vec(
                    Math.sqrt(1 - towardsViewer * towardsViewer) * (2 * Ramp.of(nose, -0.05, 0.05) - 1),
                    0,
                    towardsViewer);
        }
        Vec forward = turning.follow(looking, Math.max(Spring.SHORTEST_STEP_SECONDS, flat.seconds() - lastSeconds))
                .unitOr(Vec.Z);
        lastSeconds = flat.seconds();

        Pose.Builder lifted = new Pose.Builder();
        for (Joint joint : Joint.ALL) {
            Vec place = scaled.place(joint);
            double depth = lifted.place(joint.parent()).z() + depth(scaled, joint, forward);
            double behind = joint == Joint.HEAD ? NOSE_TO_MIDDLE_OF_HEAD * forward.x() : 0;
            lifted.put(joint, new Vec(place.x() - behind, place.y(), depth), flat.confidence(joint));
        }
        return lifted.at(flat.seconds());
    }

    private static double depth(Pose scaled, Joint joint, Vec forward) {
        double length = SURELY_SHORT * REST.bone(joint).length();
        Vec seen = scaled.bone(joint);
        double hidden =
                scaled.shows(joint, joint.parent()) ? Math.sqrt(Math.max(0, length * length - seen.dot(seen))) : 0;
        return switch (joint) {
            case LEFT_SHOULDER, RIGHT_SHOULDER, LEFT_HIP, RIGHT_HIP ->
                -REST.bone(joint).x() * forward.x();
            case LEFT_ELBOW, RIGHT_ELBOW, LEFT_WRIST, RIGHT_WRIST, LEFT_KNEE, RIGHT_KNEE -> hidden * forward.z();
            case LEFT_ANKLE, RIGHT_ANKLE -> -hidden * forward.z();
            case LEFT_TOE, RIGHT_TOE -> REST.bone(joint).z() * forward.z();
            default -> 0;
        };
    }

    private void measure(Pose flat) {
        boolean trunk = flat.shows(Joint.LEFT_HIP, Joint.RIGHT_HIP);
        if (flat.shows(Joint.LEFT_SHOULDER, Joint.RIGHT_SHOULDER)) {
            double scale = trunk
                    ? trunk(flat) / trunk(REST)
                    : flat.shoulderLine().length() / REST.shoulderLine().length();
            if (scale > 0 && (trunk || samples == 0)) {
                origin = samples == 0 ? flat.place(Joint.LEFT_SHOULDER) : origin;
                samples++;
                unitsPerMetre += (scale - unitsPerMetre) / Math.min(samples, MEMORY_FRAMES);
            }
        }
    }

    private static double trunk(Pose pose) {
        Vec shoulders = pose.middle(Joint.LEFT_SHOULDER);
        return shoulders.distance(pose.middle(Joint.LEFT_HIP));
    }
}
