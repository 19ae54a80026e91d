package org.pegbar.cel.brush;

import java.util.Random;

/**
 * The grain of the paper under a plain round brush; dabs have {@code PaperGrain}. It is fixed to the cel, so going over
 * a place again darkens the same specks. Stored strokes rely on its pattern.
 */
final class Tooth {
    private static final int SIDE = 256;
    private static final float[] HEIGHTS = heights();

    private Tooth() {}

    /** How much pigment a pixel takes, from 0 to 1; more pressure reaches further into the hollows. */
    static float catches(int x, int y, float pressure) {
        float height = HEIGHTS[(y & (SIDE - 1)) * SIDE + (x & (SIDE - 1))];
        return Math.min(1, Math.max(0, (height - 0.62f + 0.3f * pressure) * 3.2f));
    }

    private static float[] heights() {
        Random random = new Random(1);
        float[] fine = new float[SIDE * SIDE];
        for (int i = 0; i < fine.length; i++) {
            fine[i] = random.nextFloat();
        }
        float[] heights = new float[fine.length];
        for (int i = 0; i < heights.length; i++) {
            float around = 0;
            for (int near = 0; near < 9; near++) {
                around += fine[(i + (near / 3 - 1) * SIDE + near % 3 - 1) & (fine.length - 1)];
            }
            heights[i] = 0.5f + (fine[i] - 0.5f) * 0.3f + (around / 9 - 0.5f) * 1.3f;
        }
        return heights;
    }
}
