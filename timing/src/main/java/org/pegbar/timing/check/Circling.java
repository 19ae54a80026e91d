package org.pegbar.timing.check;

import java.util.Arrays;

/** Tells a move round a circle or an ellipse, whose upper half would otherwise be taken for a badly spaced throw. */
final class Circling {
    private static final int FEWEST_DRAWINGS = 8;
    private static final double LEAST_TURNS = 0.85;

    /** How far a drawing may lie off the ellipse, as a share of its radius. */
    private static final double WOBBLE = 0.15;

    private Circling() {}

    /** Whether the spots keep to the ellipse that fills their box, and go all the way round it in one direction. */
    static boolean goesRound(Run run, Eye eye) {
        if (run.size() < FEWEST_DRAWINGS || Math.min(run.range(Spot::x), run.range(Spot::y)) <= eye.leastMove()) {
            return false;
        }
        double[] x = fromMiddle(run.each(Spot::x));
        double[] y = fromMiddle(run.each(Spot::y));
        double turned = 0;
        for (int i = 1; i < x.length; i++) {
            double step = Math.atan2(x[i - 1] * y[i] - y[i - 1] * x[i], x[i - 1] * x[i] + y[i - 1] * y[i]);
            if (Math.abs(Math.hypot(x[i], y[i]) - 1) > WOBBLE || step * turned < 0) {
                return false;
            }
            turned += step;
        }
        return Math.abs(turned) > LEAST_TURNS * Math.TAU;
    }

    /** The values scaled to run from -1 to 1. */
    private static double[] fromMiddle(double[] values) {
        double least = Arrays.stream(values).min().orElseThrow();
        double most = Arrays.stream(values).max().orElseThrow();
        return Arrays.stream(values)
                .map(value -> (2 * value - least - most) / (most - least))
                .toArray();
    }
}
