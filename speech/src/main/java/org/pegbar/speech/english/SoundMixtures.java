package org.pegbar.speech.english;

import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * CMU Sphinx's model of how English sounds. Each phone has a book of Gaussians for each stream of {@link Cepstra}. A state,
 * which is a third of a phone between certain neighbours, mixes the Gaussians of its phone's book.
 */
final class SoundMixtures {
    static final int BOOKS = 42;
    static final int STATES = 5126;

    private static final int GAUSSIANS = 128;

    /** Only the few Gaussians that fit best add much to a mixture. */
    private static final int KEPT = 4;

    private static final float NEAR_NATS = 4;

    /** For each book and stream: the means of each cepstrum, then their scales, each as a row along the Gaussians. */
    private final float[][][] rows = new float[BOOKS * Cepstra.STREAMS][][];

    private final byte[] books = new byte[STATES];
    private final byte[] weights = new byte[STATES * Cepstra.STREAMS * GAUSSIANS];

    /** The Gaussians of one book that fit a step best, with their densities as shares of the best in their stream. */
    static final class Nearest {
        private final float[] nats = new float[GAUSSIANS];
        private final int[] gaussians = new int[Cepstra.STREAMS * KEPT];
        private final float[] shares = new float[Cepstra.STREAMS * KEPT];
        private float bestNats;

        private void keepBest(int stream) {
            int first = stream * KEPT;
            Arrays.fill(shares, first, first + KEPT, Float.NEGATIVE_INFINITY);
            float least = Float.NEGATIVE_INFINITY;
            for (int gaussian = 0; gaussian < GAUSSIANS; gaussian++) {
                if (nats[gaussian] > least) {
                    least = insert(first, stream * GAUSSIANS + gaussian, nats[gaussian]);
                }
            }
            float best = shares[first];
            for (int i = first; i < first + KEPT; i++) {
                shares[i] = Costs.chance(best - shares[i]);
            }
            bestNats += best;
        }

        /** Keeps a stream's list in order, and gives what another Gaussian must beat to join it. */
        private float insert(int first, int gaussian, float fit) {
            int place = first + KEPT - 1;
            for (; place > first && shares[place - 1] < fit; place--) {
                shares[place] = shares[place - 1];
                gaussians[place] = gaussians[place - 1];
            }
            shares[place] = fit;
            gaussians[place] = gaussian;
            return Math.max(shares[first + KEPT - 1], shares[first] - NEAR_NATS);
        }
    }

    SoundMixtures(ByteBuffer file) {
        short[] halves = new short[rows.length * 2 * Cepstra.COUNT * GAUSSIANS];
        file.asShortBuffer().get(halves);
        file.position(2 * halves.length).get(books).get(weights);
        Arrays.setAll(rows, index -> rowsAt(halves, index * 2 * Cepstra.COUNT * GAUSSIANS));
    }

    /** One more row holds the logarithm of each Gaussian's peak. */
    private static float[][] rowsAt(short[] halves, int start) {
        float[][] rows = new float[2 * Cepstra.COUNT + 1][GAUSSIANS];
        for (int gaussian = 0; gaussian < GAUSSIANS; gaussian++) {
            double peak = 1;
            for (int row = 0; row < 2 * Cepstra.COUNT; row++) {
                rows[row][gaussian] = Float.float16ToFloat(halves[start + row * GAUSSIANS + gaussian]);
                peak *= row < Cepstra.COUNT ? 1 : rows[row][gaussian];
            }
            rows[2 * Cepstra.COUNT][gaussian] = (float) Math.log(peak);
        }
        return rows;
    }

    int bookOf(int state) {
        return books[state];
    }

    /** Finds the Gaussians of a book that fit a step best, in each of its streams. */
    void find(int book, float[][] streams, Nearest nearest) {
        nearest.bestNats = 0;
        for (int stream = 0; stream < Cepstra.STREAMS; stream++) {
            float[][] own = rows[book * Cepstra.STREAMS + stream];
            begin(nearest.nats, streams[stream], own);
            for (int first = 1; first < Cepstra.COUNT; first += 3) {
                takeThree(nearest.nats, streams[stream], own, first);
            }
            nearest.keepBest(stream);
        }
    }

    private static void begin(float[] nats, float[] cepstra, float[][] rows) {
        float[] peaks = rows[2 * Cepstra.COUNT];
        float[] means = rows[0];
        float[] scales = rows[Cepstra.COUNT];
        float value = cepstra[0];
        for (int i = 0; i < GAUSSIANS; i++) {
            float away = (value - means[i]) * scales[i];
            nats[i] = peaks[i] - away * away;
        }
    }

    /** Three cepstra at a time make a loop that is worth vectorising. */
    private static void takeThree(float[] nats, float[] cepstra, float[][] rows, int first) {
        float valueA = cepstra[first];
        float valueB = cepstra[first + 1];
        float valueC = cepstra[first + 2];
        float[] meansA = rows[first];
        float[] meansB = rows[first + 1];
        float[] meansC = rows[first + 2];
        float[] scalesA = rows[Cepstra.COUNT + first];
        float[] scalesB = rows[Cepstra.COUNT + first + 1];
        float[] scalesC = rows[Cepstra.COUNT + first + 2];
        for (int i = 0; i < GAUSSIANS; i++) {
            float a = (valueA - meansA[i]) * scalesA[i];
            float b = (valueB - meansB[i]) * scalesB[i];
            float c = (valueC - meansC[i]) * scalesC[i];
            nats[i] -= a * a + b * b + c * c;
        }
    }

    /** The logarithm of a state's density, given what is nearest in its book. */
    float nats(int state, Nearest nearest) {
        int start = state * Cepstra.STREAMS * GAUSSIANS;
        float share = 1;
        for (int stream = 0; stream < Cepstra.STREAMS; stream++) {
            float sum = 0;
            for (int i = stream * KEPT; i < (stream + 1) * KEPT; i++) {
                sum += nearest.shares[i] * Costs.chance(weights[start + nearest.gaussians[i]]);
            }
            share *= sum;
        }
        return nearest.bestNats + (float) Math.log(share);
    }
}
