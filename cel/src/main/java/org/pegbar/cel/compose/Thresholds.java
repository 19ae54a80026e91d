package org.pegbar.cel.compose;

import java.util.Random;
import java.util.stream.IntStream;
import org.pegbar.cel.picture.Patch;

/**
 * The dither that keeps bands out of soft gradients. Every block has the same, and all of a pixel's channels share one
 * value, so that no colour comes to exceed its alpha. The arrays are not to be written to.
 */
public final class Thresholds {
    /** What rounds to the nearest level, in 256ths. */
    public static final int HALF = 128;

    /** The thresholds along a row repeat after so many pixels. */
    public static final int PERIOD = 16;

    /** A pixel mostly has the threshold of the one above, which is what PNG guesses it from, so files stay small. */
    private static final int ROWS_ALIKE = 4;

    /** For each pixel of a block, what to add before dropping a fraction, in 256ths of a level. */
    public static final int[] ORDERED = IntStream.range(0, Patch.AREA)
            .map(at -> (Integer.reverse(at + 5 * (at / Patch.SIDE / ROWS_ALIKE)) >>> 28) * 16 + 8)
            .toArray();

    /** For each pixel, 32 tosses of a coin. */
    public static final int[] TOSSES = new Random(1).ints(Patch.AREA).toArray();

    private Thresholds() {}
}
