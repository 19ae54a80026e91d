package org.pegbar.cel;

import java.util.List;

/** A place or a step in pixels, from the top-left corner with y down. Pixel (0, 0) has its centre at (0.5, 0.5). */
public record Point(double x, double y) {
    /** The top-left corner, or no step at all. */
    public static final Point ZERO = new Point(0, 0);

    /** Reads {@code X,Y}. */
    public static Point parse(String text) {
        double[] numbers = Numbers.parseList(text, 2, 2, "a point; write it like 120,-40.5");
        return new Point(numbers[0], numbers[1]);
    }

    /** The mean of some points, of which there is at least one. */
    public static Point meanOf(List<Point> points) {
        return points.stream().reduce(ZERO, Point::plus).times(1.0 / points.size());
    }

    public Point plus(Point other) {
        return new Point(x + other.x, y + other.y);
    }

    public Point minus(Point other) {
        return new Point(x - other.x, y - other.y);
    }

    public Point times(double factor) {
        return new Point(x * factor, y * factor);
    }

    /** The point that share of the way to another. */
    public Point towards(Point other, double share) {
        return new Point(x + (other.x - x) * share, y + (other.y - y) * share);
    }

    /** To so many decimal places. */
    public Point rounded(int places) {
        return new Point(Numbers.rounded(x, places), Numbers.rounded(y, places));
    }

    public double dot(Point other) {
        return x * other.x + y * other.y;
    }

    /** Positive when the other step points clockwise of this one, on the screen. */
    public double cross(Point other) {
        return x * other.y - y * other.x;
    }

    /** A step of one pixel, so many degrees clockwise from the right. */
    public static Point heading(double degrees) {
        return new Point(StrictMath.cos(Math.toRadians(degrees)), StrictMath.sin(Math.toRadians(degrees)));
    }

    /** The way that this step points, clockwise from the right, from -180 to 180. */
    public double degrees() {
        return Math.toDegrees(StrictMath.atan2(y, x));
    }

    public double length() {
        return Math.sqrt(x * x + y * y);
    }

    public double distanceTo(Point other) {
        return minus(other).length();
    }

    @Override
    public String toString() {
        return Numbers.format(x) + "," + Numbers.format(y);
    }
}
