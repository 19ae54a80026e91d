package org.pegbar.speech.english;

import java.util.Arrays;

/** A stretch of spectrogram as CMU Sphinx's model expects it: cepstra less their mean, and their first and second differences. */
final class Cepstra {
    static final int COUNT = 13;
    static final int STREAMS = 3;

    private static final int FILTERS = 25;
    private static final double LOWEST_HERTZ = 130;
    private static final double HIGHEST_HERTZ = 6800;
    private static final double LIFTER = 22;
    private static final float[][] COSINES = cosines();

    /** The model's own mean takes in the pauses, and so is quieter than that of the speech. */
    private static final float SPEECH_OVER_MEAN = 8;

    private final Denoised sound;

    /** Where each band lies among the filters, whose peaks are at 1, 2 and so on. */
    private final float[] places;

    /** Each is empty until it is first needed. */
    private final float[][] slices;

    private final float[] mean = new float[COUNT];

    /** Takes the middle of each band, and how many times higher than a grown-up's the speaker's resonances are. */
    Cepstra(Denoised sound, double[] hertz, double smallness) {
        this.sound = sound;
        places = new float[hertz.length];
        for (int band = 0; band < places.length; band++) {
            double share =
                    (mel(hertz[band] / smallness) - mel(LOWEST_HERTZ)) / (mel(HIGHEST_HERTZ) - mel(LOWEST_HERTZ));
            places[band] = (float) Math.clamp(share * (FILTERS + 1), 0, FILTERS + 1);
        }
        slices = new float[sound.slices()][];
        Arrays.fill(slices, new float[0]);
        mean[0] = -SPEECH_OVER_MEAN;
        int[] loud = sound.someLoudSlices();
        for (int slice : loud) {
            for (int i = 0; i < COUNT; i++) {
                mean[i] += at(slice)[i] / loud.length;
            }
        }
    }

    private static double mel(double hertz) {
        return Math.log1p(hertz / 700);
    }

    private static float[][] cosines() {
        float[][] cosines = new float[COUNT][FILTERS];
        for (int i = 0; i < COUNT; i++) {
            double scale =
                    Math.sqrt((i == 0 ? 1.0 : 2.0) / FILTERS) * (1 + LIFTER / 2 * Math.sin(Math.PI * i / LIFTER));
            for (int filter = 0; filter < FILTERS; filter++) {
                cosines[i][filter] = (float) (scale * Math.cos(Math.PI * i * (filter + 0.5) / FILTERS));
            }
        }
        return cosines;
    }

    /** The three streams on one slice. */
    float[][] streams(int slice) {
        float[][] streams = new float[STREAMS][COUNT];
        for (int i = 0; i < COUNT; i++) {
            streams[0][i] = at(slice)[i] - mean[i];
            streams[1][i] = at(slice + 2)[i] - at(slice - 2)[i];
            streams[2][i] = at(slice + 3)[i] - at(slice - 1)[i] - (at(slice + 1)[i] - at(slice - 3)[i]);
        }
        return streams;
    }

    private float[] at(int slice) {
        int within = Math.clamp(slice, 0, slices.length - 1);
        if (slices[within].length == 0) {
            slices[within] = of(sound.slice(within));
        }
        return slices[within];
    }

    private float[] of(float[] bands) {
        float[] filters = new float[FILTERS + 3];
        for (int band = 0; band < bands.length; band++) {
            int below = (int) places[band];
            filters[below] += bands[band] * (below + 1 - places[band]);
            filters[below + 1] += bands[band] * (places[band] - below);
        }
        float[] cepstra = new float[COUNT];
        for (int filter = 0; filter < FILTERS; filter++) {
            float level = (float) Math.log(filters[filter + 1] + sound.floor());
            for (int i = 0; i < COUNT; i++) {
                cepstra[i] += level * COSINES[i][filter];
            }
        }
        return cepstra;
    }
}
