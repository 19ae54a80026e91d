package org.pegbar.timing.check;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import org.pegbar.timing.chart.Spacing;

/** Spacing by halves, which animators use in place of the Odd Rule and which is no fault. */
final class Halving {
    static final String NOTE = "spaced by halving, which passes for the Odd Rule";

    /** Halving is ruled, and a slip in a small arc must not pass for it. */
    private static final double CLOSELY = 0.8;

    /** Dave Chai spaces a fall by halves over five keys. Over more, it would hang and then plunge. */
    private static final int MOST_STEPS_OF_A_FALL = 4;

    private Halving() {}

    /** The ways to halve over a run, each from a share of the time to one of the way; slowing out, or else in. */
    static List<DoubleUnaryOperator> rules(Run run, Eye eye, boolean out) {
        return rules(run, eye, out, Integer.MAX_VALUE);
    }

    private static List<DoubleUnaryOperator> rules(Run run, Eye eye, boolean out, int mostHalvings) {
        int steps = (int) Math.round(run.frames() / eye.beat());
        return Stream.of(Spacing.CHAI, Spacing.HALVES_OUT)
                .filter(spacing -> steps > 2 && (spacing == Spacing.CHAI || steps <= mostHalvings))
                .<DoubleUnaryOperator>map(spacing -> time -> out
                        ? spacing.share((int) Math.round(time * steps), steps)
                        : 1 - spacing.share((int) Math.round((1 - time) * steps), steps))
                .toList();
    }

    /** Whether a rise or a fall is spaced by halves towards its top. */
    static boolean spaces(Run leg, Eye eye) {
        return rules(leg, eye, leg.first().y() < leg.last().y(), MOST_STEPS_OF_A_FALL).stream()
                .map(rule -> Trajectory.between(leg, rule))
                .anyMatch(course -> leg.spots().stream()
                        .allMatch(spot -> Math.abs(course.y(spot.time()) - spot.y()) <= CLOSELY * eye.tolerance()));
    }
}
