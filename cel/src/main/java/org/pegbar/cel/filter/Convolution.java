package org.pegbar.cel.filter;

import java.util.Arrays;
import org.pegbar.cel.picture.Patch;

/**
 * A Gaussian kernel run across and down a window of {@link CellGrid}'s cells, one channel at a time. Its loops read
 * {@code int}s and write {@code float}s, which cannot overlap, so the JIT compiler vectorises them despite their offsets.
 */
final class Convolution {
    private static final double DEVIATIONS = 3.2;

    private static final ThreadLocal<float[]> SUMS = ThreadLocal.withInitial(() -> new float[4 * Patch.AREA]);

    /** From the middle outwards. */
    private final float[] weights;

    /** The deviation is in cells, and at most 4. */
    Convolution(double deviation) {
        double[] bell = new double[(int) Math.ceil(DEVIATIONS * deviation) + 1];
        Arrays.setAll(bell, i -> i == 0 ? 1 : StrictMath.exp(-i * i / (2 * deviation * deviation)));
        double sum = 2 * Arrays.stream(bell).sum() - 1;
        weights = new float[bell.length];
        for (int i = 0; i < bell.length; i++) {
            weights[i] = (float) (bell[i] / sum);
        }
    }

    int reach() {
        return weights.length - 1;
    }

    /** Blurs one channel of a square window into {@code plane}. The result is narrower by the reach on each side, starts at index 0, and keeps the window's stride. */
    void blur(long[] cells, int side, int shift, int[] plane) {
        float[] sums = SUMS.get();
        int area = side * side;
        extract(cells, shift, plane, area);
        pass(plane, side, sums, area - 2 * reach() * side);
        pass(plane, 1, sums, area - 2 * reach() * (side + 1));
    }

    private void pass(int[] plane, int stride, float[] sums, int count) {
        int middle = reach() * stride;
        begin(plane, middle, weights[0], sums, count);
        for (int tap = 1; tap < weights.length; tap++) {
            add(plane, middle - tap * stride, middle + tap * stride, weights[tap], sums, count);
        }
        round(sums, plane, count);
    }

    private static void extract(long[] cells, int shift, int[] plane, int count) {
        for (int i = 0; i < count; i++) {
            plane[i] = (int) (cells[i] >>> shift) & 0xffff;
        }
    }

    private static void begin(int[] plane, int middle, float weight, float[] sums, int count) {
        for (int i = 0; i < count; i++) {
            sums[i] = 0.5f + weight * plane[middle + i];
        }
    }

    private static void add(int[] plane, int before, int after, float weight, float[] sums, int count) {
        for (int i = 0; i < count; i++) {
            sums[i] += weight * (plane[before + i] + plane[after + i]);
        }
    }

    private static void round(float[] sums, int[] plane, int count) {
        for (int i = 0; i < count; i++) {
            plane[i] = (int) sums[i];
        }
    }
}
