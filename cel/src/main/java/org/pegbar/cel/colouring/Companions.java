package org.pegbar.cel.colouring;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** For each landmark, the others that should move with it: near ones, some farther off, and some on the same part. */
final class Companions {
    private static final int[] RANKS = {1, 2, 3, 5, 8, 12, 18, 26, 38, 56};
    private static final int[] STEPS_ALONG = {-4, -2, 2, 4};

    private Companions() {}

    static int[][] of(List<Landmark> landmarks) {
        int[][] companions = new int[landmarks.size()][];
        float[] xs = new float[landmarks.size()];
        float[] ys = new float[landmarks.size()];
        for (int i = 0; i < xs.length; i++) {
            xs[i] = (float) landmarks.get(i).at().x();
            ys[i] = (float) landmarks.get(i).at().y();
        }
        float[] distances = new float[xs.length];
        for (int i = 0; i < xs.length; i++) {
            for (int j = 0; j < xs.length; j++) {
                distances[j] = (xs[j] - xs[i]) * (xs[j] - xs[i]) + (ys[j] - ys[i]) * (ys[j] - ys[i]);
            }
            int[] nearest = Lowest.of(distances, RANKS[RANKS.length - 1] + 1, i);
            int own = i;
            companions[i] = IntStream.concat(
                            Arrays.stream(RANKS)
                                    .filter(rank -> rank < nearest.length)
                                    .map(rank -> nearest[rank]),
                            Arrays.stream(STEPS_ALONG)
                                    .map(step -> own + step)
                                    .filter(j -> j >= 0
                                            && j < xs.length
                                            && landmarks.get(j).part()
                                                    == landmarks.get(own).part()))
                    .toArray();
        }
        return companions;
    }
}
