package org.pegbar.cel.compose;

import org.pegbar.cel.Pixels;
import org.pegbar.cel.picture.Patch;

/** Reads a block's worth of pixels from anywhere in a window. */
public final class BilinearGather {
    private BilinearGather() {}

    /**
     * Gathers each pixel's four neighbours into blocks of their own, so that they are mixed by vector instructions. The
     * places are in 16.16 fixed point from the centre of the window's first pixel, and are overwritten.
     */
    public static void sample(int[] source, int width, int[] across, int[] down, int[] block) {
        Scratch scratch = Scratch.get();
        int[] corners = scratch.borrow();
        int[] lower = scratch.borrow();
        int[] right = scratch.borrow();
        split(across, down, width, corners);
        gather(source, corners, 0, block, right);
        BlockLoops.mix(block, right, across);
        gather(source, corners, width, lower, right);
        BlockLoops.mix(lower, right, across);
        BlockLoops.mix(block, lower, down);
        scratch.giveBack(right);
        scratch.giveBack(lower);
        scratch.giveBack(corners);
    }

    /** The same for one place. */
    static int sample(int[] source, int width, int across, int down) {
        int corner = (down >> 16) * width + (across >> 16);
        int weight = across >> 8 & 255;
        return Pixels.mix(
                Pixels.mix(source[corner], source[corner + 1], weight),
                Pixels.mix(source[corner + width], source[corner + width + 1], weight),
                down >> 8 & 255);
    }

    /** Turns places into the index of the pixel before each, and leaves their fractions as weights out of 256. */
    private static void split(int[] across, int[] down, int width, int[] corners) {
        for (int i = 0; i < Patch.AREA; i++) {
            corners[i] = (down[i] >> 16) * width + (across[i] >> 16);
            across[i] = across[i] >> 8 & 255;
            down[i] = down[i] >> 8 & 255;
        }
    }

    private static void gather(int[] source, int[] corners, int offset, int[] left, int[] right) {
        for (int i = 0; i < Patch.AREA; i++) {
            int corner = corners[i] + offset;
            left[i] = source[corner];
            right[i] = source[corner + 1];
        }
    }
}
