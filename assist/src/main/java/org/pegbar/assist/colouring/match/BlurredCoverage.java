package org.pegbar.assist.colouring.match;

import org.pegbar.assist.region.Mask;

/** How much of the picture around each place is covered by something, seen at four degrees of blur. */
final class BlurredCoverage {
    /** How many degrees of blur there are. Each has twice the radius of the one before. */
    static final int LEVELS = 4;

    private final int cellPx;
    private final int across;
    private final int down;
    private final float[][] levels = new float[LEVELS][];

    BlurredCoverage(Mask covered, double finestPx) {
        cellPx = (int) Math.max(Math.max(1, finestPx), Math.max(covered.width(), covered.height()) / 400.0);
        across = Math.ceilDiv(covered.width(), cellPx);
        down = Math.ceilDiv(covered.height(), cellPx);
        float[] shares = new float[across * down];
        float pixel = 1f / (cellPx * cellPx);
        covered.forEachRun((y, left, right) -> {
            for (int cell = left / cellPx; cell * cellPx < right; cell++) {
                shares[y / cellPx * across + cell] +=
                        pixel * (Math.min(right, (cell + 1) * cellPx) - Math.max(left, cell * cellPx));
            }
        });
        for (int level = 0; level < LEVELS; level++) {
            levels[level] = blurred(level == 0 ? shares : levels[level - 1], 1 << level);
        }
    }

    private float[] blurred(float[] sharp, int reach) {
        float[] rows = new float[sharp.length];
        float[] both = new float[sharp.length];
        for (int y = 0; y < down; y++) {
            for (int x = 0, row = y * across; x < across; x++) {
                rows[row + x] = sharp[row + Math.max(0, x - reach)]
                        + 2 * sharp[row + x]
                        + sharp[row + Math.min(across - 1, x + reach)];
            }
        }
        for (int y = 0; y < down; y++) {
            int above = Math.max(0, y - reach) * across;
            int below = Math.min(down - 1, y + reach) * across;
            for (int x = 0, row = y * across; x < across; x++) {
                both[row + x] = (rows[above + x] + 2 * rows[row + x] + rows[below + x]) / 16;
            }
        }
        return both;
    }

    float at(int level, double x, double y) {
        return levels[level][
                Math.clamp((int) (y / cellPx), 0, down - 1) * across + Math.clamp((int) (x / cellPx), 0, across - 1)];
    }
}
