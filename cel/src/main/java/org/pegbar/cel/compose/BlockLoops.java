package org.pegbar.cel.compose;

import org.pegbar.cel.Pixels;
import org.pegbar.cel.picture.BlockGrid;
import org.pegbar.cel.picture.Patch;

/**
 * The compositor's inner loops. Each is a method of its own, has no branches, and reaches all its arrays by one
 * index: on those terms the JIT compiler turns it into vector instructions.
 */
final class BlockLoops {
    /** Picks out two of a pixel's channels, with room above each for a sum or a product. */
    static final int PAIR = 0x00ff00ff;

    private static final int CARRIES = 0x00010001;

    private BlockLoops() {}

    static void over(int[] top, int[] under) {
        for (int i = 0; i < Patch.AREA; i++) {
            under[i] = Pixels.over(top[i], under[i]);
        }
    }

    /** As {@link #over}, with what shows through dithered. Under a clear or an opaque pixel it is exact. */
    static void overDithered(int[] top, int[] under) {
        int[] thresholds = Thresholds.ORDERED;
        for (int i = 0; i < Patch.AREA; i++) {
            int share = ~top[i] >>> 24;
            int rounding = thresholds[i] * CARRIES;
            int redBlue = (under[i] & PAIR) * share;
            int alphaGreen = (under[i] >>> 8 & PAIR) * share;
            under[i] = top[i]
                    + (((redBlue + (redBlue >>> 8 & PAIR) + rounding) >>> 8 & PAIR)
                            | ((alphaGreen + (alphaGreen >>> 8 & PAIR) + rounding) & ~PAIR));
        }
    }

    static void add(int[] top, int[] under) {
        for (int i = 0; i < Patch.AREA; i++) {
            under[i] = add(top[i], under[i]);
        }
    }

    /** The sum of two pixels, each channel stopping at 255. */
    static int add(int top, int under) {
        int redBlue = (top & PAIR) + (under & PAIR);
        int alphaGreen = (top >>> 8 & PAIR) + (under >>> 8 & PAIR);
        return ((redBlue | (redBlue >>> 8 & CARRIES) * 255) & PAIR)
                | ((alphaGreen | (alphaGreen >>> 8 & CARRIES) * 255) & PAIR) << 8;
    }

    /** Of each two pixels, puts the lighter in {@code front} and the other in {@code under}; with a sign of -1, the darker. */
    static void bringForward(int[] top, int[] under, int sign, int[] front) {
        for (int i = 0; i < Patch.AREA; i++) {
            int upper = top[i];
            int lower = under[i];
            int swap = (upper ^ lower) & ((sign * lightness(upper, lower)) >> 31);
            front[i] = upper ^ swap;
            under[i] = lower ^ swap;
        }
    }

    /** Above 0 if a pixel's own colour is lighter than another's, however faint either is. */
    static int lightness(int pixel, int other) {
        return Pixels.luma(pixel) * Pixels.alpha(other) - Pixels.luma(other) * Pixels.alpha(pixel);
    }

    /** Takes another block's pixels in each row from a column on. */
    static void replaceFrom(int column, int[] from, int[] block) {
        for (int i = 0; i < Patch.AREA; i++) {
            block[i] ^= (block[i] ^ from[i]) & (column - 1 - BlockGrid.COLUMNS[i]) >> 31;
        }
    }

    static void fade(int[] from, int share, int[] to) {
        for (int i = 0; i < Patch.AREA; i++) {
            to[i] = Pixels.fade(from[i], share);
        }
    }

    /** Moves every pixel {@code weight / 256} of the way to another block's. */
    static void mix(int[] block, int[] towards, int weight) {
        for (int i = 0; i < Patch.AREA; i++) {
            block[i] = Pixels.mix(block[i], towards[i], weight);
        }
    }

    /** Moves every pixel towards another block's, by a weight of its own out of 256. */
    static void mix(int[] block, int[] towards, int[] weights) {
        for (int i = 0; i < Patch.AREA; i++) {
            block[i] = Pixels.mix(block[i], towards[i], weights[i]);
        }
    }

    /** Turns alphas into weights out of 256. */
    static void weigh(int[] matte, int[] weights) {
        for (int i = 0; i < Patch.AREA; i++) {
            weights[i] = (matte[i] >>> 24) + (matte[i] >>> 31);
        }
    }
}
