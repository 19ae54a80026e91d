package org.pegbar.cel.tile;

import java.util.Arrays;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;
import org.pegbar.cel.Box;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.picture.Patch;

/**
 * A frozen square of {@link Patch#SIDE} pixels. Each is premultiplied colour or, in a tile that says so, a {@link
 * Swatches#pixel swatch pixel}. A tile of one pixel value holds no array.
 */
public sealed interface Tile {
    /** The tile with nothing on it. */
    Flat CLEAR = new Flat(0);

    /** Freezes an array, which must not be changed afterwards. */
    static Tile of(int[] pixels) {
        int first = pixels[0];
        if (Arrays.equals(pixels, 0, pixels.length - 1, pixels, 1, pixels.length)) {
            return first == 0 ? CLEAR : new Flat(first);
        }
        int common = -1;
        int swatches = 0;
        int pairs = 0;
        for (int pixel : pixels) {

            common &= pixel;
            // The sign of (alpha - 1) selects the pixels with no alpha; only a swatch pixel has other bits set.
            swatches |= pixel & (((pixel >>> 24) - 1) >> 31);
            pairs |= SwatchPair.sign(pixel);
        }

        Varied.BYTES_MADE.add((long) pixels.length * Integer.BYTES);
        boolean opaque = Pixels.alpha(common) == 255;
        Digest digest = Digest.ofBlock(pixels);
        return new Varied(
                digest, opaque, swatches != 0 || pairs < 0, opaque ? Flat.WHOLE : occupied(pixels), Stored.of(pixels));
    }

    /** The size of all the arrays frozen so far, by any thread. Long work reads it to know when to store what it made. */
    static long bytesMade() {
        return Varied.BYTES_MADE.sum();
    }

    private static Box occupied(int[] pixels) {
        long columns = 0;
        long rows = 0;
        for (int y = 0; y < Patch.SIDE; y++) {
            long row = 0;
            for (int x = 0; x < Patch.SIDE; x++) {
                int pixel = pixels[y * Patch.SIDE + x];
                row |= (long) ((pixel | -pixel) >>> 31) << x;
            }
            columns |= row;
            rows |= row == 0 ? 0 : 1L << y;
        }
        return new Box(
                Long.numberOfTrailingZeros(columns),
                Long.numberOfTrailingZeros(rows),
                Long.SIZE - Long.numberOfLeadingZeros(columns),
                Long.SIZE - Long.numberOfLeadingZeros(rows));
    }

    /** The box, within the tile, outside which it is clear. */
    Box occupied();

    /** Whether any pixel refers to a swatch. */
    boolean swatches();

    /** The tile's pixels in a new array. */
    int[] copy();

    /** The tile as it looks with these colours. */
    Patch patch(Swatches colours);

    /** A tile of one pixel value. */
    record Flat(int pixel) implements Tile {
        static final Box WHOLE = new Box(0, 0, Patch.SIDE, Patch.SIDE);

        @Override
        public Box occupied() {
            return pixel == 0 ? Box.EMPTY : WHOLE;
        }

        @Override
        public boolean swatches() {
            return Swatches.isSwatch(pixel);
        }

        @Override
        public int[] copy() {
            int[] pixels = new int[Patch.AREA];
            Arrays.fill(pixels, pixel);
            return pixels;
        }

        @Override
        public Patch patch(Swatches colours) {
            return pixel == 0 ? Patch.CLEAR : new Patch.Solid(colours.resolve(pixel));
        }
    }

    /** A tile with an array of pixels, which is not to be written to. */
    record Varied(Digest digest, boolean opaque, boolean swatches, Box occupied, Stored<int[]> stored)
            implements Tile, Patch.Ready {
        private static final LongAdder BYTES_MADE = new LongAdder();

        @Override
        public long key() {
            return digest.low() | 1;
        }

        @Override
        public int[] copy() {
            return stored.get().clone();
        }

        @Override
        public void draw(int[] block) {
            System.arraycopy(stored.get(), 0, block, 0, AREA);
        }

        @Override
        public int[] pixels() {
            return stored.get();
        }

        @Override
        public Patch patch(Swatches colours) {
            return swatches ? colours.recolour(this) : this;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Varied tile && digest.equals(tile.digest);
        }

        @Override
        public int hashCode() {
            return digest.hashCode();
        }
    }
}
