package org.pegbar.assist.subject;

import java.util.ArrayList;
import java.util.List;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Point;

/**
 * The convex outline of a thing. It is the same whether the thing is painted or only outlined, and whether or not
 * scenery shows through it.
 */
public record Hull(List<Point> corners, Point centre, double area) {
    /**
     * Around points that do not all lie on one line, by Andrew's monotone chain. They come nearly in order from a
     * picture's rows, which makes this several times as quick as JTS.
     */
    public static Hull around(List<Point> points) {
        List<Point> sorted = new ArrayList<>(points);
        sorted.sort((one, other) ->
                one.y() == other.y() ? Double.compare(one.x(), other.x()) : Double.compare(one.y(), other.y()));
        List<Point> corners = side(sorted);
        corners.removeLast();
        corners.addAll(side(sorted.reversed()));
        Point start = corners.getFirst();
        double twiceArea = 0;
        Point moment = Point.ZERO;
        for (int i = 1; i + 1 < corners.size(); i++) {
            Point one = corners.get(i).minus(start);
            Point other = corners.get(i + 1).minus(start);
            twiceArea += one.cross(other);
            moment = moment.plus(one.plus(other).times(one.cross(other) / 3));
        }
        return new Hull(corners, start.plus(moment.times(1 / twiceArea)), twiceArea / 2);
    }

    private static List<Point> side(List<Point> sorted) {
        List<Point> side = new ArrayList<>();
        for (Point next : sorted) {
            while (side.size() > 1
                    && side.getLast().minus(side.get(side.size() - 2)).cross(next.minus(side.getLast())) <= 0) {
                side.removeLast();
            }
            side.add(next);
        }
        return side;
    }

    public Hull moved(Affine move) {
        return new Hull(
                corners.stream().map(move::apply).toList(), move.apply(centre), area * Math.abs(move.determinant()));
    }

    /** How far the outline goes in a direction, given as a step of length 1, from the origin. */
    public double reach(double across, double down) {
        double reach = Double.NEGATIVE_INFINITY;
        for (Point corner : corners) {
            reach = Math.max(reach, corner.x() * across + corner.y() * down);
        }
        return reach;
    }

    /** The width of a disc with the same area. */
    public double size() {
        return 2 * Math.sqrt(area / Math.PI);
    }
}
