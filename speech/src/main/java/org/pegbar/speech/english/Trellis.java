package org.pegbar.speech.english;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The ways through a tree of words that fit some steps of sound, weighed by the forward-backward method. Unlikely ways are
 * dropped as it goes, so that a step costs the same however large the tree is.
 */
final class Trellis {
    /** The chance that a node lasts another step. */
    private static final float STAY = 0.55f;

    private static final float BEAM = 1e-5f;

    /** The chance that a word is broken off, which is also how the search gets past one that it does not know. */
    private static final float AFRESH = 1e-3f;

    /** How well each node fits one step. */
    interface Fit {
        float of(int node);

        /** Something like {@link #of}, but quick. */
        float guess(int node);
    }

    /** The nodes that are alive on one step, with their chances given the sound so far, and how well each fits that step. */
    private record Column(int[] nodes, float[] chances, float[] fits) {}

    private final WordTree tree;
    private final List<Column> columns = new ArrayList<>();

    /** A number for each node, all zero between steps. */
    private final float[] sums;

    private int[] reached = new int[1024];
    private int reaches;

    Trellis(WordTree tree) {
        this.tree = tree;
        sums = new float[tree.size()];
    }

    /** Takes the next step, and gives how well the words foresaw it, in nats. */
    double add(Fit fit) {
        float ended = columns.isEmpty() ? 1 : AFRESH;
        if (!columns.isEmpty()) {
            Column last = columns.getLast();
            for (int i = 0; i < last.nodes.length; i++) {
                float leaving = last.chances[i] * (1 - STAY);
                reachIfLikely(last.nodes[i], last.chances[i] * STAY, fit);
                branch(last.nodes[i], leaving, fit);
                ended += leaving * tree.ending(last.nodes[i]);
            }
        }
        for (int node = tree.firstChild(WordTree.ROOT); node < tree.firstChild(WordTree.ROOT + 1); node++) {
            reach(node, ended * tree.entering(node));
        }
        return Math.log(gather(fit));
    }

    private void branch(int node, float leaving, Fit fit) {
        for (int child = tree.firstChild(node); child < tree.firstChild(node + 1); child++) {
            reachIfLikely(child, leaving * tree.entering(child), fit);
        }
    }

    private void reachIfLikely(int node, float chance, Fit fit) {
        if (chance * fit.guess(node) > BEAM) {
            reach(node, chance);
        }
    }

    private void reach(int node, float chance) {
        if (sums[node] == 0) {
            reached = reaches < reached.length ? reached : Arrays.copyOf(reached, 2 * reaches);
            reached[reaches++] = node;
        }
        sums[node] += chance;
    }

    /** Makes a column of the nodes that were reached, and gives the sum of their chances before that was scaled to 1. */
    private float gather(Fit fit) {
        Column column = new Column(Arrays.copyOf(reached, reaches), new float[reaches], new float[reaches]);
        float evidence = 0;
        for (int i = 0; i < reaches; i++) {
            column.fits[i] = fit.of(reached[i]);
            column.chances[i] = sums[reached[i]] * column.fits[i];
            evidence += column.chances[i];
            sums[reached[i]] = 0;
        }
        scale(column.chances, 1 / evidence);
        columns.add(column);
        reaches = 0;
        return evidence;
    }

    private static void scale(float[] numbers, float by) {
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] *= by;
        }
    }

    /** The chance of each of so many phones on each step, given all the steps. They are then forgotten. */
    float[][] finish(int phones) {
        float[][] chances = new float[columns.size()][phones];
        float[] onward = new float[columns.getLast().nodes.length];
        Arrays.fill(onward, 1);
        while (!columns.isEmpty()) {
            Column column = columns.removeLast();
            share(column, onward, chances[columns.size()]);
            if (!columns.isEmpty()) {
                onward = before(columns.getLast(), column, onward);
            }
        }
        return chances;
    }

    private void share(Column column, float[] onward, float[] phones) {
        for (int i = 0; i < onward.length; i++) {
            phones[tree.phone(column.nodes[i])] += column.chances[i] * onward[i];
        }
    }

    /** How well each node of a column leads on to the rest of the sound, from the same for the next column. */
    private float[] before(Column column, Column next, float[] nextOnward) {
        for (int i = 0; i < nextOnward.length; i++) {
            sums[next.nodes[i]] = nextOnward[i] * next.fits[i];
        }
        float anew = ahead(WordTree.ROOT);
        float[] onward = new float[column.nodes.length];
        float total = 0;
        for (int i = 0; i < onward.length; i++) {
            int node = column.nodes[i];
            onward[i] = STAY * sums[node] + (1 - STAY) * (ahead(node) + tree.ending(node) * anew) + AFRESH * anew;
            total += onward[i] * column.chances[i];
        }
        scale(onward, 1 / total);
        for (int node : next.nodes) {
            sums[node] = 0;
        }
        return onward;
    }

    private float ahead(int node) {
        float sum = 0;
        for (int child = tree.firstChild(node); child < tree.firstChild(node + 1); child++) {
            sum += tree.entering(child) * sums[child];
        }
        return sum;
    }
}
