package org.pegbar.assist.colouring;

import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Chooses the drawing on which the painter's next clicks will do the most good. */
public final class NextToPaint {
    /** The share of a drawing's doubts that painting its neighbour is expected to settle. */
    private static final double REACH = 0.6;

    private NextToPaint() {}

    /** Takes how many doubtful areas each drawing of a run has. The choice has some itself, and many near it. */
    public static OptionalInt among(int[] doubts) {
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
