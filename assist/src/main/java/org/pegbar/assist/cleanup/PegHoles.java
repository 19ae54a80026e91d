package org.pegbar.assist.cleanup;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pegbar.assist.region.Mask;
import org.pegbar.assist.region.Regions;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Rows;
import org.pegbar.cel.Size;

/**
 * The punched holes of a sheet of animation paper, which a scan against a dark backing shows as solid spots.
 *
 * @param first the centre of the left-hand hole, or of the top one if the holes run down a side
 * @param last that of the hole at the other end
 * @param holes the box around each hole
 */
public record PegHoles(Point first, Point last, List<Box> holes) {
    private static final double MARGIN_SHARE = 0.2;
    private static final int MOST_SPOTS = 40;

    private record Spot(Point centre, int area, Box box) {}

    /**
     * Finds two like holes far apart along one edge, and the one midway between them if there is one.
     *
     * @param marks the sheet after its {@link CleanUp}
     */
    public static Optional<PegHoles> find(Raster marks) {
        List<Spot> spots = spots(marks);
        List<PegHoles> found = new ArrayList<>();
        for (Spot one : spots) {
            for (Spot other : spots) {
                if (areEnds(one, other, marks.size())) {
                    Point middle = one.centre().towards(other.centre(), 0.5);
                    double slack = 0.02 * one.centre().distanceTo(other.centre());
                    Stream<Spot> between = spots.stream()
                            .filter(spot -> spot.centre().distanceTo(middle) < slack)
                            .limit(1);
                    found.add(new PegHoles(
                            one.centre(),
                            other.centre(),
                            Stream.concat(Stream.of(one, other), between)
                                    .map(Spot::box)
                                    .toList()));
                }
            }
        }
        return found.stream()
                .max(Comparator.comparingInt((PegHoles set) -> set.holes.size()).thenComparingDouble(PegHoles::spanPx));
    }

    /** The turn and shift that lay this sheet on the pegs of another. */
    public Affine onto(PegHoles other) {
        Point middle = first.towards(last, 0.5);
        return Affine.turn(other.degrees() - degrees())
                .about(middle)
                .then(Affine.shift(other.first.towards(other.last, 0.5).minus(middle)));
    }

    /** The distance between the outer holes. */
    public double spanPx() {
        return first.distanceTo(last);
    }

    /** Clears the holes from the marks in which they were found. */
    public void erase(Raster marks) {
        for (Box hole : holes) {
            Box part = hole.grown(2 + Math.min(hole.width(), hole.height()) / 4).intersection(marks.box());
            Rows.fill(0, marks.pixels(), marks.box(), part);
        }
    }

    private double degrees() {
        return last.minus(first).degrees();
    }

    private static boolean areEnds(Spot one, Spot other, Size sheet) {
        Point apart = other.centre().minus(one.centre());
        boolean level = apart.x() > sheet.width() / 5.0
                && Math.abs(apart.y()) < apart.x() / 6
                && nearEdge(one.centre().y(), sheet.height());
        boolean upright = apart.y() > sheet.height() / 5.0
                && Math.abs(apart.x()) < apart.y() / 6
                && nearEdge(one.centre().x(), sheet.width());
        return (level || upright) && Math.max(one.area(), other.area()) < 1.5 * Math.min(one.area(), other.area());
    }

    private static boolean nearEdge(double at, int length) {
        return Math.min(at, length - at) < MARGIN_SHARE * length;
    }

    /** The solid, compact marks of about the size of a hole. */
    private static List<Spot> spots(Raster marks) {
        Regions solid = new Regions(Mask.of(marks, pixel -> Pixels.alpha(pixel) >= 128));
        double[] xs = new double[solid.count() + 1];
        double[] ys = new double[solid.count() + 1];
        solid.forEachRun((spot, y, left, right) -> {
            xs[spot] += (right - left) * (left + right) / 2.0;
            ys[spot] += (right - left) * (y + 0.5);
        });
        int sheetPx = Math.max(marks.width(), marks.height());
        return IntStream.rangeClosed(1, solid.count())
                .mapToObj(spot -> new Spot(
                        new Point(xs[spot], ys[spot]).times(1.0 / solid.area(spot)), solid.area(spot), solid.box(spot)))
                .filter(spot -> {
                    Box box = spot.box();
                    return Math.min(box.width(), box.height()) >= Math.max(4, sheetPx / 160)
                            && Math.max(box.width(), box.height()) <= sheetPx / 10
                            && spot.area() > 0.55 * box.width() * box.height();
                })
                .sorted(Comparator.comparingInt(spot -> -spot.area()))
                .limit(MOST_SPOTS)
                .toList();
    }
}
