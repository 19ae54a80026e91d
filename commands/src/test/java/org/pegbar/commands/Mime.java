package org.pegbar.commands;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.pegbar.body.pose.Capture;
import org.pegbar.body.pose.Face;
import org.pegbar.body.pose.FaceAndHands;
import org.pegbar.body.pose.FaceMove;
import org.pegbar.body.pose.Pose;
import org.pegbar.body.pose.Take;
import org.pegbar.commands.puppet.perform.PackedTake;

/** Takes of a face and hands, made up for tests. */
public final class Mime {
    private Mime() {}

    /** The line that keeps a take of a standing player at 24 frames a second, whose frames count from 1. */
    public static String take(String name, int frames, IntFunction<FaceAndHands> seen) {
        return take(name, frames, Pose.standing(), seen);
    }

    /** The same, in another pose throughout. */
    public static String take(String name, int frames, Pose pose, IntFunction<FaceAndHands> seen) {
        List<Pose> poses = IntStream.range(0, frames)
                .mapToObj(frame -> pose.at(frame / 24.0))
                .toList();
        return "live-take " + name + " "
                + new PackedTake(Take.of(
                        Capture.CLEAN,
                        poses,
                        IntStream.rangeClosed(1, frames).mapToObj(seen).toList()))
                + "\n";
    }

    /** A face with some moves all by one amount, and no hands. */
    public static FaceAndHands face(double amount, FaceMove... moves) {
        return new FaceAndHands(
                Optional.of(Face.of(move -> List.of(moves).contains(move) ? amount : 0)),
                Optional.empty(),
                Optional.empty());
    }
}
