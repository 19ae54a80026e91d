package org.pegbar.cel.brush;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pegbar.cel.Point;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Place;
import org.pegbar.cel.tile.Swatches;

/** Curves and shapes as runs of touches close enough to be joined by straight lines, and the filling of them. */
public final class Outlines {
    private static final double STEP_PX = 3;
    private static final int MOST_STEPS = 2000;

    private Outlines() {}

    public static List<Touch> rectangle(Point corner, Point opposite) {
        return Stream.of(
                        corner,
                        new Point(opposite.x(), corner.y()),
                        opposite,
                        new Point(corner.x(), opposite.y()),
                        corner)
                .map(Touch::of)
                .toList();
    }

    /** The ellipse that fits between two opposite corners. */
    public static List<Touch> ellipse(Point corner, Point opposite) {
        Point centre = corner.towards(opposite, 0.5);
        Point radii = opposite.minus(centre);
        int steps = Math.max(24, steps(Math.TAU * Math.max(Math.abs(radii.x()), Math.abs(radii.y()))));
        return IntStream.rangeClosed(0, steps)
                .mapToObj(step -> Math.TAU * step / steps)
                .map(angle -> Touch.of(
                        centre.plus(new Point(radii.x() * StrictMath.cos(angle), radii.y() * StrictMath.sin(angle)))))
                .toList();
    }

    /** A smooth curve through every touch: a centripetal Catmull-Rom spline, which never loops or overshoots far. */
    public static List<Touch> curve(List<Touch> through, boolean closed) {
        return curveOfSamples(through.stream().map(PenSample::of).toList(), closed).stream()
                .map(PenSample::touch)
                .toList();
    }

    /** The same curve, along which time and tilt change evenly. */
    public static List<PenSample> curveOfSamples(List<PenSample> through, boolean closed) {
        int count = through.size();
        IntFunction<PenSample> sample =
                i -> through.get(closed ? Math.floorMod(i, count) : Math.clamp(i, 0, count - 1));
        IntFunction<Touch> knot = i -> sample.apply(i).touch();
        List<PenSample> curve = new ArrayList<>(List.of(through.getFirst()));
        for (int i = 0; i < (closed ? count : count - 1); i++) {
            Touch from = knot.apply(i);
            Touch to = knot.apply(i + 1);
            Point leaving = handle(knot.apply(i - 1).at(), from.at(), to.at());
            Point arriving = handle(knot.apply(i + 2).at(), to.at(), from.at());
            // At an end or a corner the span is a parabola, so that three points make a full arch.
            Point third = to.at().minus(from.at()).times(1 / 3.0);
            if (knot.apply(i - 1).at().equals(from.at())) {
                leaving = arriving.minus(third);
            } else if (knot.apply(i + 2).at().equals(to.at())) {
                arriving = leaving.plus(third);
            }
            int steps = Math.max(4, steps(from.at().distanceTo(to.at())));
            for (int step = 1; step <= steps; step++) {
                double t = (double) step / steps;
                Point middle = leaving.towards(arriving, t);
                Point at = from.at()
                        .towards(leaving, t)
                        .towards(middle, t)
                        .towards(middle.towards(arriving.towards(to.at(), t), t), t);
                PenSample between = sample.apply(i).towards(sample.apply(i + 1), t);
                curve.add(between.with(new Touch(at, between.touch().pressure())));
            }
        }
        return curve;
    }

    /** The Bézier handle with which the spline leaves {@code knot} for {@code next}. */
    private static Point handle(Point previous, Point knot, Point next) {
        double before = Math.sqrt(previous.distanceTo(knot));
        double after = Math.sqrt(knot.distanceTo(next));
        if (before == 0 || after == 0) {
            return knot.towards(next, 1 / 3.0);
        }
        Point pull = next.minus(knot)
                .times(before * before)
                .plus(knot.minus(previous).times(after * after));
        return knot.plus(pull.times(1 / (3 * before * (before + after))));
    }

    /** A cel with the inside of an outline, given in the layer's pixels, covered. */
    public static Cel fill(Cel cel, List<Touch> outline, Medium medium, boolean wholePixels) {
        FilledImprint inside =
                new FilledImprint(outline, wholePixels, cel.placement().inverse());
        return StrokeSurface.of(cel, medium, Swatches.NONE).cover(Place.touching(inside.bounds()), place -> {
            int[] coverage = new int[Patch.AREA];
            inside.cover(place, coverage);
            return coverage;
        });
    }

    private static int steps(double lengthPx) {
        return (int) Math.min(MOST_STEPS, Math.ceil(lengthPx / STEP_PX));
    }
}
