package org.pegbar.cel.vector;

import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.pegbar.cel.Point;

/** Geometry of points joined by straight pieces of line. */
public final class Polylines {
    private Polylines() {}

    /** The indices, in order, of the fewest points that follow a chain so closely, by Douglas and Peucker's method. */
    public static int[] corners(List<Point> chain, double tolerancePx) {
        BitSet kept = new BitSet();
        kept.set(0);
        kept.set(chain.size() - 1);
        for (int from = 0; from < chain.size() - 1; ) {
            int to = kept.nextSetBit(from + 1);
            int worst = -1;
            double farthest = tolerancePx;
            for (int i = from + 1; i < to; i++) {
                double off = chain.get(i).distanceTo(nearestOn(chain.get(from), chain.get(to), chain.get(i)));
                if (off > farthest) {
                    farthest = off;
                    worst = i;
                }
            }
            if (worst < 0) {
                from = to;
            } else {
                kept.set(worst);
            }
        }
        return kept.stream().toArray();
    }

    /** The place on a straight piece of line that is nearest to a point. */
    public static Point nearestOn(Point from, Point to, Point point) {
        Point along = to.minus(from);
        double share = point.minus(from).dot(along) / Math.max(1e-12, along.dot(along));
        return from.towards(to, Math.clamp(share, 0, 1));
    }

    /** A test of whether a place is within a loop, whose last point is joined to its first. */
    public static Predicate<Point> inside(List<Point> loop) {
        Path2D outline = new Path2D.Double();
        outline.moveTo(loop.getLast().x(), loop.getLast().y());
        loop.forEach(point -> outline.lineTo(point.x(), point.y()));
        return place -> outline.contains(place.x(), place.y());
    }

    /** Two or more points at equal steps along a line, from its start to its end. */
    public static List<Point> evenly(List<Point> line, int count) {
        double length = IntStream.range(1, line.size())
                .mapToDouble(at -> line.get(at).distanceTo(line.get(at - 1)))
                .sum();
        List<Point> points = new ArrayList<>();
        double gone = 0;
        for (int at = 1; at < line.size(); at++) {
            double step = line.get(at).distanceTo(line.get(at - 1));
            while (points.size() < count - 1 && length * points.size() / (count - 1) < gone + step) {
                points.add(
                        line.get(at - 1).towards(line.get(at), (length * points.size() / (count - 1) - gone) / step));
            }
            gone += step;
        }
        points.addAll(Collections.nCopies(count - points.size(), line.getLast()));
        return points;
    }
}
