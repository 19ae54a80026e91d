package org.pegbar.speech.english;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A stretch of spectrogram with its steady noise turned down, as it was for the speech that Sphinx learnt from. */
final class Denoised {
    /** The noise in a band is judged by this share of the quietest slices, which is less than most speech has of pauses. */
    private static final double QUIET_SHARE = 1 / 7.0;

    private static final float NOISE_OVER_QUIET = 1.5f;
    private static final float LEAST_GAIN = 0.3f;

    /** These two are shares of the loudest slice's power. */
    private static final float LOUD = 1e-3f;

    private static final float FLOOR = 1e-6f;

    /** Neighbouring slices are so alike that one in so many will do for an average. */
    private static final int SAMPLED = 5;

    private final float[][] slices;
    private final float[] powers;
    private float loudest;

    Denoised(List<float[]> noisy) {
        float[][] heard = noisy.toArray(float[][]::new);
        float[] noise = new float[heard[0].length];
        for (int band = 0; band < noise.length; band++) {
            noise[band] = noiseIn(heard, band);
        }
        slices = new float[heard.length][noise.length];
        powers = new float[heard.length];
        for (int slice = 0; slice < heard.length; slice++) {
            turnDown(heard, slice, noise);
            loudest = Math.max(loudest, powers[slice]);
        }
    }

    /** Slices with no sound at all are an editor's silence or lie outside the recording, and say nothing of its noise. */
    private static float noiseIn(float[][] heard, int band) {
        float[] sample = new float[Math.ceilDiv(heard.length, SAMPLED)];
        int count = 0;
        for (int slice = 0; slice < heard.length; slice += SAMPLED) {
            if (heard[slice][band] > 0) {
                sample[count++] = heard[slice][band];
            }
        }
        Arrays.sort(sample, 0, count);
        return NOISE_OVER_QUIET * sample[(int) (count * QUIET_SHARE)];
    }

    private void turnDown(float[][] heard, int slice, float[] noise) {
        float[] before = heard[Math.max(0, slice - 1)];
        float[] after = heard[Math.min(heard.length - 1, slice + 1)];
        for (int band = 0; band < noise.length; band++) {
            float near = (before[band] + heard[slice][band] + after[band]) / 3;
            slices[slice][band] = heard[slice][band] * Math.max(LEAST_GAIN, 1 - noise[band] / (1 + near));
            powers[slice] += slices[slice][band];
        }
    }

    int slices() {
        return slices.length;
    }

    /** The power in each band. */
    float[] slice(int index) {
        return slices[index];
    }

    /** A power too faint to matter. */
    float floor() {
        return 1 + FLOOR * loudest;
    }

    int[] someLoudSlices() {
        return IntStream.iterate(0, slice -> slice < powers.length, slice -> slice + SAMPLED)
                .filter(slice -> powers[slice] >= LOUD * loudest)
                .toArray();
    }
}
