package org.pegbar.assist.colouring.match;

import java.util.Arrays;

/** Picks the few lowest of many costs. */
public final class LowestCosts {
    private final int[] indices;
    private final float[] kept;
    private final float margin;
    private int held;

    private LowestCosts(int count, float margin) {
        indices = new int[count];
        kept = new float[count];
        this.margin = margin;
        Arrays.fill(kept, Float.POSITIVE_INFINITY);
    }

    /** Their indices, lowest cost first. The search is quickest when it starts among low ones. */
    public static int[] of(float[] costs, int count, int start) {
        return within(Float.POSITIVE_INFINITY, costs, count, start);
    }

    /** The same, of those that are less than some margin over the lowest. */
    static int[] within(float margin, float[] costs, int count, int start) {
        LowestCosts lowest = new LowestCosts(count, margin);
        int first = Math.max(0, start - count);
        lowest.scan(costs, first, costs.length);
        lowest.scan(costs, 0, first);
        int near = 0;
        while (near < lowest.held && lowest.kept[near] < lowest.kept[0] + margin) {
            near++;
        }
        return Arrays.copyOf(lowest.indices, near);
    }

    private void scan(float[] costs, int from, int to) {
        float limit = limit();
        for (int i = from; i < to; i++) {
            if (costs[i] < limit) {
                keep(i, costs[i]);
                limit = limit();
            }
        }
    }

    private float limit() {
        return Math.min(kept[kept.length - 1], kept[0] + margin);
    }

    private void keep(int index, float cost) {
        held = Math.min(held + 1, kept.length);
        int at = held - 1;
        for (; at > 0 && kept[at - 1] > cost; at--) {
            kept[at] = kept[at - 1];
            indices[at] = indices[at - 1];
        }
        kept[at] = cost;
        indices[at] = index;
    }
}
