package org.pegbar.cel.compose;

import org.pegbar.cel.picture.Patch;

/**
 * For one axis of a block of a scaled picture: which source pixels make each of its pixels, and by what weights out of
 * 256. Each pixel averages its footprint, or one source pixel's width if that is more, which is bilinear sampling.
 *
 * @param firsts each pixel's first source pixel, counted from the window's edge
 * @param weights {@code weights[tap][pixel]}
 */
record Taps(int[] firsts, int[][] weights) {
    /**
     * One axis of a scaling: the edge of pixel n lies at {@code offset + n * step} in the source. The source's artwork
     * runs from {@code low} to {@code high}; when enlarging, those edges stay crisp, so a picture that fills the field
     * still does.
     */
    record Axis(double offset, double step, int low, int high) {
        double width() {
            return Math.max(1, Math.abs(step));
        }

        int taps() {
            return (int) Math.ceil(width()) + 1;
        }

        private double centre(int pixel) {
            return offset + (pixel + 0.5) * step;
        }

        int firstSource(int start) {
            return (int) Math.floor(Math.min(from(start), from(start + Patch.SIDE - 1)));
        }

        int endOfSource(int start) {
            return (int) Math.floor(Math.max(from(start), from(start + Patch.SIDE - 1))) + taps();
        }

        /** Where a pixel's footprint begins. Across an outer edge, it passes over in one pixel of the result. */
        private double from(int pixel) {
            double centre = centre(pixel);
            double size = Math.abs(step);
            if (size < 1 && centre < low + 0.5) {
                centre = Math.min(centre, low - 0.5) + Math.clamp((centre - low) / size + 0.5, 0, 1);
            } else if (size < 1 && centre > high - 0.5) {
                centre = Math.max(centre, high + 0.5) - Math.clamp((high - centre) / size + 0.5, 0, 1);
            }
            return centre - width() / 2;
        }

        /** Differs when the artwork's edges change a block's taps. */
        long edgeKey(int start) {
            int first = firstSource(start);
            int end = endOfSource(start);
            return Patch.key(Math.clamp(low, first - 1, end + 1), Math.clamp(high, first - 1, end + 1));
        }
    }

    static Taps along(Axis axis, int start) {
        int[] firsts = new int[Patch.SIDE];
        int[][] weights = new int[axis.taps()][Patch.SIDE];
        int origin = axis.firstSource(start);
        for (int pixel = 0; pixel < Patch.SIDE; pixel++) {
            double from = axis.from(start + pixel);
            int first = (int) Math.floor(from);
            firsts[pixel] = first - origin;
            int given = 0;
            for (int tap = 0; tap < weights.length; tap++) {
                int soFar = (int) (256 * Math.min(1, (first + tap + 1 - from) / axis.width()) + 0.5);
                weights[tap][pixel] = soFar - given;
                given = soFar;
            }
        }
        return new Taps(firsts, weights);
    }
}
