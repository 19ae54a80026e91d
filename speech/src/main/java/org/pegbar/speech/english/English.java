package org.pegbar.speech.english;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * Sets doubtful phones right by the English words that they could spell: "the" is far likelier than "buh". It does so only
 * as far as English words foresee the sound better than any run of phones would. {@code training/english.py} writes its files.
 */
public final class English {
    private static final WordTree WORDS = new WordTree(file("words.tree"));
    private static final SoundMixtures SOUNDS = new SoundMixtures(file("sounds.mixtures"));
    private static final int SILENCE = 0;
    private static final int SLICES_PER_STEP = 2;
    private static final float SURELY_NOT = 0.03f;

    /** Sphinx knows grown-ups' voices, so a voice is tried as if its speaker were of each of these sizes. */
    private static final double[] SMALLNESSES = {0.92, 1, 1.09, 1.19, 1.3, 1.42};

    private static final int STEPS_TRIED = 24;

    /** In nats a step, times the square of the size's logarithm. Without it, a telephone passes for a child. */
    private static final double ODD_SIZE_COST = 5;

    /** The words count for nothing at the first lead, in nats a step, and for the most at the second. */
    private static final double FOREIGN_LEAD = 0.13;

    private static final double ENGLISH_LEAD = 0.23;

    /** The network keeps a say, for names and other words that are not in the tree. */
    private static final float MOST_WEIGHT = 0.88f;

    /** A word or two may be English by chance, so every recording starts with so many steps that show no lead. */
    private static final int DOUBTING_STEPS = 30;

    /** How much one stretch counts towards the language of the next. */
    private static final double MEMORY = 0.6;

    private static final float FREE_STAY = 0.7f;

    private final Trellis trellis = new Trellis(WORDS);
    private final StepFit fit = new StepFit(WORDS, SOUNDS);
    private final double[] hertz;

    /** How much better English words have lately foreseen the speech, in nats, and over how many steps. */
    private double lead;

    private double steps;

    /** Takes the middle of each band of the spectrograms that it will be given. */
    public English(double[] hertz) {
        this.hertz = hertz.clone();
    }

    static ByteBuffer file(String name) {
        try (InputStream bytes = Objects.requireNonNull(English.class.getResourceAsStream(name))) {
            return ByteBuffer.wrap(bytes.readAllBytes());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /**
     * Changes the chances of the phones on the next stretch of a recording.
     *
     * @param chances for each step, those of the network's phones
     * @param slices the power in each band, twice for each step
     */
    public void sharpen(float[][] chances, List<float[]> slices) {
        int[] spoken = IntStream.range(0, chances.length)
                .filter(step -> chances[step][SILENCE] < SURELY_NOT)
                .toArray();
        if (spoken.length == 0) {
            return;
        }
        listen(chances, likeliestCepstra(new Denoised(slices), chances, spoken));
        float[][] worded = trellis.finish(chances[0].length);
        double sureness = (lead / (steps + DOUBTING_STEPS) - FOREIGN_LEAD) / (ENGLISH_LEAD - FOREIGN_LEAD);
        float weight = MOST_WEIGHT * (float) Math.clamp(sureness, 0, 1);
        for (int step = 0; step < chances.length; step++) {
            for (int phone = 0; phone < chances[step].length; phone++) {
                chances[step][phone] += weight * (worded[step][phone] - chances[step][phone]);
            }
        }
    }

    private Cepstra likeliestCepstra(Denoised sound, float[][] chances, int[] spoken) {
        Cepstra[] tried = new Cepstra[SMALLNESSES.length];
        double[] nats = new double[tried.length];
        int best = 0;
        for (int size = 0; size < tried.length; size++) {
            tried[size] = new Cepstra(sound, hertz, SMALLNESSES[size]);
            for (int i = 0; i < spoken.length; i += Math.ceilDiv(spoken.length, STEPS_TRIED)) {
                hear(chances, tried[size], spoken[i]);
                nats[size] += fit.usualNats() - ODD_SIZE_COST * Math.pow(Math.log(SMALLNESSES[size]), 2);
            }
            best = nats[size] > nats[best] ? size : best;
        }
        return tried[best];
    }

    private void hear(float[][] chances, Cepstra cepstra, int step) {
        fit.hear(chances[step], cepstra.streams(SLICES_PER_STEP * step + 1));
    }

    private void listen(float[][] chances, Cepstra cepstra) {
        float[] free = new float[WORDS.firstChild(WordTree.ROOT + 1)];
        lead *= MEMORY;
        steps *= MEMORY;
        for (int step = 0; step < chances.length; step++) {
            hear(chances, cepstra, step);
            double speech = 1 - chances[step][SILENCE];
            lead += speech * (trellis.add(fit) - anyPhones(free));
            steps += speech;
        }
    }

    /** How well a step is foreseen if any phone may follow any other, in nats. The root's children stand for the phones. */
    private double anyPhones(float[] free) {
        float sum = 0;
        for (int node = 1; node < free.length; node++) {
            free[node] = fit.of(node) * (FREE_STAY * free[node] + (1 - FREE_STAY) / free.length);
            sum += free[node];
        }
        for (int node = 1; node < free.length; node++) {
            free[node] /= sum;
        }
        return Math.log(sum);
    }
}
