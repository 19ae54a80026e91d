package org.pegbar.cel.filter;

import java.util.Arrays;
import org.pegbar.cel.Point;
import org.pegbar.cel.compose.Scratch;
import org.pegbar.cel.picture.Patch;

/** Film grain: a random level for each point of a grid, running evenly between them. It shows most in middle tones. */
public record Grain(long seed, Point corner, double sizePx, double amount) implements Retouched.Change {
    private static final int SIDE = Patch.SIDE;

    /** Floats cannot overlap the ints that they are made from, which lets the compiler use vectors. */
    private static final ThreadLocal<float[]> NOISE = ThreadLocal.withInitial(() -> new float[Patch.AREA]);

    @Override
    public void make(int left, int top, int[] block) {
        // Grains smaller than a pixel would average out, so they are drawn a pixel wide and fainter.
        double step = 1 / Math.max(1, sizePx);
        double startX = (left + 0.5 - corner.x()) * step;
        double startY = (top + 0.5 - corner.y()) * step;
        int firstColumn = (int) Math.floor(startX);
        int firstRow = (int) Math.floor(startY);
        int nodes = (int) (SIDE * step) + 3;
        int[] places = new int[SIDE];
        Arrays.setAll(places, x -> (int) Math.round(256 * (startX - firstColumn + x * step)));
        int[] rows = Scratch.get().borrowWindow(nodes * SIDE);
        int[] levels = new int[nodes];
        for (int row = 0; row < nodes; row++) {
            levels(firstColumn, firstRow + row, levels);
            stretch(levels, places, rows, row * SIDE);
        }
        float[] noise = NOISE.get();
        for (int y = 0; y < SIDE; y++) {
            int place = (int) Math.round(256 * (startY - firstRow + y * step));
            between(rows, (place >> 8) * SIDE, place & 255, noise, y * SIDE);
        }
        float strength = (float) (amount * Math.min(1, sizePx) / (1 << 24));
        for (int shift = 0; shift <= 16; shift += 8) {
            add(noise, strength, shift, block);
        }
        Scratch.get().giveBackWindow(rows);
    }

    /** Fills an array with the levels, from -128 to 127, of a row of points. One hash serves eight of them. */
    void levels(int firstColumn, int row, int[] levels) {
        long rowSeed = Patch.key(seed, row);
        for (int at = 0; at < levels.length; ) {
            int column = firstColumn + at;
            long eight = Patch.key(rowSeed, column >> 3) << (Byte.SIZE * (column & 7));
            for (int end = Math.min(levels.length, at + 8 - (column & 7)); at < end; at++, eight <<= Byte.SIZE) {
                levels[at] = (int) (eight >> 56);
            }
        }
    }

    private static void stretch(int[] levels, int[] places, int[] rows, int at) {
        for (int x = 0; x < SIDE; x++) {
            int before = levels[places[x] >> 8];
            rows[at + x] = before * 256 + (levels[(places[x] >> 8) + 1] - before) * (places[x] & 255);
        }
    }

    private static void between(int[] rows, int upper, int weight, float[] noise, int at) {
        for (int x = 0; x < SIDE; x++) {
            noise[at + x] = rows[upper + x] * (256 - weight) + rows[upper + SIDE + x] * weight;
        }
    }

    /** A level moves by a share of the way to the nearer end of its range, and so never leaves it. */
    private static void add(float[] noise, float strength, int shift, int[] block) {
        for (int i = 0; i < Patch.AREA; i++) {
            int level = block[i] >>> shift & 255;
            int room = Math.min(level, (block[i] >>> 24) - level);
            block[i] += ((int) (room * strength * noise[i] + 256.5f) - 256) << shift;
        }
    }
}
