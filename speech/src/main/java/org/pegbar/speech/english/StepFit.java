package org.pegbar.speech.english;

import java.util.Arrays;

/**
 * How well each node of the tree fits one step of sound, by two opinions: the network's on its phone, and Sphinx's on its
 * states. Sphinx's is dear, so it is asked only about phones that the network thinks possible, and only when a word needs it.
 */
final class StepFit implements Trellis.Fit {
    /** Neighbouring steps say much the same, so each opinion is raised to a power well under 1. */
    private static final double NETWORKS_SAY = 0.35;

    private static final double SPHINXS_SAY = 0.26;

    private static final float LEAST_CHANCE = 0.003f;
    private static final float POSSIBLE = 0.006f;

    /** The limits of Sphinx's opinion, in nats from the usual. */
    private static final float WORST_NATS = -22;

    private static final float BEST_NATS = 8;
    private static final float IMPOSSIBLE_FIT = (float) Math.exp(SPHINXS_SAY * WORST_NATS);

    private final WordTree tree;
    private final SoundMixtures mixtures;

    /** The fit of each state, or 0 until it is asked for. */
    private final float[] states = new float[SoundMixtures.STATES];

    private final SoundMixtures.Nearest[] nearest = new SoundMixtures.Nearest[SoundMixtures.BOOKS];
    private final boolean[] found = new boolean[SoundMixtures.BOOKS];

    private float[] chances = {};
    private float[] phones = {};
    private float[][] streams = {};

    /** The best that any phone fits without its neighbours, against which Sphinx's opinion is taken. */
    private float usualNats;

    StepFit(WordTree tree, SoundMixtures mixtures) {
        this.tree = tree;
        this.mixtures = mixtures;
        Arrays.setAll(nearest, _ -> new SoundMixtures.Nearest());
    }

    /** Goes on to a step with these chances of each phone, and these {@link Cepstra}. */
    void hear(float[] chances, float[][] streams) {
        this.chances = chances;
        this.streams = streams;
        Arrays.fill(states, 0);
        Arrays.fill(found, false);
        phones = new float[chances.length];
        for (int phone = 0; phone < phones.length; phone++) {
            phones[phone] = (float) Math.pow(chances[phone] + LEAST_CHANCE, NETWORKS_SAY);
        }
        usualNats = Float.NEGATIVE_INFINITY;
        for (int node = tree.firstChild(WordTree.ROOT); node < tree.firstChild(WordTree.ROOT + 1); node++) {
            if (chances[tree.phone(node)] > POSSIBLE) {
                usualNats = Math.max(usualNats, Math.max(nats(tree.earlyState(node)), nats(tree.lateState(node))));
            }
        }
    }

    float usualNats() {
        return usualNats;
    }

    @Override
    public float guess(int node) {
        return phones[tree.phone(node)];
    }

    @Override
    public float of(int node) {
        return guess(node)
                * (chances[tree.phone(node)] > POSSIBLE
                        ? (state(tree.earlyState(node)) + state(tree.lateState(node))) / 2
                        : IMPOSSIBLE_FIT);
    }

    private float state(int state) {
        if (states[state] == 0) {
            states[state] = (float) Math.exp(SPHINXS_SAY * Math.clamp(nats(state) - usualNats, WORST_NATS, BEST_NATS));
        }
        return states[state];
    }

    private float nats(int state) {
        int book = mixtures.bookOf(state);
        if (!found[book]) {
            mixtures.find(book, streams, nearest[book]);
            found[book] = true;
        }
        return mixtures.nats(state, nearest[book]);
    }
}
