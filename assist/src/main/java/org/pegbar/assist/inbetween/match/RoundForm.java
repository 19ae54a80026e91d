package org.pegbar.assist.inbetween.match;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.locationtech.jts.algorithm.ConvexHull;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.pegbar.assist.region.Regions;
import org.pegbar.cel.Box;
import org.pegbar.cel.Point;

/** A convex outline, taken for a solid whose every level and every upright slice is round, as a head's nearly are. */
final class RoundForm {
    private static final int MOST = 6;

    /** The side of the smallest, as a share of the drawing's extent. */
    private static final double LEAST_SIDE = 0.05;

    private static final double LONGEST = 2.2;

    /** An area that fills less of its convex hull only winds round other things. */
    private static final double LEAST_FILLED = 0.5;

    /** From the edge of an area to the middle of the line round it. */
    private static final double EDGE_PX = 3;

    /** For each row or column, where the outline begins and ends. */
    private record Chords(int first, double[] starts, double[] ends) {
        static Chords of(List<Point> ring) {
            Box box = Box.around(ring);
            Chords chords = new Chords(box.top(), new double[box.height()], new double[box.height()]);
            Arrays.fill(chords.starts, box.right());
            Arrays.fill(chords.ends, box.left());
            for (int i = 1; i < ring.size(); i++) {
                Point from = ring.get(i - 1);
                int steps = 2 * (int) from.distanceTo(ring.get(i)) + 1;
                for (int step = 0; step <= steps; step++) {
                    Point place = from.towards(ring.get(i), (double) step / steps);
                    int row = chords.row(place.y());
                    chords.starts[row] = Math.min(chords.starts[row], place.x());
                    chords.ends[row] = Math.max(chords.ends[row], place.x());
                }
            }
            return chords;
        }

        int row(double level) {
            return Math.clamp((int) Math.floor(level) - first, 0, starts.length - 1);
        }

        /** What goes round the back stays on the outline. */
        double turned(double along, double level, double angle) {
            int row = row(level);
            double middle = (starts[row] + ends[row]) / 2;
            double radius = Math.max(1, ends[row] - middle);
            double bearing = Math.asin(Math.clamp((along - middle) / radius, -1, 1)) + angle;
            return middle + radius * Math.sin(Math.clamp(bearing, -Math.PI / 2, Math.PI / 2));
        }

        double inset(double along, double level) {
            return Math.min(along - starts[row(level)], ends[row(level)] - along);
        }
    }

    private final Box box;
    private final Chords rows;
    private final Chords columns;

    private RoundForm(List<Point> ring) {
        box = Box.around(ring);
        rows = Chords.of(ring);
        columns = Chords.of(
                ring.stream().map(point -> new Point(point.y(), point.x())).toList());
    }

    /** The hulls of a drawing's largest compact areas. */
    static List<RoundForm> allOf(MatchedDrawing drawing) {
        Regions areas = new Regions(drawing.key().separation().lines().grown().inverse());
        Map<Integer, List<Coordinate>> edges = new LinkedHashMap<>();
        IntStream.rangeClosed(1, areas.count())
                .filter(area -> !areas.touchesEdge(area)
                        && areas.area(area)
                                > Math.pow(LEAST_SIDE * drawing.web().extentPx(), 2))
                .boxed()
                .sorted(Comparator.comparingInt(area -> -areas.area(area)))
                .limit(MOST)
                .forEach(area -> edges.put(area, new ArrayList<>()));
        Point origin = drawing.key().origin();
        areas.forEachRun((area, y, left, right) -> {
            List<Coordinate> edge = edges.get(area);
            if (edge != null) {
                edge.add(new Coordinate(left + origin.x(), y + 0.5 + origin.y()));
                edge.add(new Coordinate(right + origin.x(), y + 0.5 + origin.y()));
            }
        });
        List<RoundForm> forms = new ArrayList<>();
        edges.forEach((area, edge) -> {
            Geometry hull = new ConvexHull(edge.toArray(Coordinate[]::new), new GeometryFactory()).getConvexHull();
            RoundForm form = new RoundForm(Arrays.stream(hull.buffer(EDGE_PX, 2).getCoordinates())
                    .map(corner -> new Point(corner.x, corner.y))
                    .toList());
            if (areas.area(area) > LEAST_FILLED * hull.getArea()
                    && Math.max(form.box.width(), form.box.height()) < LONGEST * form.widthPx()) {
                forms.add(form);
            }
        });
        return forms;
    }

    Box box() {
        return box;
    }

    double widthPx() {
        return Math.min(box.width(), box.height());
    }

    /** About how far inside the outline a place is; negative outside it. */
    double insetPx(Point place) {
        double across = rows.inset(place.x(), place.y());
        double down = columns.inset(place.y(), place.x());
        return across > 0 && down > 0
                ? across * down / Math.hypot(across, down)
                : -Math.min(Math.abs(across), Math.abs(down));
    }

    /** Where a place on it goes when it turns to the right by an angle in radians. */
    Point yawed(Point place, double angle) {
        return new Point(rows.turned(place.x(), place.y(), angle), place.y());
    }

    /** The same when it nods down. */
    Point pitched(Point place, double angle) {
        return new Point(place.x(), columns.turned(place.y(), place.x(), angle));
    }
}
