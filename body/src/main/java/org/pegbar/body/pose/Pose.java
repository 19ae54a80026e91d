package org.pegbar.body.pose;

import java.util.Arrays;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.pegbar.body.space.Hinge;
import org.pegbar.body.space.Rotation;
import org.pegbar.body.space.Vec;

/**
 * Where the joints are at one moment, in metres. The y axis is up, and a performer who faces the viewer looks along +z
 * with their left at +x. The floor may be at any height. Nobody changes the arrays once they are in a pose.
 *
 * @param places x, y and z of each joint, in the order of {@link Joint}
 * @param confidences from 0, for a joint that was not seen and whose place means nothing, to 1
 */
public record Pose(double seconds, double[] places, double[] confidences) {
    private static final double ANKLE_METRES = 0.06;

    public Pose {
        if (places.length != 3 * Joint.COUNT || confidences.length != Joint.COUNT || !Double.isFinite(seconds)) {
            throw new IllegalArgumentException(
                    "a pose needs a time, and a place and a confidence for each of " + Joint.COUNT + " joints");
        }
    }

    /** A frame with nobody in it. */
    public static Pose empty(double seconds) {
        return new Builder().at(seconds);
    }

    /** A pose with every joint certain. */
    public static Pose of(double seconds, Function<Joint, Vec> places) {
        Builder pose = new Builder();
        for (Joint joint : Joint.ALL) {
            pose.put(joint, places.apply(joint), 1);
        }
        return pose.at(seconds);
    }

    /** An adult 1.7 m tall, at ease on a floor at height 0, facing the viewer. */
    public static Pose standing() {
        return of(0, Pose::standingPlace);
    }

    private static Vec standingPlace(Joint joint) {
        return switch (joint) {
            case HIPS -> new Vec(0, 0.96, 0);
            case SPINE -> new Vec(0, 1.08, 0);
            case CHEST -> new Vec(0, 1.25, 0);
            case NECK -> new Vec(0, 1.45, 0);
            case HEAD -> new Vec(0, 1.6, 0.01);
            case LEFT_SHOULDER -> new Vec(0.18, 1.41, 0);
            case LEFT_ELBOW -> new Vec(0.23, 1.125, -0.02);
            case LEFT_WRIST -> new Vec(0.26, 0.875, 0.04);
            case LEFT_HAND -> new Vec(0.265, 0.79, 0.065);
            case LEFT_HIP -> new Vec(0.09, 0.91, 0);
            case LEFT_KNEE -> new Vec(0.1, 0.49, 0.02);
            case LEFT_ANKLE -> new Vec(0.11, 0.07, 0);
            case LEFT_TOE -> new Vec(0.13, 0.01, 0.14);
            default -> standingPlace(joint.mirrored()).mirrored();
        };
    }

    public Vec place(Joint joint) {
        return placeIn(places, joint);
    }

    private static Vec placeIn(double[] places, Joint joint) {
        int first = 3 * joint.ordinal();
        return new Vec(places[first], places[first + 1], places[first + 2]);
    }

    public double confidence(Joint joint) {
        return confidences[joint.ordinal()];
    }

    /** Whether all of these joints were seen. */
    public boolean shows(Joint... joints) {
        return Arrays.stream(joints).allMatch(joint -> confidence(joint) > 0);
    }

    /** The way from a joint's parent to it. */
    public Vec bone(Joint joint) {
        return place(joint).minus(place(joint.parent()));
    }

    /** A limb's two long bones. */
    public Hinge limb(Limb limb) {
        return new Hinge(bone(limb.hinge()), bone(limb.end()));
    }

    /** Halfway between a joint and its twin on the other side. */
    public Vec middle(Joint joint) {
        return place(joint).towards(place(joint.mirrored()), 0.5);
    }

    /** The height of the lower ankle. */
    public double feetHeight() {
        return Math.min(place(Joint.LEFT_ANKLE).y(), place(Joint.RIGHT_ANKLE).y());
    }

