package org.pegbar.assist.colouring.match;

import java.util.Arrays;

/** Picks the few lowest of many costs. */
public final class LowestCosts {
    private final int[] indices;
    private final float[] kept;
    private int held;

    private LowestCosts(int count, float limit) {
        indices = new int[count];
        kept = new float[count];
        Arrays.fill(kept, limit);
    }

    /** Their indices, lowest cost first. The search is quickest when it starts among low ones. */
    public static int[] of(float[] costs, int count, int start) {
        return under(Float.POSITIVE_INFINITY, costs, count, start);
    }

    /** The same, of those that are less than some margin over the lowest. */
    static int[] within(float margin, float[] costs, int count, int start) {
        float least = Float.POSITIVE_INFINITY;
        for (float cost : costs) {
            least = Math.min(least, cost);
        }
        return under(least + margin, costs, count, start);
    }

    private static int[] under(float limit, float[] costs, int count, int start) {
        LowestCosts lowest = new LowestCosts(count, limit);
        int first = Math.max(0, start - count);
        lowest.scan(costs, first, costs.length);
        lowest.scan(costs, 0, first);
        return Arrays.copyOf(lowest.indices, lowest.held);
    }

    private void scan(float[] costs, int from, int to) {
        float worst = kept[kept.length - 1];
        for (int i = from; i < to; i++) {
            if (costs[i] < worst) {
                worst = keep(i, costs[i]);
            }
        }
    }

    private float keep(int index, float cost) {
        held = Math.min(held + 1, kept.length);
        int at = held - 1;
        for (; at > 0 && kept[at - 1] > cost; at--) {
            kept[at] = kept[at - 1];
            indices[at] = indices[at - 1];
        }
        kept[at] = cost;
        indices[at] = index;
        return kept[kept.length - 1];
    }
}
