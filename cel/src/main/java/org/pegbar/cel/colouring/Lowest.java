package org.pegbar.cel.colouring;

/** Picks the few lowest of many costs. */
final class Lowest {
    private Lowest() {}

    /** Their indices, lowest cost first. The search is quickest when it starts among low ones. */
    static int[] of(float[] costs, int count, int start) {
        int[] best = new int[Math.min(count, costs.length)];
        int held = 0;
        float worst = Float.POSITIVE_INFINITY;
        for (int step = 0, first = Math.max(0, start - count / 2); step < costs.length; step++) {
            int i = first + step < costs.length ? first + step : first + step - costs.length;
            if (costs[i] < worst) {
                int at = held < best.length ? held++ : held - 1;
                for (; at > 0 && costs[best[at - 1]] > costs[i]; at--) {
                    best[at] = best[at - 1];
                }
                best[at] = i;
                worst = held < best.length ? worst : costs[best[held - 1]];
            }
        }
        return best;
    }
}
