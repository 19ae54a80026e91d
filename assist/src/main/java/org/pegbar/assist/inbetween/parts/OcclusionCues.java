package org.pegbar.assist.inbetween.parts;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.pegbar.assist.inbetween.web.Bend;
import org.pegbar.assist.inbetween.web.KnotSpring;
import org.pegbar.assist.inbetween.web.LineWeb;
import org.pegbar.cel.Point;
import org.pegbar.cel.brush.Touch;
import org.pegbar.cel.vector.MeasuredPath;

/**
 * Which areas lie in front of which. An outline curves round the part that it belongs to, and runs smoothly past the
 * lines that go behind it. A limb in front shows both of its sides, which are parallel, where one behind shows a wedge.
 */
final class OcclusionCues {
    private static final double WORTH_OF_CURVING = 1.2;

    /** The sine of the angle within which two sides are parallel. */
    private static final double PARALLEL = 0.1;

    /** A side that is a smaller share of the extent counts for less. */
    private static final double LONG_SIDE = 0.15;

    /** {@code sign} is 1 where a border starts and -1 where it ends. */
    private record End(AreaBorder border, int sign, double heading) {}

    private final OverlapReading reading;
    private final double[][] leads;

    OcclusionCues(LineWeb web, List<AreaBorder> borders, int areas, OverlapReading reading) {
        this.reading = reading;
        leads = new double[areas][areas];
        Map<Integer, List<End>> junctions = new TreeMap<>();
        for (AreaBorder border : borders) {
            List<Integer> knots = border.knots();
            List<Point> path = knots.stream().map(web.fine().rest()::at).toList();
            vote(border, WORTH_OF_CURVING * Math.clamp(curving(path), -Math.PI, Math.PI));
            junctions
                    .computeIfAbsent(knots.getFirst(), _ -> new ArrayList<>())
                    .add(new End(border, 1, heading(path, web.stepPx())));
            junctions
                    .computeIfAbsent(knots.getLast(), _ -> new ArrayList<>())
                    .add(new End(border, -1, heading(path.reversed(), web.stepPx())));
        }
        junctions.values().stream().filter(ends -> ends.size() > 2).forEach(this::vote);
        Bend rest = web.fine().rest();
        borders.stream()
                .filter(border -> border.divides() && reading.worthOfParallels() > 0)
                .forEach(border -> vote(
                        border,
                        reading.worthOfParallels()
                                * (parallelPx(border, 1, borders, rest) - parallelPx(border, -1, borders, rest))
                                / Math.max(border.lengthPx(), LONG_SIDE * web.extentPx())));
    }

    /** How much of a border has a parallel one across the area on its right hand, or for -1 on its left. */
    private static double parallelPx(AreaBorder border, int hand, List<AreaBorder> borders, Bend rest) {
        int area = hand > 0 ? border.right() : border.left();
        List<KnotSpring> round = borders.stream()
                .filter(other -> other.right() == area || other.left() == area)
                .flatMap(other -> other.pieces().stream())
                .toList();
        return border.pieces().stream()
                .filter(piece -> round.stream().anyMatch(other -> liesAcross(piece, hand, other, rest)))
                .mapToDouble(piece -> rest.along(piece).length())
                .sum();
    }

    private static boolean liesAcross(KnotSpring piece, int hand, KnotSpring other, Bend rest) {
        Point along = rest.along(piece);
        Point theirs = rest.along(other);
        Point away = rest.at(other.from()).minus(rest.at(piece.from()));
        return Math.abs(along.cross(theirs)) < PARALLEL * along.length() * theirs.length()
                && hand * along.cross(away) > 2 * Math.abs(along.dot(away));
    }

    /** How surely one area is in front of another that it touches; negative if it is behind. */
    double lead(int one, int other) {
        return leads[one][other];
    }

    /** The area whose outline a border is, or a negative number. */
    int owner(AreaBorder border) {
        if (!border.divides()) {
            return Math.max(border.right(), border.left());
        }
        return lead(border.right(), border.left()) >= 0 ? border.right() : border.left();
    }

    private void vote(List<End> junction) {
        List<End> ends = junction.stream()
                .sorted(Comparator.comparingDouble(End::heading))
                .toList();
        for (int i = 0; i < ends.size(); i++) {
            End end = ends.get(i);
            End next = ends.get((i + 1) % ends.size());
            double corner = next.heading() - end.heading() + (i + 1 == ends.size() ? 2 * Math.PI : 0);
            double smoothness = reading.smoothness(corner);
            vote(end.border(), end.sign() * smoothness);
            vote(next.border(), -next.sign() * smoothness);
        }
    }

    private void vote(AreaBorder border, double forRight) {
        if (border.divides()) {
            leads[border.right()][border.left()] += forRight;
            leads[border.left()][border.right()] -= forRight;
        }
    }

    /** How far a path turns to the right, without the hooks at its ends. */
    private static double curving(List<Point> path) {
        double sum = 0;
        for (int i = 2; i < path.size() - 2; i++) {
            Point before = path.get(i).minus(path.get(i - 1));
            Point after = path.get(i + 1).minus(path.get(i));
            sum += Math.atan2(before.cross(after), before.dot(after));
        }
        return sum;
    }

    private double heading(List<Point> path, double stepPx) {
        return reading.heading(MeasuredPath.of(path.stream().map(Touch::of).toList()), stepPx);
    }
}
