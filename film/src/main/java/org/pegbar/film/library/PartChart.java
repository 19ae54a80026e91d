package org.pegbar.film.library;

import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.function.UnaryOperator;
import org.pegbar.assist.inbetween.PartShare;
import org.pegbar.cel.Point;
import org.pegbar.timing.Refusal;
import org.pegbar.timing.chart.Spacing;

/**
 * A chart of its own for one part of a leg's drawings.
 *
 * @param outline goes round the part on the leg's first drawing, in the layer's pixels
 * @param lag the frames by which it starts late; or if negative, by which it arrives early
 * @param spacing its own, or else that of the rest
 * @param onLast whether the outline is on the last drawing instead, because the leg has been reversed
 * @param backwards whether the lag and the spacing run from the last drawing, for the same reason
 */
public record PartChart(List<Point> outline, int lag, Optional<Spacing> spacing, boolean onLast, boolean backwards) {
    /** The most that one leg may have. */
    public static final int MOST = 8;

    /** However great the lag, the part has this share of the time to move in. */
    private static final double LEAST_TIME = 0.1;

    public PartChart {
        outline = List.copyOf(outline);
    }

    /** For the part within some points, or within the box that has two points for its corners. */
    public static PartChart round(List<Point> points, int lag, Optional<Spacing> spacing) {
        if (points.size() < 2) {
            throw new Refusal("a part needs two corners of a box, or three or more points round it");
        }
        Point one = points.getFirst();
        Point other = points.getLast();
        return new PartChart(
                points.size() > 2
                        ? points
                        : List.of(one, new Point(other.x(), one.y()), other, new Point(one.x(), other.y())),
                lag,
                spacing,
                false,
                false);
    }

    public PartChart reversed() {
        return new PartChart(outline, lag, spacing, !onLast, !backwards);
    }

    /** The same part with another chart, which is given as the leg now runs. */
    public PartChart timed(int frames, Optional<Spacing> own) {
        return new PartChart(outline, frames, own, onLast, false);
    }

    /** Its lag as the leg now runs. */
    public int lagNow() {
        return backwards ? -lag : lag;
    }

    public PartChart moved(UnaryOperator<Point> move) {
        return withOutline(outline.stream().map(move).toList());
    }

    public PartChart withOutline(List<Point> changed) {
        return new PartChart(changed, lag, spacing, onLast, backwards);
    }

    /** Where the part is, when it has come so far from the leg's first drawing. */
    public PartShare at(double share) {
        return new PartShare(outline, onLast, share);
    }

    /**
     * The part's share of the way after some of a leg's drawings.
     *
     * @param on the frames that each drawing is held for
     * @param whole the share that the rest has gone after each number of drawings
     */
    public double share(int step, int steps, int on, IntToDoubleFunction whole) {
        return backwards
                ? 1 - forwards(steps - step, steps, on, other -> 1 - whole.applyAsDouble(steps - other))
                : forwards(step, steps, on, whole);
    }

    private double forwards(int step, int steps, int on, IntToDoubleFunction whole) {
        double idle = Math.min(Math.abs(lag) / (double) on, (1 - LEAST_TIME) * steps);
        double place = Math.clamp((lag > 0 ? step - idle : step) * steps / (steps - idle), 0, steps);
        IntToDoubleFunction chart = spacing.<IntToDoubleFunction>map(own -> each -> own.share(each, steps))
                .orElse(whole);
        int before = Math.min((int) place, steps - 1);
        double from = chart.applyAsDouble(before);
        return Math.clamp(from + (chart.applyAsDouble(before + 1) - from) * (place - before), 0, 1);
    }
}
