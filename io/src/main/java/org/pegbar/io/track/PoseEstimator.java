package org.pegbar.io.track;

import static org.pegbar.io.track.Landmark.*;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.pegbar.body.pose.Joint;
import org.pegbar.body.pose.Pose;
import org.pegbar.body.space.Vec;
import org.pegbar.cel.Point;

/**
 * Makes poses in metres of one person's sightings. Places across the picture come from the pixels, which are steadier
 * and show steps and jumps, and only depth comes from the model's own guess in space.
 */
public final class PoseEstimator {
    private static final double SCALE_SECONDS = 0.5;

    /** A joint less likely than this to be in the picture is left out, for the model places it anyway. */
    private static final double IN_VIEW = 0.6;

    private static final double OUT_OF_VIEW = 0.1;

    /** The model exaggerates depth, and makes everyone lean towards the camera. */
    private static final double DEPTH_TRUST = 0.7;

    /** Each joint lies midway between two landmarks, which may be the same one. */
    private record Between(Joint joint, Landmark one, Landmark other) {}

    private static final List<Between> JOINTS = List.of(
            new Between(Joint.HIPS, LEFT_HIP, RIGHT_HIP),
            new Between(Joint.HEAD, LEFT_EAR, RIGHT_EAR),
            new Between(Joint.LEFT_SHOULDER, LEFT_SHOULDER, LEFT_SHOULDER),
            new Between(Joint.LEFT_ELBOW, LEFT_ELBOW, LEFT_ELBOW),
            new Between(Joint.LEFT_WRIST, LEFT_WRIST, LEFT_WRIST),
            new Between(Joint.LEFT_HAND, LEFT_INDEX, LEFT_PINKY),
            new Between(Joint.LEFT_HIP, LEFT_HIP, LEFT_HIP),
            new Between(Joint.LEFT_KNEE, LEFT_KNEE, LEFT_KNEE),
            new Between(Joint.LEFT_ANKLE, LEFT_ANKLE, LEFT_ANKLE),
            new Between(Joint.LEFT_TOE, LEFT_FOOT_INDEX, LEFT_FOOT_INDEX),
            new Between(Joint.RIGHT_SHOULDER, RIGHT_SHOULDER, RIGHT_SHOULDER),
            new Between(Joint.RIGHT_ELBOW, RIGHT_ELBOW, RIGHT_ELBOW),
            new Between(Joint.RIGHT_WRIST, RIGHT_WRIST, RIGHT_WRIST),
            new Between(Joint.RIGHT_HAND, RIGHT_INDEX, RIGHT_PINKY),
            new Between(Joint.RIGHT_HIP, RIGHT_HIP, RIGHT_HIP),
            new Between(Joint.RIGHT_KNEE, RIGHT_KNEE, RIGHT_KNEE),
            new Between(Joint.RIGHT_ANKLE, RIGHT_ANKLE, RIGHT_ANKLE),
            new Between(Joint.RIGHT_TOE, RIGHT_FOOT_INDEX, RIGHT_FOOT_INDEX));

    private static final Set<Joint> PELVIS = EnumSet.of(Joint.HIPS, Joint.LEFT_HIP, Joint.RIGHT_HIP);

    private double metresPerPx;
    private double lastSeconds = Double.NEGATIVE_INFINITY;

    public Pose pose(Optional<BodySighting> sighting, double seconds) {
        return sighting.filter(PoseEstimator::showsAShoulder)
                .map(seen -> measure(seen, seconds))
                .orElseGet(() -> Pose.empty(seconds));
    }

    /** Under a close-up of a face, the model makes up a whole body. */
    private static boolean showsAShoulder(BodySighting sighting) {
        return Stream.of(LEFT_SHOULDER, RIGHT_SHOULDER)
                .map(shoulder -> sighting.mark(shoulder).pixel())
                .anyMatch(at -> at.y() < sighting.picture().height());
    }

    private Pose measure(BodySighting sighting, double seconds) {
        metresPerPx += (scale(sighting) - metresPerPx) * (1 - Math.exp((lastSeconds - seconds) / SCALE_SECONDS));
        lastSeconds = seconds;
        // Whatever hides the knees, a desk or the picture's edge, makes the rest of the legs a guess.
        boolean standing = Stream.of(LEFT_KNEE, RIGHT_KNEE)
                .map(sighting::mark)
                .anyMatch(knee -> knee.confidence() > 0.5 && knee.inView() > IN_VIEW);
        // Hips that are far below the picture wander, and would rock someone who sits still.
        boolean seated = Math.max(
                                sighting.mark(LEFT_HIP).inView(),
                                sighting.mark(RIGHT_HIP).inView())
                        < OUT_OF_VIEW
                && Math.min(
                                sighting.mark(LEFT_SHOULDER).inView(),
                                sighting.mark(RIGHT_SHOULDER).inView())
                        > IN_VIEW;
        Pose.Builder pose = new Pose.Builder();
        for (Between between : JOINTS) {
            BodySighting.Mark mark = sighting.mark(between.one()).midway(sighting.mark(between.other()));
            Point metres = mark.pixel().minus(sighting.picture().box().centre()).times(metresPerPx);
            boolean leg = between.joint().compareTo(Joint.LEFT_HIP) >= 0;
            boolean seen =
                    (PELVIS.contains(between.joint()) && !seated) || (mark.inView() > IN_VIEW && (standing || !leg));
            if (seen) {
                Vec place = new Vec(
                        metres.x(), -metres.y(), DEPTH_TRUST * mark.place().z());
                pose.put(between.joint(), place, Math.max(0.5, mark.confidence()));
            }
        }
        return pose.at(seconds);
    }

    /** How much larger the body is in space than in the picture, over the points in view. */
    private static double scale(BodySighting sighting) {
        BodySighting.Mark neck = sighting.mark(LEFT_SHOULDER).midway(sighting.mark(RIGHT_SHOULDER));
        double metres = 0;
        double pixels = 1e-6;
        for (BodySighting.Mark mark : sighting.marks()) {
            Vec way = mark.place().minus(neck.place());
            metres += mark.inView() * Math.hypot(way.x(), way.y());
            pixels += mark.inView() * mark.pixel().distanceTo(neck.pixel());
        }
        return metres / pixels;
    }
}
