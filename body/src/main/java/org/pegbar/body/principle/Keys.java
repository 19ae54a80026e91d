package org.pegbar.body.principle;

import java.util.List;
import org.pegbar.body.acting.Action;
import org.pegbar.body.acting.Clip;
import org.pegbar.body.acting.Part;
import org.pegbar.body.pose.Side;
import org.pegbar.body.space.Vec;

/** The key poses of an action for one hand, ready to play. */
record Keys(List<Key> keys, List<Clip.Marker> markers) {
    record Key(double seconds, Shape shape) {}

    /** A user's clip, as the right hand plays it. */
    static Keys of(Clip clip) {
        Keys keys = new Keys(
                clip.keys().stream()
                        .map(pose -> new Key(pose.seconds(), Shape.of(pose)))
                        .toList(),
                clip.markers());
        return clip.side() == Side.RIGHT ? keys : keys.mirrored();
    }

    /** The built-in poses, for the right hand. Arms are given as shares of their length: to the left, up and forwards. */
    static Keys stock(Action action) {
        List<Key> keys = switch (action) {
            case STRIKE ->
                List.of(
                        key(
                                0,
                                turn(0, 6, 0),
                                turn(-4, -4, 3),
                                0.01,
                                new Vec(0.45, -0.3, 0.55),
                                new Vec(-0.3, 0.35, 0.85),
                                0),
                        key(
                                0.1,
                                turn(0, 12, 0),
                                turn(7, 12, -3),
                                0.05,
                                new Vec(0.5, -0.5, -0.1),
                                new Vec(0.45, 0, 0.89),
                                0),
                        key(
                                0.24,
                                turn(3, 12, 0),
                                turn(13, 20, -7),
                                0.07,
                                new Vec(0.55, -0.45, -0.6),
                                new Vec(0.75, -0.45, 0.48),
                                0));
            case PUSH ->
                List.of(
                        key(0, turn(2, 9, 0), turn(8, 8, 0), 0.02, new Vec(0.1, -0.3, 0.35), new Vec(0, 0, 0.8), 0),
                        key(
                                0.09,
                                turn(2, 11, 0),
                                turn(13, 16, -3),
                                0.05,
                                new Vec(0.2, -0.45, -0.15),
                                new Vec(0, 0.05, 1),
                                0),
                        key(
                                0.18,
                                turn(2, 9, 0),
                                turn(13, 17, -3),
                                0.05,
                                new Vec(0.2, -0.45, -0.25),
                                new Vec(0, 0.05, 1),
                                0));
            case THROW ->
                List.of(
                        key(
                                0,
                                turn(0, 8, 0),
                                turn(-9, -4, -4),
                                0.01,
                                new Vec(0.2, 0.1, 0.85),
                                new Vec(-0.3, 0.75, 0.1),
                                0),
                        key(
                                0.1,
                                turn(2, 12, 0),
                                turn(8, 12, -6),
                                0.04,
                                new Vec(0.3, -0.45, 0.1),
                                new Vec(-0.05, 0.5, 0.86),
                                0),
                        key(
                                0.26,
                                turn(5, 12, 0),
                                turn(17, 20, -4),
                                0.07,
                                new Vec(0.35, -0.4, -0.65),
                                new Vec(0.45, -0.55, 0.7),
                                0));
            case LEAP ->
                List.of(
                        key(0.05, turn(0, 0, 0), turn(-7, 0, 0), 0, new Vec(0.4, 0.6, 0.6), new Vec(-0.4, 0.6, 0.6), 0),
                        key(
                                0.3,
                                turn(0, 0, 0),
                                turn(5, 0, 0),
                                0,
                                new Vec(0.75, 0.5, 0.3),
                                new Vec(-0.75, 0.5, 0.3),
                                0.2));
        };
        return new Keys(keys, List.of());
    }

    private static Key key(
            double seconds, Vec pelvis, Vec chest, double crouch, Vec leftArm, Vec rightArm, double tuck) {
        Vec leg = new Vec(0, tuck - 1, -tuck / 3);
        return new Key(seconds, new Shape(pelvis, chest, crouch, List.of(leftArm, rightArm, leg, leg)));
    }

    private static Vec turn(double foldDegrees, double leftDegrees, double tiltDegrees) {
        return new Vec(foldDegrees, leftDegrees, tiltDegrees).times(Math.PI / 180);
    }

    Keys mirrored() {
        return new Keys(
                keys.stream()
                        .map(key -> new Key(key.seconds(), key.shape().mirrored()))
                        .toList(),
                markers);
    }

    double lengthSeconds() {
        return keys.getLast().seconds();
    }

    /** The shape that one part has at a time, with its effort moved to {@code offsetSeconds} after the hand's. */
    Shape at(double seconds, Part part, double offsetSeconds) {
        double hand =
                marked(Part.HAND, markers.isEmpty() ? 0 : markers.getFirst().seconds());
        double time = seconds - offsetSeconds + marked(part, hand) - hand;
        Key before = keys.getFirst();
        for (Key key : keys) {
            if (key.seconds() > time) {
                return key == before
                        ? key.shape()
                        : before.shape()
                                .towards(key.shape(), (time - before.seconds()) / (key.seconds() - before.seconds()));
            }
            before = key;
        }
        return before.shape();
    }

    private double marked(Part part, double otherwise) {
        for (Clip.Marker marker : markers) {
            if (marker.part() == part) {
                return marker.seconds();
            }
        }
        return otherwise;
    }
}
