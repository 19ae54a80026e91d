package org.pegbar.assist.colouring.match;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** For each landmark, the others that should move with it: near ones, some farther off, and some on the same part. */
final class LandmarkCompanions {
    private static final int NEAR = 4;
    private static final int FAR = 6;

    /** The farther companions are the nearest among one in so many landmarks. */
    private static final int THINNING = 9;

    private static final int[] STEPS_ALONG = {-4, -2, 2, 4};

    private LandmarkCompanions() {}

    static int[][] of(List<EdgeSample> landmarks) {
        float[] xs = EdgeSample.column(landmarks, mark -> mark.at().x());
        float[] ys = EdgeSample.column(landmarks, mark -> mark.at().y());
        int[][] companions = new int[xs.length][];
        float[] distances = new float[xs.length];
        for (int i = 0; i < xs.length; i++) {
            measure(xs, ys, xs[i], ys[i], distances);
            distances[i] = Float.POSITIVE_INFINITY;
            int own = i;
            int offset = i % THINNING;
            float[] thinned = new float[Math.ceilDiv(xs.length - offset, THINNING)];
            for (int j = 0; j < thinned.length; j++) {
                thinned[j] = distances[offset + j * THINNING];
            }
            IntStream.Builder found = IntStream.builder();
            Arrays.stream(LowestCosts.of(distances, NEAR, i)).forEach(found);
            Arrays.stream(LowestCosts.of(thinned, FAR, i / THINNING))
                    .map(j -> offset + j * THINNING)
                    .forEach(found);
            Arrays.stream(STEPS_ALONG)
                    .map(step -> own + step)
                    .filter(j -> j >= 0
                            && j < xs.length
                            && landmarks.get(j).part() == landmarks.get(own).part())
                    .forEach(found);
            companions[i] = found.build().toArray();
        }
        return companions;
    }

    private static void measure(float[] xs, float[] ys, float x, float y, float[] squares) {
        for (int j = 0; j < xs.length; j++) {
            squares[j] = (xs[j] - x) * (xs[j] - x) + (ys[j] - y) * (ys[j] - y);
        }
    }
}
