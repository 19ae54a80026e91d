package org.pegbar.body.pose;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pegbar.timing.Refusal;

/**
 * A performance as it was captured, before any filter or principle. Nobody changes its arrays.
 *
 * @param seconds the time of each pose, rising from 0
 * @param places those of each pose in turn
 * @param confidences those of each pose in turn
 * @param log the face and hands at the same times, if any was seen
 */
public record Take(
        Capture capture, double[] seconds, float[] places, float[] confidences, Optional<FaceAndHandsLog> log) {
    private static final int PLACES = 3 * Joint.COUNT;

    public Take {
        if (seconds.length == 0) {
            throw new Refusal("a take needs at least one pose");
        }
        if (places.length != seconds.length * PLACES
                || confidences.length != seconds.length * Joint.COUNT
                || (log.isPresent() && log.get().numbers().length != seconds.length * FaceAndHandsLog.WIDTH)) {
            throw new IllegalArgumentException("a take needs a whole pose for each of its times");
        }
    }

    /** A take of the body alone. */
    public Take(Capture capture, double[] seconds, float[] places, float[] confidences) {
        this(capture, seconds, places, confidences, Optional.empty());
    }

    /** A take of the body alone, from its poses. */
    public static Take of(Capture capture, List<Pose> poses) {
        return of(capture, poses, List.of());
    }

    /** A take of poses in the order of their times, which are moved to start at 0, and of the face and hands in each. */
    public static Take of(Capture capture, List<Pose> poses, List<FaceAndHands> facesAndHands) {
        double[] seconds = new double[poses.size()];
        float[] places = new float[seconds.length * PLACES];
        float[] confidences = new float[seconds.length * Joint.COUNT];
        for (int index = 0; index < seconds.length; index++) {
            Pose pose = poses.get(index);
            seconds[index] = pose.seconds() - poses.getFirst().seconds();
            for (int i = 0; i < PLACES; i++) {
                places[index * PLACES + i] = (float) pose.places()[i];
            }
            for (int i = 0; i < Joint.COUNT; i++) {
                confidences[index * Joint.COUNT + i] = (float) pose.confidences()[i];
            }
        }
        return new Take(capture, seconds, places, confidences, FaceAndHandsLog.of(facesAndHands));
    }

    public int frames() {
        return seconds.length;
    }

    /** The time of the last pose. */
    public double lengthSeconds() {
        return seconds[seconds.length - 1];
    }

    /** The pose at an index from 0. */
    public Pose pose(int index) {
        return new Pose(seconds[index], widened(places, index, PLACES), widened(confidences, index, Joint.COUNT));
    }

    /** The face and hands at an index from 0. */
    public FaceAndHands faceAndHands(int index) {
        return log.map(seen -> seen.at(index)).orElse(FaceAndHands.UNSEEN);
    }

    /** Whether a part of the player was ever seen. */
    public boolean has(TakePart part) {
        Stream<FaceAndHands> frames =
                IntStream.range(0, log.isPresent() ? frames() : 0).mapToObj(this::faceAndHands);
        return switch (part) {
            case BODY -> poses().anyMatch(Pose::present);
            case FACE -> frames.anyMatch(frame -> frame.face().isPresent());
            case HANDS ->
                frames.anyMatch(
                        frame -> frame.left().isPresent() || frame.right().isPresent());
        };
    }

    public Stream<Pose> poses() {
        return IntStream.range(0, frames()).mapToObj(this::pose);
    }

    /** The pose at any time, between its neighbours; the first and last are held. Meant for takes with no lost joints. */
    public Pose at(double time) {
        int found = Arrays.binarySearch(seconds, time);
        int after = found >= 0 ? found : -found - 1;
        if (found >= 0 || after == 0 || after == frames()) {
            return pose(Math.min(after, frames() - 1)).at(time);
        }
        return pose(after - 1)
                .towards(pose(after), (time - seconds[after - 1]) / (seconds[after] - seconds[after - 1]))
                .at(time);
    }

    /** The poses from one time to another, both included. */
    public Take trimmed(double fromSeconds, double toSeconds) {
        List<Integer> kept = IntStream.range(0, frames())
                .filter(index -> seconds[index] >= fromSeconds && seconds[index] <= toSeconds)
                .boxed()
                .toList();
        return of(
                capture,
                kept.stream().map(this::pose).toList(),
                kept.stream().map(this::faceAndHands).toList());
    }

    private static double[] widened(float[] numbers, int index, int count) {
        double[] part = new double[count];
        Arrays.setAll(part, i -> numbers[index * count + i]);
        return part;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Take take
                && capture == take.capture
                && Arrays.equals(seconds, take.seconds)
                && Arrays.equals(places, take.places)
                && Arrays.equals(confidences, take.confidences)
                && log.equals(take.log);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(places);
    }
}
