package org.pegbar.cel.match;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.triangulate.DelaunayTriangulationBuilder;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Point;
import org.pegbar.cel.region.Mask;
import org.pegbar.cel.region.Regions;
import org.pegbar.cel.trace.Centrelines;
import org.pegbar.cel.trace.Chains;

/** A drawing's lines as a fine net, with a coarse one of its patches for finding large moves. */
public final class Web {
    private static final int KNOTS = 900;
    private static final int PATCHES = 150;
    private static final int MOST_CHAINS = 4000;

    private final Net fine;
    private final List<Spring> lines;
    private final List<int[]> strokes;
    private final int[] strokeOfKnot;
    private final int[] triangles;
    private final double stepPx;
    private final double extentPx;
    private final Patches patches;

    /** The web of a mask that has its corner at an origin. The mask is not empty. */
    public Web(Mask mask, Point origin) {
        Box bounds = mask.bounds();
        extentPx = Math.max(16, Math.hypot(bounds.width(), bounds.height()));
        List<List<Point>> chains = longest(Centrelines.of(mask, 3));
        double length = chains.stream().mapToInt(List::size).sum();
        stepPx = Math.max(3, Math.max(length / KNOTS, extentPx / 150));
        Map<Point, Integer> knots = new LinkedHashMap<>();
        lines = new ArrayList<>();
        strokes = new ArrayList<>();
        int[] partners = Chains.partners(chains);
        for (int chain = 0; chain < chains.size(); chain++) {
            int firstPiece = lines.size();
            tie(Centrelines.smoothed(chains.get(chain)), origin, knots);
            strokes.add(lines.subList(firstPiece, lines.size()).stream()
                    .flatMapToInt(line -> IntStream.of(line.from(), line.to()))
                    .distinct()
                    .toArray());
            loosen(firstPiece, partners[2 * chain]);
            loosen(lines.size() - 1, partners[2 * chain + 1]);
        }
        if (knots.isEmpty()) {
            knots.put(bounds.centre().plus(origin), 0);
            lines.add(new Spring(0, 0, 0, Spring.Kind.LINE));
            strokes.add(new int[1]);
        }
        Bend rest = new Bend(knots.size());
        knots.forEach((place, knot) -> rest.put(knot, place, 0));
        strokeOfKnot = new int[rest.size()];
        for (int stroke = 0; stroke < strokes.size(); stroke++) {
            for (int knot : strokes.get(stroke)) {
                strokeOfKnot[knot] = stroke;
            }
        }
        triangles = triangulate(knots);
        double[] mass = new double[rest.size()];
        Point[] grain = new Point[rest.size()];
        Arrays.fill(grain, Point.ZERO);
        for (Spring line : lines) {
            Point along = rest.at(line.to()).minus(rest.at(line.from()));
            double span = Math.max(1, along.length());
            Point doubled = new Point(along.x() * along.x() - along.y() * along.y(), 2 * along.x() * along.y());
            for (int knot : new int[] {line.from(), line.to()}) {
                mass[knot] += span;
                grain[knot] = grain[knot].plus(doubled.times(1 / span));
            }
        }
        Arrays.setAll(grain, knot -> grain[knot].times(1 / mass[knot]));
        fine = new Net(rest, Net.overMean(mass), List.of(grain), springs(rest, mask, origin));
        patches = Patches.of(fine, Math.max(length / PATCHES, extentPx / 40) * 0.6);
    }

    /** Another web, enlarged or stretched. */
    Web(Web web, Affine zoom) {
        fine = web.fine.reshaped(zoom);
        lines = web.lines;
        strokes = web.strokes;
        strokeOfKnot = web.strokeOfKnot;
        triangles = web.triangles;
        stepPx = web.stepPx * zoom.magnification();
        extentPx = web.extentPx * zoom.magnification();
        patches = new Patches(web.patches.coarse().reshaped(zoom), web.patches.centres(), web.patches.owners());
    }

    public Net fine() {
        return fine;
    }

    /** The straight pieces of the lines. A dot is a piece from a knot to itself. */
    public List<Spring> lines() {
        return lines;
    }

    /** The knots at the corners of the triangles that cover the drawing, three at a time. */
    public int[] triangles() {
        return triangles;
    }

