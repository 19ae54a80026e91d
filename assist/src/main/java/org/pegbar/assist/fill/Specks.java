package org.pegbar.assist.fill;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.pegbar.cel.Point;
import org.pegbar.cel.tile.Plane;

/** The small areas that were left bare among paint, which are hard to see until they flicker in the film. */
public final class Specks {
    /** A speck is at most this many line widths square. */
    private static final int WIDEST_IN_LINES = 8;

    private static final int SPOTS = 15;

    /**
     * A bare area.
     *
     * @param at a place in it, in the plane's pixels
     * @param paint the commonest paint around it
     */
    public record Speck(int area, Point at, int paint) {}

    private Specks() {}

    public static List<Speck> find(Linework linework, Plane paint) {
        Areas areas = linework.areas();
        PixelProbe painted = new PixelProbe(paint, linework.window());
        Point[] spots = Arrays.stream(areas.spots(SPOTS)).map(Specks::middle).toArray(Point[]::new);
        IntUnaryOperator paintOf = area -> area == Areas.NONE ? 0 : painted.at(spots[area]);
        List<Speck> specks = new ArrayList<>();
        for (int area = 1; area < spots.length; area++) {
            boolean small = areas.size(area) > 0
                    && Math.sqrt(areas.size(area))
                            <= WIDEST_IN_LINES * areas.lines().weightPx();
            if (small && paintOf.applyAsInt(area) == 0) {
                int[] around = neighbours(areas, area, spots[area])
                        .map(paintOf)
                        .filter(pixel -> pixel != 0)
                        .toArray();
                if (around.length > 2) {
                    specks.add(
                            new Speck(area, spots[area].plus(linework.window().corner()), Tally.commonest(around)));
                }
            }
        }
        return specks;
    }

    private static Point middle(Point[] spots) {
        Point mean = Arrays.stream(spots).reduce(Point.ZERO, Point::plus).times(1.0 / SPOTS);
        return Arrays.stream(spots)
                .min(Comparator.comparingDouble(mean::distanceTo))
                .orElse(mean);
    }

    /** The next area in each of eight directions. */
    private static IntStream neighbours(Areas areas, int area, Point from) {
        double farthest = 3 * WIDEST_IN_LINES * areas.lines().weightPx();
        return IntStream.range(0, 8).map(way -> {
            Point step = Point.heading(45 * way);
            return IntStream.range(1, (int) farthest)
                    .map(length -> areas.at(from.plus(step.times(length))))
                    .filter(other -> other != area && other != Areas.NONE)
                    .findFirst()
                    .orElse(Areas.NONE);
        });
    }
}
