package org.pegbar.io.png;

import java.util.zip.Adler32;
import org.jspecify.annotations.Nullable;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Size;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.picture.Plan;

/**
 * One row of blocks of a PNG, kept filtered from picture to picture. Its first row is stored against the pixel to the
 * left and the others against the row above, so a block is filtered alone and a band compressed alone.
 */
final class Band {
    private static final ThreadLocal<Desk> DESK = ThreadLocal.withInitial(Desk::new);

    private final int top;
    private final int width;
    private final int rows;
    private final int pixelBytes;
    private final int stride;
    private final long[] keys;
    private final int[] firstRow;
    private final byte[] filtered;
    private @Nullable Piece piece;

    /** Compressed rows, with the length and Adler-32 sum of what went in. */
    record Piece(byte[] deflated, int length, int sum) {}

    /** What a thread needs for any band. */
    private static final class Desk {
        final RowDeflater deflater = new RowDeflater();
        final int[] block = new int[Patch.AREA];
        final int[] above = new int[Patch.AREA];
    }

    Band(Size size, int index, boolean alpha) {
        top = index * Patch.SIDE;
        width = size.width();
        rows = Math.min(Patch.SIDE, size.height() - top);
        pixelBytes = alpha ? 4 : 3;
        stride = 1 + width * pixelBytes;
        keys = new long[Math.ceilDiv(width, Patch.SIDE)];
        firstRow = new int[width];
        filtered = new byte[rows * stride + Long.BYTES];
        for (int row = 0; row < rows; row++) {
            filtered[row * stride] = (byte) (row == 0 ? Filters.SUB : Filters.UP);
        }
    }

    static int count(Size size) {
        return Math.ceilDiv(size.height(), Patch.SIDE);
    }

    /** This band of a picture. Only the blocks that differ from the last picture's are drawn. */
    Piece compress(Plan plan) {
        Desk desk = DESK.get();
        for (int column = 0; column < keys.length; column++) {
            Patch patch = plan.patch(column * Patch.SIDE, top);
            long key = patch.key();
            if (key != keys[column]) {
                keys[column] = key;
                piece = null;
                filter(patch, column * Patch.SIDE, desk);
            }
        }
        if (piece == null) {
            filterFirstRow();
            int length = rows * stride;
            Adler32 sum = new Adler32();
            // Row by row, so that it is called often enough to be compiled to vector instructions.
            for (int row = 0; row < rows; row++) {
                sum.update(filtered, row * stride, stride);
            }
            piece = new Piece(desk.deflater.deflate(filtered, length, pixelBytes), length, (int) sum.getValue());
        }
        return piece;
    }

    private void filter(Patch patch, int left, Desk desk) {
        int[] block = desk.block;
        patch.draw(block);
        if (pixelBytes == 4 && !patch.opaque()) {
            Pixels.straighten(block);
        }
        int across = Math.min(Patch.SIDE, width - left);
        System.arraycopy(block, 0, firstRow, left, across);
        // A copy one row down gives both loops' arrays the same index, which the compiler needs for vectors.
        System.arraycopy(block, 0, desk.above, Patch.SIDE, Patch.AREA - Patch.SIDE);
        subtract(block, desk.above);
        for (int row = 1; row < rows; row++) {
            store(block, row * Patch.SIDE, across, row * stride + 1 + left * pixelBytes);
        }
    }

    private void filterFirstRow() {
        int[] row = firstRow.clone();
        int[] before = new int[width];
        System.arraycopy(row, 0, before, 1, width - 1);
        subtract(row, before);
        store(row, 0, width, 1);
    }

    /** Leaves the differences in the order of the file, red lowest, and without alpha if it has none. */
    private void subtract(int[] pixels, int[] guesses) {
        int stored = pixelBytes == 4 ? -1 : 0xffffff;
        for (int at = 0; at < pixels.length; at++) {
            pixels[at] = Integer.reverseBytes(Integer.rotateLeft(Filters.minus(pixels[at], guesses[at]), 8)) & stored;
        }
    }

    private void store(int[] pixels, int from, int count, int to) {
        // Pixels are stored two at a time in eight bytes, the last of which may belong to the next block or row.
        int end = to + count * pixelBytes;
        long beyond = (long) Matches.WORD.get(filtered, end);
        if (pixelBytes == 3) {
            storePairs(pixels, from, count / 2, filtered, to, 3);
        } else {
            storePairs(pixels, from, count / 2, filtered, to, 4);
        }
        if (count % 2 == 1) {
            Matches.WORD.set(filtered, end - pixelBytes, (long) pixels[from + count - 1]);
        }
        Matches.WORD.set(filtered, end, beyond);
    }

    /** It is given a constant size, so that the compiler checks the bounds once and not at every pair. */
    private static void storePairs(int[] pixels, int from, int pairs, byte[] bytes, int to, int pixelBytes) {
        for (int pair = 0; pair < pairs; pair++) {
            long first = Integer.toUnsignedLong(pixels[from + 2 * pair]);
            Matches.WORD.set(
                    bytes,
                    to + 2 * pixelBytes * pair,
                    first | (long) pixels[from + 2 * pair + 1] << (Byte.SIZE * pixelBytes));
        }
    }
}