    /** The usual distance between knots. */
    public double stepPx() {
        return stepPx;
    }

    /** The diagonal of the box round the drawing. */
    public double extentPx() {
        return extentPx;
    }

    /** The knots of each stretch of line from one end or junction to the next. */
    List<int[]> strokes() {
        return strokes;
    }

    int strokeOf(int knot) {
        return strokeOfKnot[knot];
    }

    Patches patches() {
        return patches;
    }

    /** Texture and grain make chains without number, so only the longest are matched. */
    private static List<List<Point>> longest(List<List<Point>> chains) {
        return chains.size() <= MOST_CHAINS
                ? chains
                : chains.stream()
                        .sorted(Comparator.comparingInt(chain -> -chain.size()))
                        .limit(MOST_CHAINS)
                        .toList();
    }

    private void tie(List<Point> chain, Point origin, Map<Point, Integer> knots) {
        int[] corners = Centrelines.corners(chain, Math.max(0.8, stepPx / 10));
        int last = knots.computeIfAbsent(chain.getFirst().plus(origin), _ -> knots.size());
        if (corners.length == 1) {
            lines.add(new Spring(last, last, 0, Spring.Kind.LINE));
        }
        for (int corner = 1; corner < corners.length; corner++) {
            Point from = chain.get(corners[corner - 1]);
            int span = corners[corner] - corners[corner - 1];
            double apart = from.distanceTo(chain.get(corners[corner]));
            int pieces = Math.clamp(Math.round(apart / stepPx), 1, span);
            for (int piece = 1; piece <= pieces; piece++) {
                Point place = chain.get(corners[corner - 1] + span * piece / pieces);
                int knot = knots.computeIfAbsent(place.plus(origin), _ -> knots.size());
                lines.add(new Spring(last, knot, stepPx / Math.max(stepPx / 3, apart / pieces), Spring.Kind.LINE));
                last = knot;
            }
        }
    }

    private void loosen(int piece, int partner) {
        Spring line = lines.get(piece);
        if (partner == Chains.STEM) {
            lines.set(piece, new Spring(line.from(), line.to(), line.stiffness(), Spring.Kind.STEM));
        }
    }

    private static int[] triangulate(Map<Point, Integer> knots) {
        DelaunayTriangulationBuilder builder = new DelaunayTriangulationBuilder();
        builder.setSites(knots.keySet().stream()
                .map(knot -> new Coordinate(knot.x(), knot.y()))
                .toList());
        IntStream.Builder corners = IntStream.builder();
        if (knots.size() >= 3) {
            for (Object triangle : builder.getSubdivision().getTriangleCoordinates(false)) {
                Arrays.stream((Coordinate[]) triangle, 0, 3)
                        .forEach(corner ->
                                corners.add(Objects.requireNonNull(knots.get(new Point(corner.x, corner.y)))));
            }
        }
        return corners.build().toArray();
    }

    /** The lines, and the sides of the triangles: firm across an enclosed area, and slack across open paper. */
    private List<Spring> springs(Bend rest, Mask mask, Point origin) {
        Regions areas = new Regions(mask.grown().grown().inverse());
        List<Spring> springs = new ArrayList<>();
        Set<Long> joined = new HashSet<>();
        lines.stream()
                .filter(line -> line.from() != line.to() && joined.add(pair(line.from(), line.to())))
                .forEach(springs::add);
        for (int corner = 0; corner < triangles.length; corner++) {
            int from = triangles[corner];
            int to = triangles[corner % 3 == 2 ? corner - 2 : corner + 1];
            if (joined.add(pair(from, to))) {
                Point middle = rest.at(from).towards(rest.at(to), 0.5).minus(origin);
                int area = areas.at((int) middle.x(), (int) middle.y());
                double apart = rest.at(from).distanceTo(rest.at(to));
                double firmness = area != Regions.NONE && areas.touchesEdge(area) ? 0.1 : 0.5;
                double far = apart / (0.1 * extentPx);
                springs.add(new Spring(
                        from, to, firmness * stepPx / Math.max(stepPx, apart) / (1 + far * far), Spring.Kind.PAPER));
            }
        }
        return springs;
    }

    static long pair(int one, int other) {
        return (long) Math.min(one, other) * 1_000_003 + Math.max(one, other);
    }
}
