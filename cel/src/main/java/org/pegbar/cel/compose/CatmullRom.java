package org.pegbar.cel.compose;

import java.util.stream.IntStream;

/** The bicubic filter behind {@link Sampling#SHARP}. */
final class CatmullRom {
    /** The weights of four neighbours, for each 256th of the way from the second to the third. */
    private static final float[][] WEIGHTS =
            IntStream.range(0, 256).mapToObj(step -> weights(step / 256f)).toArray(float[][]::new);

    private CatmullRom() {}

    private static float[] weights(float t) {
        return new float[] {
            ((-0.5f * t + 1) * t - 0.5f) * t,
            (1.5f * t - 2.5f) * t * t + 1,
            ((-1.5f * t + 2) * t + 0.5f) * t,
            (0.5f * t - 0.5f) * t * t
        };
    }

    /** Filters the four by four pixels that begin at {@code corner}. */
    static int sample(int[] source, int corner, int width, int across, int down) {
        float alpha = 0.5f;
        float red = 0.5f;
        float green = 0.5f;
        float blue = 0.5f;
        for (int row = 0; row < 4; row++) {
            for (int column = 0; column < 4; column++) {
                int pixel = source[corner + row * width + column];
                float weight = WEIGHTS[down][row] * WEIGHTS[across][column];
                alpha += weight * (pixel >>> 24);
                red += weight * (pixel >> 16 & 255);
                green += weight * (pixel >> 8 & 255);
                blue += weight * (pixel & 255);
            }
        }
        // The filter overshoots, and a premultiplied channel may not pass its alpha.
        int most = Math.clamp((int) alpha, 0, 255);
        return most << 24
                | Math.clamp((int) red, 0, most) << 16
                | Math.clamp((int) green, 0, most) << 8
                | Math.clamp((int) blue, 0, most);
    }
}
