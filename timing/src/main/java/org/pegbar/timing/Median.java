package org.pegbar.timing;

import java.util.Arrays;
import java.util.stream.DoubleStream;

/** The middle one of some values, or the higher of the middle two. There must be at least one. */
public final class Median {
    private Median() {}

    public static double of(double... values) {
        double[] sorted = values.clone();
        Arrays.sort(sorted);
        return sorted[sorted.length / 2];
    }

    public static double of(DoubleStream values) {
        return of(values.toArray());
    }
}
