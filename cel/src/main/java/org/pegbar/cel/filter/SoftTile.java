package org.pegbar.cel.filter;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.pegbar.cel.compose.Scratch;
import org.pegbar.cel.compose.Thresholds;
import org.pegbar.cel.picture.Patch;

/**
 * A blurred tile of cells, with one more cell all round, from which blocks are enlarged bilinearly. Channels have ten
 * bits, two to an {@code int}, so that a pixel comes down to eight only at the end. It is dithered there, unless the cells
 * around it are equal: flat colour stays flat.
 */
final class SoftTile {
    private static final int SIDE = Patch.SIDE;
    private static final int WHOLE = 64;
    private static final int PAIR = 0x00ff00ff;
    private static final int[] PLAIN_ROW = new int[SIDE];

    /** By the cells' size as a power of two, each pixel's weight for the row below, in a block where a cell starts. */
    private static final int[][] WEIGHTS = new int[Integer.numberOfTrailingZeros(SIDE) + 1][];

    /** By their sides and strides, of which a blur has about twenty kinds. */
    private static final ThreadLocal<Map<Integer, SoftTile>> SPARES = ThreadLocal.withInitial(HashMap::new);

    static {
        Arrays.fill(PLAIN_ROW, Thresholds.HALF);
        Arrays.setAll(WEIGHTS, power -> weigh(1 << power, 0, new int[Patch.AREA]));
    }

    /** Rows lie as far apart as in the window that they were blurred in, so that one long loop takes them over. */
    private final int stride;

    private final int[] redBlue;
    private final int[] alphaGreen;

    /** For each row, a bit for each cell that differs from the next one across, down or both. Only enlarging needs them. */
    private final long[] sloping;

    /** How enlarged cells are laid on a block. */
    enum Laying {
        /** In place of what is there. */
        REPLACING,
        /** As light. */
        SCREENING,
        /** The same on an opaque block, whose alpha it cannot change. */
        SCREENING_OPAQUE
    }

    SoftTile(int side, int stride) {
        this.stride = stride;
        redBlue = new int[(side - 1) * stride + side];
        alphaGreen = new int[redBlue.length];
        sloping = new long[side <= Long.SIZE ? side - 1 : 0];
    }

    /** An empty tile that is this thread's only until it asks for another. */
    static SoftTile borrowed(int side, int stride) {
        SoftTile tile = SPARES.get().computeIfAbsent(side << Short.SIZE | stride, _ -> new SoftTile(side, stride));
        Arrays.fill(tile.redBlue, 0);
        Arrays.fill(tile.alphaGreen, 0);
        Arrays.fill(tile.sloping, 0);
        return tile;
    }

    long bytes() {
        return 2L * Integer.BYTES * redBlue.length + (long) Long.BYTES * sloping.length;
    }

    /** Sets a channel, counted as in a cell, from a share of a plane that is in 256ths of a level. */
    void set(int channel, int[] plane, double share) {
        int[] pairs = channel < 2 ? redBlue : alphaGreen;
        int shift = channel % 2 * Short.SIZE;
        int weight = (int) Math.round(share * 16384);
        scale(plane, weight, shift, pairs);
        long all = (1L << sloping.length) - 1;
        for (int y = 0; y < sloping.length; y++) {
            sloping[y] |= slopes(plane, y * stride, stride, all & ~sloping[y]);
        }
    }

    private static void scale(int[] plane, int weight, int shift, int[] pairs) {
        for (int i = 0; i < pairs.length; i++) {
            pairs[i] |= (plane[i] * weight + (1 << 19)) >> 20 << shift;
        }
    }

    /** Those of some cells in a row that slope. */
    private static long slopes(int[] plane, int start, int stride, long cells) {
        long found = 0;
        for (long left = cells; left != 0; left &= left - 1) {
            int at = start + Long.numberOfTrailingZeros(left);
            int level = plane[at];
            int differences = (level ^ plane[at + 1]) | (level ^ plane[at + stride]) | (level ^ plane[at + stride + 1]);
            found |= left & -left & (-differences >> 31);
        }
        return found;
    }

    /** Lays on a block the part of the tile that starts so many pixels in. */
    void enlarge(int cellPx, int left, int top, Laying laying, int[] block) {
        Scratch scratch = Scratch.get();
        int[] levels = scratch.borrow();
        int[] lower = scratch.borrow();
        int[] spareWeights = scratch.borrow();
        int[] spareThresholds = scratch.borrow();
        int[] columns = new int[SIDE];
        Arrays.setAll(columns, x -> place(left + x, cellPx));
        int[] weights =
                cellPx <= SIDE ? WEIGHTS[Integer.numberOfTrailingZeros(cellPx)] : weigh(cellPx, top, spareWeights);
        int[] thresholds = thresholds(columns, cellPx, top, spareThresholds);
        for (int shift = 0; shift <= Byte.SIZE; shift += Byte.SIZE) {
            spread(shift == 0 ? redBlue : alphaGreen, columns, cellPx, top, levels, lower);
            if (laying != Laying.REPLACING) {
                mix(levels, lower, weights);
                screen(levels, 0, thresholds, block, shift);
                if (shift == 0 || laying == Laying.SCREENING) {
                    screen(levels, Short.SIZE, thresholds, block, shift + Short.SIZE);
                }
            } else {
                replace(levels, lower, weights, thresholds, block, shift);
            }
        }
        scratch.giveBack(spareThresholds);
        scratch.giveBack(spareWeights);
        scratch.giveBack(lower);
        scratch.giveBack(levels);
    }

