package org.pegbar.body.pose;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The face and hands through a take. Nobody changes its array.
 *
 * @param numbers for each frame, the face and then the left and right hands: 1 if it was seen or else 0, and its amounts
 */
public record FaceAndHandsLog(float[] numbers) {
    private static final int LEFT = 1 + FaceMove.ALL.size();
    private static final int RIGHT = LEFT + 1 + Fingers.COUNT;

    /** How many numbers a frame has. */
    public static final int WIDTH = RIGHT + 1 + Fingers.COUNT;

    /** The log of some frames, unless nothing was seen in any. */
    static Optional<FaceAndHandsLog> of(List<FaceAndHands> frames) {
        if (frames.stream().allMatch(FaceAndHands.UNSEEN::equals)) {
            return Optional.empty();
        }
        float[] numbers = new float[WIDTH * frames.size()];
        for (int index = 0; index < frames.size(); index++) {
            int start = WIDTH * index;
            FaceAndHands frame = frames.get(index);
            frame.face()
                    .ifPresent(face -> put(
                            numbers, start, FaceMove.ALL.stream().map(face::get).toList()));
            frame.left().ifPresent(hand -> put(numbers, start + LEFT, hand.curls()));
            frame.right().ifPresent(hand -> put(numbers, start + RIGHT, hand.curls()));
        }
        return Optional.of(new FaceAndHandsLog(numbers));
    }

    private static void put(float[] numbers, int start, List<Double> amounts) {
        numbers[start] = 1;
        for (int i = 0; i < amounts.size(); i++) {
            numbers[start + 1 + i] = amounts.get(i).floatValue();
        }
    }

    FaceAndHands at(int index) {
        int start = WIDTH * index;
        return new FaceAndHands(
                numbers[start] == 0
                        ? Optional.empty()
                        : Optional.of(Face.of(move -> numbers[start + 1 + move.ordinal()])),
                hand(start + LEFT),
                hand(start + RIGHT));
    }

    private Optional<Fingers> hand(int start) {
        return numbers[start] == 0
                ? Optional.empty()
                : Optional.of(new Fingers(IntStream.rangeClosed(1, Fingers.COUNT)
                        .mapToObj(digit -> (double) numbers[start + digit])
                        .toList()));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof FaceAndHandsLog log && Arrays.equals(numbers, log.numbers);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(numbers);
    }
}
