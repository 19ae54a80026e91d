package org.pegbar.body.capture;

import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pegbar.body.pose.Joint;
import org.pegbar.body.pose.Pose;
import org.pegbar.body.space.Rotation;
import org.pegbar.body.space.Vec;

/** Takes out the tilt of a depth camera that looks up or down, judged by how the performer leans when standing tall. */
public final class Levelling {
    private static final double STEEPEST = Math.toRadians(40);

    private @Nullable Vec pivot;
    private double pitch;
    private double samples;

    public Pose level(Pose pose) {
        if (Stream.of(Joint.LEFT_SHOULDER, Joint.LEFT_HIP, Joint.LEFT_ANKLE)
                .allMatch(joint -> pose.shows(joint, joint.mirrored()))) {
            Vec feet = pose.middle(Joint.LEFT_ANKLE);
            Vec legs = pose.middle(Joint.LEFT_HIP).minus(feet);
            Vec trunk = pose.middle(Joint.LEFT_SHOULDER).minus(pose.middle(Joint.LEFT_HIP));
            double lean = Math.atan2(legs.z() + trunk.z(), legs.y() + trunk.y());
            // A first guess must be made at once, since a later one would be seen as the body tipping.
            if (Math.abs(lean) < STEEPEST && (pivot == null || legs.angle(trunk) < Math.toRadians(20))) {
                samples += 1;
                pitch += (lean - pitch) / (pivot == null ? 1 : samples + 30);
            }
            pivot = Objects.requireNonNullElse(pivot, feet);
        }
        Vec about = Objects.requireNonNullElse(pivot, Vec.ZERO);
        Rotation upright = Rotation.about(Vec.X, -pitch);
        return pose.moved(place -> about.plus(upright.apply(place.minus(about))));
    }
}
