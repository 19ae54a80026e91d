package org.pegbar.assist.colouring;

import java.util.NavigableSet;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Chooses the drawing on which the painter's next clicks will do the most good. */
public final class NextToPaint {
    /** The share of a drawing's doubts that painting its neighbour is expected to settle. */
    private static final double REACH = 0.6;

    private NextToPaint() {}

    /**
     * The drawing to mend, which is the doubtful one nearest to a finished one. It has the fewest wrong areas, and what is
     * mended there does not go wrong further on. Takes how many doubtful areas each drawing of a run has.
     */
    public static OptionalInt toMend(int[] doubts, NavigableSet<Integer> finished) {
        return finished.isEmpty()
                ? toPaint(doubts)
                : IntStream.range(0, doubts.length)
                        .filter(index -> doubts[index] > 0)
                        .reduce((best, index) -> steps(index, finished) < steps(best, finished) ? index : best);
    }

    /** How far a drawing is from the nearest of some, or without any from the first. */
    static int steps(int index, NavigableSet<Integer> finished) {
        return Stream.of(finished.floor(index), finished.ceiling(index))
                .filter(Objects::nonNull)
                .mapToInt(key -> Math.abs(key - index))
                .min()
                .orElse(index);
    }

    /** The drawing to paint whole, which costs the same anywhere. It has some doubts itself, and many near it. */
    public static OptionalInt toPaint(int[] doubts) {
        double[] gains = new double[doubts.length];
        double before = 0;
        double after = 0;
        for (int index = 0, back = doubts.length - 1; back >= 0; index++, back--) {
            before = doubts[index] + REACH * before;
            after = doubts[back] + REACH * after;
            gains[index] += before;
            gains[back] += after;
        }
        return IntStream.range(0, doubts.length)
                .filter(index -> doubts[index] > 0)
                .reduce((best, index) -> gains[index] > gains[best] ? index : best);
    }
}
