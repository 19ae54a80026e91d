package org.pegbar.io.png;

import java.util.Arrays;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.picture.BlockGrid;
import org.pegbar.cel.picture.Patch;

/**
 * One block of a picture after PNG's filters. Its first row is stored against the pixel to the left and the others against the
 * row above, so only its very first pixel depends on another block; that one is left as 0. Each loop here has no branches and
 * reaches all its arrays by one index, so that it is compiled to vector instructions.
 */
final class Differences {
    /**
     * The kind of every difference that is not small. It is small if each colour's is from -8 to 7 and the alpha's is 0, as most
     * are in painted pictures.
     */
    static final int LARGE = 1 << 12;

    private static final int BIAS = 0x00080808;
    private static final int SMALL_BITS = 0x000f0f0f;

    /** The differences, with the channels in the order of a pixel's. */
    final int[] values = new int[Patch.AREA];

    /** Each small difference as a number under {@link #LARGE}, and each other as that. */
    final int[] kinds = new int[Patch.AREA];

    int across;
    int rows;

    /** The pixels at the ends of the first row, as they are before filtering. */
    int firstPixel;

    int lastPixel;

    /** Draws and filters so much of a patch. */
    void read(Patch patch, int across, int rows, Layout layout) {
        this.across = across;
        this.rows = rows;
        patch.draw(values);
        if (layout.hasAlpha() && !patch.opaque()) {
            Pixels.straighten(values);
        }
        firstPixel = values[0];
        lastPixel = values[across - 1];
        int[] guesses = kinds;
        guesses[0] = firstPixel;
        System.arraycopy(values, 0, guesses, 1, Patch.SIDE - 1);
        System.arraycopy(values, 0, guesses, Patch.SIDE, Patch.AREA - Patch.SIDE);
        subtract(values, guesses, layout.storedBits());
        clearOutside();
        classify(values, kinds);
    }

    private void clearOutside() {
        for (int row = 0; across < Patch.SIDE && row < rows; row++) {
            Arrays.fill(values, row * Patch.SIDE + across, (row + 1) * Patch.SIDE, 0);
        }
        Arrays.fill(values, rows * Patch.SIDE, Patch.AREA, 0);
    }

    private static void subtract(int[] pixels, int[] guesses, int stored) {
        for (int at = 0; at < Patch.AREA; at++) {
            pixels[at] = Filters.minus(pixels[at], guesses[at]) & stored;
        }
    }

    private static void classify(int[] values, int[] kinds) {
        for (int at = 0; at < Patch.AREA; at++) {
            int biased = Filters.plus(values[at], BIAS);
            int excess = biased & ~SMALL_BITS;
            kinds[at] = Math.min(LARGE, ((biased | biased >>> 12) & (LARGE - 1)) | (excess | -excess) >>> 31 << 12);
        }
    }

    /** The small difference of a kind. */
    static int ofKind(int kind) {
        return Filters.minus((kind | kind << 12) & SMALL_BITS, BIAS);
    }

    /** Its share of the check sum, for a block at the start of the stream. */
    Checksum checksum(Layout layout) {
        int[] pixels = values;
        int sum = 0;
        int byRow = 0;
        int byColumn = 0;
        int pixelBytes = layout.pixelBytes();
        for (int at = 0; at < Patch.AREA; at++) {
            int bytes = Checksum.sumOfChannels(pixels[at]);
            sum += bytes;
            byRow += bytes * BlockGrid.ROWS[at];
            byColumn += bytes * BlockGrid.COLUMNS[at];
        }
        return new Checksum(
                sum, (long) byRow * layout.stride() + (long) byColumn * pixelBytes + momentOfChannels(pixels));
    }

    private static int momentOfChannels(int[] values) {
        int moment = 0;
        for (int at = 0; at < Patch.AREA; at++) {
            moment += Checksum.momentOfChannels(values[at]);
        }
        return moment;
    }
}
