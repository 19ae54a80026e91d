package org.pegbar.assist.colouring.match;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.pegbar.assist.fill.Areas;
import org.pegbar.cel.Point;

/**
 * One area of a drawing, measured.
 *
 * @param area its number among the drawing's areas
 * @param size its pixels
 * @param lengthPx its spread along its longest axis
 * @param breadthPx its spread across that
 * @param stretch how drawn out it is, from 0 to 1, pointing at twice the angle of its longest axis
 * @param outside whether it is the paper around the figure
 * @param spots places spread evenly over it
 */
record MeasuredArea(
        int area,
        int size,
        Point centre,
        double lengthPx,
        double breadthPx,
        Point stretch,
        boolean outside,
        boolean atEdge,
        List<Point> spots) {
    private static final int SPOTS = 16;
    private static final int MOST_PARTS = 400;

    /** A place inside it, near its centre. */
    Point middle() {
        return Collections.min(spots, Comparator.comparingDouble(centre::distanceTo));
    }

    /** The drawing's areas, largest first. In a drawing with very many, the smallest are left out. */
    static List<MeasuredArea> allOf(Areas areas) {
        Sums[] sums = new Sums[areas.last() + 1];
        Arrays.setAll(sums, area -> new Sums(area, areas.size(area)));
        Point[][] spots = areas.spots(SPOTS);
        areas.forEachRun((area, y, left, right) -> sums[area].add(y, left, right));
        return Arrays.stream(sums)
                .filter(sum -> sum.size > 0)
                .sorted(Comparator.comparingInt(sum -> -sum.size))
                .limit(MOST_PARTS)
                .map(sum -> sum.part(areas.isOutside(sum.area), areas.touchesEdge(sum.area), List.of(spots[sum.area])))
                .toList();
    }

    /** The moments of an area, gathered run by run. */
    private static final class Sums {
        final int area;
        final int size;

        double x;
        double y;
        double xx;
        double xy;
        double yy;

        Sums(int area, int size) {
            this.area = area;
            this.size = size;
        }

        void add(int row, int left, int right) {
            double count = right - left;
            double middle = (left + right) / 2.0;
            double level = row + 0.5;
            x += count * middle;
            y += count * level;
            xx += count * (middle * middle + count * count / 12);
            xy += count * middle * level;
            yy += count * (level * level + 1.0 / 12);
        }

        MeasuredArea part(boolean outside, boolean atEdge, List<Point> spots) {
            Point centre = new Point(x / size, y / size);
            double across = xx / size - centre.x() * centre.x();
            double down = yy / size - centre.y() * centre.y();
            double uneven = Math.hypot((across - down) / 2, xy / size - centre.x() * centre.y());
            double mean = (across + down) / 2;
            return new MeasuredArea(
                    area,
                    size,
                    centre,
                    Math.sqrt(mean + uneven),
                    Math.sqrt(Math.max(0, mean - uneven)),
                    new Point((across - down) / 2, xy / size - centre.x() * centre.y()).times(1 / (mean + 0.1)),
                    outside,
                    atEdge,
                    spots);
        }
    }
}
