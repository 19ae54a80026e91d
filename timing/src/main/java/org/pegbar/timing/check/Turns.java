package org.pegbar.timing.check;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pegbar.timing.Median;

/** Finds where a motion turns back, without being taken in by one misplaced drawing. */
final class Turns {
    private Turns() {}

    /** The indices of the greatest values that stand out on both sides by a prominence, or on one side at an end. */
    static List<Integer> peaks(double[] values, double prominence) {
        double[] steady = despiked(values);
        List<Integer> peaks = new ArrayList<>();
        boolean climbing = true;
        int extreme = 0;
        for (int i = 1; i < steady.length; i++) {
            double beyond = (steady[i] - steady[extreme]) * (climbing ? 1 : -1);
            if (beyond > 0) {
                extreme = i;
            } else if (beyond < -prominence) {
                if (climbing) {
                    peaks.add(greatestNear(values, extreme));
                }
                climbing = !climbing;
                extreme = i;
            }
        }
        if (climbing) {
            peaks.add(greatestNear(values, extreme));
        }
        return peaks;
    }

    /** The indices of the peaks and the troughs, in order. */
    static List<Integer> reversals(double[] values, double prominence) {
        double[] negated = Arrays.stream(values).map(value -> -value).toArray();
        return Stream.concat(peaks(values, prominence).stream(), peaks(negated, prominence).stream())
                .filter(index -> farBefore(values, index, prominence))
                .filter(index -> farAfter(values, index, prominence))
                .sorted()
                .toList();
    }

    private static boolean farBefore(double[] values, int index, double prominence) {
        return IntStream.range(0, index).anyMatch(i -> Math.abs(values[i] - values[index]) > prominence);
    }

    private static boolean farAfter(double[] values, int index, double prominence) {
        return IntStream.range(index, values.length).anyMatch(i -> Math.abs(values[i] - values[index]) > prominence);
    }

    /** Each value replaced by the median of three, which blunts a true turn but keeps it. */
    private static double[] despiked(double[] values) {
        double[] steady = values.clone();
        for (int i = 1; i < values.length - 1; i++) {
            steady[i] = Median.of(values[i - 1], values[i], values[i + 1]);
        }
        return steady;
    }

    private static int greatestNear(double[] values, int index) {
        return IntStream.rangeClosed(Math.max(0, index - 1), Math.min(values.length - 1, index + 1))
                .boxed()
                .max(Comparator.comparingDouble(i -> values[i]))
                .orElseThrow();
    }
}
