package org.pegbar.assist.colouring.vote;

import java.util.Arrays;
import org.pegbar.assist.colouring.match.LowestCosts;

/** A number for each of a few paints, which are pixel values. Any other paint has 0. Whoever made it may add to it. */
public final class PaintShares {
    private int[] paints = new int[4];
    private float[] shares = new float[4];
    private int size;

    static PaintShares only(int paint) {
        PaintShares only = new PaintShares();
        only.add(paint, 1);
        return only;
    }

    public float get(int paint) {
        for (int i = 0; i < size; i++) {
            if (paints[i] == paint) {
                return shares[i];
            }
        }
        return 0;
    }

    /** The paint with the greatest number, or bare if there is none. */
    public int best() {
        int best = 0;
        for (int i = 1; i < size; i++) {
            best = shares[i] > shares[best] ? i : best;
        }
        return paints[best];
    }

    int size() {
        return size;
    }

    int paint(int index) {
        return paints[index];
    }

    float share(int index) {
        return shares[index];
    }

    void add(int paint, float share) {
        int at = 0;
        while (at < size && paints[at] != paint) {
            at++;
        }
        if (at == paints.length) {
            paints = Arrays.copyOf(paints, 2 * size);
            shares = Arrays.copyOf(shares, 2 * size);
        }
        size = Math.max(size, at + 1);
        paints[at] = paint;
        shares[at] += share;
    }

    void add(PaintShares other, float times) {
        for (int i = 0; i < other.size && times > 0; i++) {
            add(other.paints[i], times * other.shares[i]);
        }
    }

    /** Makes each number at least a share of another's. */
    void raise(PaintShares other, float times) {
        for (int i = 0; i < other.size; i++) {
            add(other.paints[i], Math.max(0, times * other.shares[i] - get(other.paints[i])));
        }
    }

    /** How alike two mixtures are: 1 if they are the same and each adds up to 1. */
    float likeness(PaintShares other) {
        float sum = 0;
        for (int i = 0; i < size; i++) {
            sum += (float) Math.sqrt(shares[i] * other.get(paints[i]));
        }
        return sum;
    }

    /** Up to so many paints, greatest first. */
    int[] greatest(int count) {
        float[] costs = new float[size];
        for (int i = 0; i < size; i++) {
            costs[i] = -shares[i];
        }
        int[] greatest = LowestCosts.of(costs, count, 0);
        Arrays.setAll(greatest, i -> paints[greatest[i]]);
        return greatest;
    }
}
