package org.pegbar.assist.inbetween.web;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.pegbar.assist.region.Mask;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Point;

/** The paper between three knots. */
public record Triangle(Point a, Point b, Point c) {
    /** The one with a number among some that have three corners each, with the knots in some places. */
    public static Triangle of(int[] corners, int number, Bend bend) {

        return new Triangle(
                bend.at(corners[3 * number]), bend.at(corners[3 * number + 1]), bend.at(corners[3 * number + 2]));
    }

    /** Among triangles that have three corners each, the index of the corner that follows one round its own. */
    public static int nextCorner(int corner) {
        return corner % 3 == 2 ? corner - 2 : corner + 1;
    }

    public List<Point> corners() {
        return List.of(a, b, c);
    }

    public Point middle() {
        return a.plus(b).plus(c).times(1 / 3.0);
    }

    /** The same triangle, with its longest side from {@code a} to {@code b}. */
    public Triangle onLongestSide() {
        return Stream.of(this, new Triangle(b, c, a), new Triangle(c, a, b))
                .max(Comparator.comparingDouble(turned -> turned.a.distanceTo(turned.b)))
                .orElseThrow();
    }

    /** How far {@code c} lies from the line of the other two. */
    public double heightPx() {
        return -c.minus(a).dot(downwards());
    }

    /** One pixel across the side from {@code a} to {@code b}, away from {@code c}. */
    public Point downwards() {
        Point along = b.minus(a);
        return new Point(along.y(), -along.x())
                .times(Math.copySign(1, along.cross(c.minus(a))) / Math.max(1e-9, along.length()));
    }

    /** The transform that takes the origin and the ends of the two unit axes to the corners. */
    public Affine frame() {
        return new Affine(b.x() - a.x(), c.x() - a.x(), a.x(), b.y() - a.y(), c.y() - a.y(), a.y());
    }

    /** Visits the pixels of a window whose centres it holds. */
    public void forEachRun(Box window, Mask.RunVisitor visitor) {
        Point[] corners = {a, b, c};
        Arrays.sort(corners, Comparator.comparingDouble(Point::y));
        int bottom = Math.min(window.bottom(), pixelAfter(corners[2].y()));
        for (int y = Math.max(window.top(), pixelAfter(corners[0].y())); y < bottom; y++) {
            double level = y + 0.5;
            double one = crossing(corners[0], corners[2], level);
            double other = level < corners[1].y()
                    ? crossing(corners[0], corners[1], level)
                    : crossing(corners[1], corners[2], level);
            int left = Math.max(window.left(), pixelAfter(Math.min(one, other)));
            int right = Math.min(window.right(), pixelAfter(Math.max(one, other)));
            if (left < right) {
                visitor.visit(y, left, right);
            }
        }
    }

    private static double crossing(Point upper, Point lower, double level) {
        return upper.x() + (lower.x() - upper.x()) * (level - upper.y()) / (lower.y() - upper.y());
    }

    private static int pixelAfter(double edge) {
        return (int) Math.ceil(edge - 0.5);
    }
}
