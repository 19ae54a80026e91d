package org.pegbar.cel.compose;

import static org.pegbar.cel.compose.BlockLoops.PAIR;

import org.pegbar.cel.Box;
import org.pegbar.cel.picture.Patch;

/** Averages every two by two pixels into one. */
record HalfSampler() implements Sampler {
    /** Added to a pair of sums of four, so that dividing them rounds to the nearest. */
    private static final int HALVES = 0x00020002;

    @Override
    public Box source(int left, int top) {
        return Box.of(2 * left, 2 * top, 2 * Patch.SIDE, 2 * Patch.SIDE);
    }

    @Override
    public long key(int left, int top) {
        return -2;
    }

    @Override
    public void draw(Window window, int left, int top, int[] block) {
        window.read(source -> {
            for (int row = 0; row < Patch.SIDE; row++) {
                halveRow(source, row * 4 * Patch.SIDE, block, row * Patch.SIDE);
            }
        });
    }

    private static void halveRow(int[] source, int from, int[] block, int to) {
        for (int x = 0; x < Patch.SIDE; x++) {
            int a = source[from + 2 * x];
            int b = source[from + 2 * x + 1];
            int c = source[from + 2 * Patch.SIDE + 2 * x];
            int d = source[from + 2 * Patch.SIDE + 2 * x + 1];
            int redBlue = (a & PAIR) + (b & PAIR) + (c & PAIR) + (d & PAIR) + HALVES;
            int alphaGreen = (a >>> 8 & PAIR) + (b >>> 8 & PAIR) + (c >>> 8 & PAIR) + (d >>> 8 & PAIR) + HALVES;
            block[to + x] = (redBlue >>> 2 & PAIR) | (alphaGreen << 6 & ~PAIR);
        }
    }
}
