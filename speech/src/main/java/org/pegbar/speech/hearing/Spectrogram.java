package org.pegbar.speech.hearing;

import java.util.Arrays;
import java.util.function.Consumer;

/** The power in each mel band, in slices of 10 ms. The first slice is centred on the first sample. */
final class Spectrogram {
    static final int BANDS = 40;
    static final int SLICES_PER_SECOND = 100;

    private static final int RATE = 16_000;
    private static final int HOP = RATE / SLICES_PER_SECOND;
    private static final int WINDOW = 400;
    private static final int SIZE = 512;
    private static final double LOWEST_HERTZ = 60;
    private static final double CORNER_HERTZ = 2000;
    private static final double HIGHEST_HERTZ = 7600;

    private final Downsampler downsampler = new Downsampler();
    private final FourierTransform fourier = new FourierTransform(SIZE);
    private final float[] taper = new float[WINDOW];
    private final float[] real = new float[SIZE];
    private final float[] imaginary = new float[SIZE];

    /** Where each bin lies among the bands, whose peaks are at 1, 2 and so on. */
    private final float[] places = new float[SIZE / 2];

    /** The bass is turned down, so that hum and a close microphone do not set the level. */
    private final float[] emphasis = new float[SIZE / 2];

    private float[] waiting = new float[WINDOW / 2];

    Spectrogram() {
        for (int i = 0; i < WINDOW; i++) {
            taper[i] = (float) (0.5 - 0.5 * Math.cos(2 * Math.PI * i / WINDOW));
        }
        for (int bin = 0; bin < places.length; bin++) {
            double hertz = (double) bin * RATE / SIZE;
            emphasis[bin] = (float) (hertz * hertz / (hertz * hertz + CORNER_HERTZ * CORNER_HERTZ));
            double share = (mel(hertz) - mel(LOWEST_HERTZ)) / (mel(HIGHEST_HERTZ) - mel(LOWEST_HERTZ));
            places[bin] = (float) Math.clamp(share * (BANDS + 1), 0, BANDS + 1);
        }
    }

    private static double mel(double hertz) {
        return Math.log1p(hertz / 700);
    }

    /** The middle of each band. */
    static double[] bandHertz() {
        double[] hertz = new double[BANDS];
        for (int band = 0; band < BANDS; band++) {
            double share = (band + 1.0) / (BANDS + 1);
            hertz[band] = 700 * Math.expm1(mel(LOWEST_HERTZ) + share * (mel(HIGHEST_HERTZ) - mel(LOWEST_HERTZ)));
        }
        return hertz;
    }

    /** Gives the slices that some more stereo at 48 kHz completes, always two at a time. */
    void add(short[] stereo, Consumer<float[]> slices) {
        float[] more = downsampler.add(stereo);
        float[] samples = Arrays.copyOf(waiting, waiting.length + more.length);
        System.arraycopy(more, 0, samples, waiting.length, more.length);
        int start = 0;
        for (; start + HOP + WINDOW <= samples.length; start += 2 * HOP) {
            load(samples, start);
            fourier.transform(real, imaginary);
            slices.accept(bands(1));
            slices.accept(bands(-1));
        }
        waiting = Arrays.copyOfRange(samples, start, samples.length);
    }

    /** One transform does two slices: the first as its real part, and the second as its imaginary one. */
    private void load(float[] samples, int start) {
        Arrays.fill(real, 0);
        Arrays.fill(imaginary, 0);
        for (int i = 0; i < WINDOW; i++) {
            int place = fourier.place(i);
            real[place] = samples[start + i] * taper[i];
            imaginary[place] = samples[start + HOP + i] * taper[i];
        }
    }

    private float[] bands(int sign) {
        float[] bands = new float[BANDS + 3];
        for (int bin = 1; bin < places.length; bin++) {
            float x = real[bin] + sign * real[SIZE - bin];
            float y = imaginary[bin] - sign * imaginary[SIZE - bin];
            float power = emphasis[bin] * (x * x + y * y) / 4;
            int below = (int) places[bin];
            float share = places[bin] - below;
            bands[below] += power * (1 - share);
            bands[below + 1] += power * share;
        }
        return Arrays.copyOfRange(bands, 1, BANDS + 1);
    }

    static float power(float[] slice) {
        float sum = 0;
        for (float band : slice) {
            sum += band;
        }
        return sum;
    }
}