    /** Draws a tile whose cells are pixels. So slight a blur has no slope long enough to show bands. */
    void copy(int[] block) {
        int[] pixels = Scratch.get().borrowWindow(redBlue.length);
        join(redBlue, alphaGreen, pixels);
        for (int y = 0; y < SIDE; y++) {
            System.arraycopy(pixels, (y + 1) * stride + 1, block, y * SIDE, SIDE);
        }
        Scratch.get().giveBackWindow(pixels);
    }

    private static void join(int[] redBlue, int[] alphaGreen, int[] pixels) {
        for (int i = 0; i < redBlue.length; i++) {
            pixels[i] = ((redBlue[i] + 0x20002) >>> 2 & PAIR) | ((alphaGreen[i] + 0x20002) << 6 & ~PAIR);
        }
    }

    /** Where a pixel's centre lies among the cells' centres, in 64ths of a cell. */
    private static int place(int pixel, int cellPx) {
        return ((2 * pixel + 1 + cellPx) * (WHOLE / 2)) >> Integer.numberOfTrailingZeros(cellPx);
    }

    private static int[] weigh(int cellPx, int top, int[] weights) {
        for (int y = 0; y < SIDE; y++) {
            Arrays.fill(weights, y * SIDE, (y + 1) * SIDE, place(top + y, cellPx) % WHOLE);
        }
        return weights;
    }

    /** What rounds each pixel: the dither as it is if every cell slopes, or else a copy with plain rounding in places. */
    private int[] thresholds(int[] columns, int cellPx, int top, int[] spare) {
        long crossed = (2L << (columns[SIDE - 1] / WHOLE)) - (1L << (columns[0] / WHOLE));
        int[] thresholds = Thresholds.ORDERED;
        for (int y = 0; y < SIDE; y++) {
            long flat = crossed & ~sloping[place(top + y, cellPx) / WHOLE];
            if (flat != 0 && thresholds != spare) {
                System.arraycopy(thresholds, 0, spare, 0, Patch.AREA);
                thresholds = spare;
            }
            while (flat != 0) {
                int first = Long.numberOfTrailingZeros(flat);
                int end = Long.numberOfTrailingZeros(flat + (flat & -flat));
                int from = pixelAt(first, columns, cellPx);
                System.arraycopy(PLAIN_ROW, 0, spare, y * SIDE + from, pixelAt(end, columns, cellPx) - from);
                flat &= -1L << end;
            }
        }
        return thresholds;
    }

    /** The first pixel of a block's row that is not before the centre of a cell. */
    private static int pixelAt(int cell, int[] columns, int cellPx) {
        return Math.clamp(Math.ceilDiv((cell * WHOLE - columns[0]) * cellPx, WHOLE), 0, SIDE);
    }

    /** Gives each pixel the value of the row of cells above it, and that of the row below. */
    private void spread(int[] pairs, int[] columns, int cellPx, int top, int[] upper, int[] lower) {
        int row = place(top, cellPx) / WHOLE;
        stretch(pairs, row * stride, columns, upper, 0);
        for (int at = 0; at < Patch.AREA; row++) {
            int end = Math.min(SIDE, row * cellPx + cellPx / 2 - top) * SIDE;
            if (at > 0) {
                System.arraycopy(lower, at - SIDE, upper, at, SIDE);
            }
            stretch(pairs, (row + 1) * stride, columns, lower, at);
            for (int done = SIDE; at + done < end; done *= 2) {
                System.arraycopy(upper, at, upper, at + done, Math.min(done, end - at - done));
                System.arraycopy(lower, at, lower, at + done, Math.min(done, end - at - done));
            }
            at = end;
        }
    }

    private static void stretch(int[] pairs, int start, int[] columns, int[] to, int at) {
        if (columns[1] - columns[0] == WHOLE / 2) {
            stretchTwofold(pairs, start, to, at);
            return;
        }
        for (int x = 0; x < SIDE; x++) {
            int cell = start + (columns[x] >> 6);
            int before = pairs[cell];
            to[at + x] =
                    (before * WHOLE + (pairs[cell + 1] - before) * (columns[x] & 63) + 0x200020) >>> 6 & 0x03ff03ff;
        }
    }

    /** Cells of two pixels have the most rows to stretch, and need no multiplying. Their tile is one block. */
    private static void stretchTwofold(int[] pairs, int start, int[] to, int at) {
        for (int cell = 0; cell < SIDE / 2; cell++) {
            int most = 3 * pairs[start + cell + 1] + 0x20002;
            to[at + 2 * cell] = (most + pairs[start + cell]) >>> 2 & 0x03ff03ff;
            to[at + 2 * cell + 1] = (most + pairs[start + cell + 2]) >>> 2 & 0x03ff03ff;
        }
    }

    /** Leaves two channels in each of {@code upper}, in 256ths of a level. */
    private static void mix(int[] upper, int[] lower, int[] weights) {
        for (int i = 0; i < Patch.AREA; i++) {
            upper[i] = upper[i] * WHOLE + (lower[i] - upper[i]) * weights[i];
        }
    }

    private static void replace(int[] upper, int[] lower, int[] weights, int[] thresholds, int[] block, int shift) {
        int others = ~(PAIR << shift);
        for (int i = 0; i < Patch.AREA; i++) {
            int levels = upper[i] * WHOLE + (lower[i] - upper[i]) * weights[i] + thresholds[i] * 0x10001;
            block[i] = (block[i] & others) | (levels >>> 8 & PAIR) << shift;
        }
    }

    /** One channel at a time: a short loop is vectorised where a long one is not. */
    private static void screen(int[] levels, int from, int[] thresholds, int[] block, int shift) {
        for (int i = 0; i < Patch.AREA; i++) {
            int added = (~block[i] >>> shift & 255) * (levels[i] >>> from & 0xffff);
            block[i] += (added + (added >>> 8) + (thresholds[i] << 8)) >>> 16 << shift;
        }
    }
}
