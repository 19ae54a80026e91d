package org.pegbar.film.vector;

import java.util.List;
import org.pegbar.cel.Point;
import org.pegbar.cel.vector.InkLine;

/** A stroke's points before a pull and after it, in the layer's pixels. */
public record StrokeBend(List<Point> before, List<Point> after) {
    public static StrokeBend of(InkLine line, Point grip, Point step, double reachPx) {
        return new StrokeBend(
                line.pulledFinely(grip, Point.ZERO, reachPx).points(),
                line.pulledFinely(grip, step, reachPx).points());
    }

    /** Where a place goes, by Shepard's weights: with the stretch that it lies on, or with all of a ring round it. */
    public Point apply(Point place) {
        Point sum = Point.ZERO;
        double weights = 0;
        for (int i = 0; i < before.size(); i++) {
            double weight = 1 / StrictMath.pow(before.get(i).distanceTo(place) + 0.5, 4);
            sum = sum.plus(after.get(i).minus(before.get(i)).times(weight));
            weights += weight;
        }
        return place.plus(sum.times(1 / weights).rounded(1));
    }
}
