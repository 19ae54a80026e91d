package org.pegbar.assist.inbetween.parts;

import java.util.List;
import java.util.stream.IntStream;
import org.pegbar.cel.Point;

/**
 * One piece of a drawing, as much of it as is seen.
 *
 * @param axis one pixel along its length
 * @param armPx from its centre to the middle of either end, where a joint would be
 * @param colour its paint
 */
record OutlinedPart(
        List<PartSegment> dashes,
        Point centre,
        Point axis,
        double armPx,
        double halfLengthPx,
        double halfWidthPx,
        int colour) {
    static OutlinedPart of(List<PartSegment> dashes, List<Point> outline, int colour) {
        Point mean = Point.meanOf(outline);
        Point doubled = outline.stream()
                .map(point -> point.minus(mean))
                .map(off -> new Point(off.x() * off.x() - off.y() * off.y(), 2 * off.x() * off.y()))
                .reduce(Point.ZERO, Point::plus);
        Point axis = Point.heading(doubled.degrees() / 2);
        Point across = AreaBorder.rightOf(axis);
        var length = outline.stream().mapToDouble(axis::dot).summaryStatistics();
        var width = outline.stream().mapToDouble(across::dot).summaryStatistics();
        double halfLength = Math.max(1, (length.getMax() - length.getMin()) / 2);
        double halfWidth = Math.max(1, (width.getMax() - width.getMin()) / 2);
        Point centre = axis.times(length.getMin() + halfLength).plus(across.times(width.getMin() + halfWidth));
        return new OutlinedPart(
                dashes,
                centre,
                axis,
                Math.max(halfLength - halfWidth, 0.3 * halfLength),
                halfLength,
                halfWidth,
                colour);
    }

    /** Its place among the parts of its drawing. */
    int number() {
        return dashes.getFirst().part();
    }

    boolean isRound() {
        return halfLengthPx < 1.4 * halfWidthPx;
    }

    double inkPx() {
        return dashes.stream().mapToDouble(PartSegment::lengthPx).sum();
    }

    /** From -1 at one end to 1 at the other. */
    double along(double x, double y) {
        return Math.clamp(((x - centre.x()) * axis.x() + (y - centre.y()) * axis.y()) / armPx, -1, 1);
    }

    /** The middle of the end that is nearer to a place. */
    Point endNear(Point place) {
        return centre.plus(axis.times(Math.copySign(armPx, along(place.x(), place.y()))));
    }

    /** At most so many of its dashes, evenly chosen. */
    PartSegment[] sample(int most) {
        int count = Math.min(most, dashes.size());
        return IntStream.range(0, count)
                .mapToObj(i -> dashes.get(i * dashes.size() / count))
                .toArray(PartSegment[]::new);
    }
}
