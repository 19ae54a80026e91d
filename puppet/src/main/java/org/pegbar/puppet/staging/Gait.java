package org.pegbar.puppet.staging;

import org.pegbar.body.pose.Joint;
import org.pegbar.body.pose.Pose;
import org.pegbar.body.space.Ramp;
import org.pegbar.body.space.Spring;
import org.pegbar.body.space.Vec;

/** Tells whether a player is walking, and where they are in the step. It goes by the feet, so a treadmill counts. */
final class Gait {
    private static final double FULL_STRIDE_METRES = 0.5;

    private final Spring feet = Spring.smooth(0.03);
    private final Spring pace = Spring.smooth(0.3);
    private final Spring straddling = Spring.smooth(0.3);
    private double astride = 1;
    private double walking;
    private double stride;
    private double sway;

    void read(Cue cue) {
        Pose pose = cue.player().pose();
        Vec apart = pose.place(Joint.LEFT_ANKLE).minus(pose.place(Joint.RIGHT_ANKLE));
        Vec forward = ScreenPose.forward(pose);
        Vec velocity = feet.velocityOf(apart, cue.seconds());
        double passing = velocity.dot(forward);
        Vec left = Vec.UP.cross(forward);
        double hopping = Ramp.of(
                straddling.follow(
                        Math.min(2, Math.abs(velocity.dot(left))) * Ramp.of(Math.abs(apart.y()), 0.12, 0.06),
                        cue.seconds()),
                0.3,
                0.7);
        astride = 1 + hopping * (2 * Ramp.of(apart.dot(left), 0.15, 0.6) - 1);
        // A kick passes one foot by the other too, but high up.
        double stepping = Math.min(2, Math.abs(passing)) * Ramp.of(Math.abs(apart.y()), 0.35, 0.2);
        walking = cue.standing() * Ramp.of(pace.follow(stepping, cue.seconds()), 0.5, 1.1);
        stride = Ramp.limit(1.6 * apart.dot(forward) / FULL_STRIDE_METRES, 1.1);
        sway = Ramp.limit(passing / 1.5, 1) * -Math.copySign(1, forward.z()) * Math.min(1, 3 * Math.abs(forward.z()));
    }

    /** From 0 to 1. */
    double walking() {
        return walking;
    }

    /** How much of a wide stance to take: 1 usually, and from 0 to 2 for one who jumps their feet together and apart. */
    double astride() {
        return astride;
    }

    /** From 1 with the left foot ahead to -1 with the right. */
    double stride() {
        return stride;
    }

    /** From 1 while the foot on the screen's right bears the weight to -1 for the other. */
    double sway() {
        return sway;
    }
}