    /** The height of the lowest point of a leg: its heel, which is under the ankle, or its toe. */
    public double sole(Limb leg) {
        return Math.min(place(leg.end()).y() - ANKLE_METRES, place(leg.tip()).y());
    }

    /** The direction of the body's left, by the hips and shoulders together; not a unit. */
    public Vec left() {
        return hipLine().unit().plus(shoulderLine().unit());
    }

    /** From the right hip to the left. */
    public Vec hipLine() {
        return place(Joint.LEFT_HIP).minus(place(Joint.RIGHT_HIP));
    }

    /** From the right shoulder to the left. */
    public Vec shoulderLine() {
        return place(Joint.LEFT_SHOULDER).minus(place(Joint.RIGHT_SHOULDER));
    }

    /** Whether any joint was seen. */
    public boolean present() {
        for (double confidence : confidences) {
            if (confidence > 0) {
                return true;
            }
        }
        return false;
    }

    /** The same pose at another time. */
    public Pose at(double otherSeconds) {
        return new Pose(otherSeconds, places, confidences);
    }

    /** The pose with every joint moved in the same way. */
    public Pose moved(UnaryOperator<Vec> move) {
        Builder moved = new Builder();
        for (Joint joint : Joint.ALL) {
            moved.put(joint, move.apply(place(joint)), confidence(joint));
        }
        return moved.at(seconds);
    }

    /** The pose as a mirror shows it: the left hand does what the right did. */
    public Pose mirrored() {
        Builder mirrored = new Builder();
        for (Joint joint : Joint.ALL) {
            mirrored.put(joint.mirrored(), place(joint).mirrored(), confidence(joint));
        }
        return mirrored.at(seconds);
    }

    /** The pose a share of the way to another. Each bone swings round, and so keeps its length. */
    public Pose towards(Pose other, double share) {
        Builder between = new Builder();
        for (Joint joint : Joint.ALL) {
            Vec place = joint == Joint.HIPS
                    ? place(joint).towards(other.place(joint), share)
                    : between.place(joint.parent()).plus(swung(bone(joint), other.bone(joint), share));
            between.put(joint, place, Math.min(confidence(joint), other.confidence(joint)));
        }
        return between.at(seconds + (other.seconds - seconds) * share);
    }

    private static Vec swung(Vec from, Vec to, double share) {
        Rotation swing = Rotation.NONE.towards(Rotation.between(from, to), share);
        return swing.apply(from.unitOr(to.unit())).times(from.length() + (to.length() - from.length()) * share);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Pose pose
                && Double.compare(seconds, pose.seconds) == 0
                && Arrays.equals(places, pose.places)
                && Arrays.equals(confidences, pose.confidences);
    }

    @Override
    public int hashCode() {
        return Objects.hash(seconds, Arrays.hashCode(places), Arrays.hashCode(confidences));
    }

    /** Gathers the joints that a source has. Those left out are unseen, and the augmenter fills them in. */
    public static final class Builder {
        private final double[] places = new double[3 * Joint.COUNT];
        private final double[] confidences = new double[Joint.COUNT];

        /** Sets a joint. One whose place is not a number stays unseen. */
        public Builder put(Joint joint, Vec place, double confidence) {
            if (place.finite() && !Double.isNaN(confidence)) {
                int first = 3 * joint.ordinal();
                places[first] = place.x();
                places[first + 1] = place.y();
                places[first + 2] = place.z();
                confidences[joint.ordinal()] = Math.clamp(confidence, 0, 1);
            }
            return this;
        }

        /** Where a joint has been put. */
        public Vec place(Joint joint) {
            return placeIn(places, joint);
        }

        /** The pose so far, at this time. */
        public Pose at(double seconds) {
            return new Pose(seconds, places.clone(), confidences.clone());
        }
    }
}
