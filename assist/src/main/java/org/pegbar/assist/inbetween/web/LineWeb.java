package org.pegbar.assist.inbetween.web;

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
import org.pegbar.assist.lines.Centrelines;
import org.pegbar.assist.lines.ChainJoining;
import org.pegbar.assist.region.Mask;
import org.pegbar.assist.region.Regions;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.vector.Polylines;

/** A drawing's lines as a fine net, with a coarse one of its patches for finding large moves. */
public final class LineWeb {
    private static final int KNOTS = 900;
    private static final int PATCHES = 150;
    private static final int MOST_CHAINS = 4000;

    private final SpringNet fine;
    private final List<KnotSpring> lines;
    private final int[] lineEnds;
    private final int[] origins;
    private final int[] strokeStarts;

    private final List<int[]> strokes;
    private final int[] strokeOfKnot;
    private final int[] triangles;
    private final double stepPx;
    private final double extentPx;
    private final WebPatches patches;

    /** The web of some ink, whose body is a mask that is not empty. Both have their corner at an origin. */
    public LineWeb(Mask mask, Raster ink, Point origin) {
        Box bounds = mask.bounds();
        extentPx = Math.max(16, Math.hypot(bounds.width(), bounds.height()));
        List<List<Point>> chains = longest(Centrelines.of(mask));
        double length = chains.stream().mapToInt(List::size).sum();
        stepPx = Math.max(3, Math.max(length / KNOTS, extentPx / 150));
        Map<Point, Integer> knots = new LinkedHashMap<>();
        lines = new ArrayList<>();
        strokes = new ArrayList<>();
        IntStream.Builder starts = IntStream.builder().add(0);
        int[] partners = ChainJoining.partners(chains);
        for (int chain = 0; chain < chains.size(); chain++) {
            int firstPiece = lines.size();
            tie(Centrelines.centred(Centrelines.smoothed(chains.get(chain)), ink), origin, knots);
            strokes.add(lines.subList(firstPiece, lines.size()).stream()
                    .flatMapToInt(line -> IntStream.of(line.from(), line.to()))
                    .distinct()
                    .toArray());
            loosen(firstPiece, partners[2 * chain]);
            loosen(lines.size() - 1, partners[2 * chain + 1]);
            starts.add(lines.size());
        }
        strokeStarts = starts.build().toArray();
        if (knots.isEmpty()) {
            knots.put(bounds.centre().plus(origin), 0);
            lines.add(new KnotSpring(0, 0, 0, KnotSpring.Kind.LINE));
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
        origins = IntStream.range(0, rest.size()).toArray();
        lineEnds = ends(lines);
        triangles = triangulate(knots);
        fine = SpringNet.of(rest, lines, springs(rest, mask, origin));
        patches = WebPatches.of(fine, Math.max(length / PATCHES, extentPx / 40) * 0.6);
    }

    /** Another web, enlarged or stretched. */
    public LineWeb(LineWeb web, Affine zoom) {
        fine = web.fine.reshaped(zoom);
        lines = web.lines;
        lineEnds = web.lineEnds;
        origins = web.origins;
        strokeStarts = web.strokeStarts;
        strokes = web.strokes;
        strokeOfKnot = web.strokeOfKnot;
        triangles = web.triangles;
        stepPx = web.stepPx * zoom.magnification();
        extentPx = web.extentPx * zoom.magnification();
        patches = new WebPatches(web.patches.coarse().reshaped(zoom), web.patches.centres(), web.patches.owners());
    }

    /**
     * Another web with more knots in the same places, tied differently.
     *
     * @param origins the knot of that web at which each of this one lies; its own knots come first
     * @param lines its pieces, in their order
     */
    public LineWeb(LineWeb web, int[] origins, List<KnotSpring> lines, int[] triangles, List<KnotSpring> springs) {
        this.origins = origins;
        this.lines = lines;
        lineEnds = ends(lines);
        this.triangles = triangles;
        fine = SpringNet.of(web.fine.rest().only(origins), lines, springs);
        strokeStarts = web.strokeStarts;
        strokes = web.strokes;
        strokeOfKnot = Arrays.stream(origins).map(web::strokeOf).toArray();
        stepPx = web.stepPx;
        extentPx = web.extentPx;
        patches = new WebPatches(
                web.patches.coarse(),
                web.patches.centres(),
                Arrays.stream(origins).map(knot -> web.patches.owners()[knot]).toArray());
    }

    public SpringNet fine() {
        return fine;
    }

    /** The straight pieces of the lines. A dot is a piece from a knot to itself. */
    public List<KnotSpring> lines() {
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
    public List<int[]> strokes() {
        return strokes;
    }

    /** The same strokes as runs of the {@link #lines}. */
    public List<List<KnotSpring>> runs() {
        return IntStream.range(1, strokeStarts.length)
                .mapToObj(next -> lines.subList(strokeStarts[next - 1], strokeStarts[next]))
                .toList();
    }

    public int strokeOf(int knot) {
        return strokeOfKnot[knot];
    }

    public WebPatches patches() {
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
        int[] corners = Polylines.corners(chain, Math.max(0.8, stepPx / 10));
        int last = knots.computeIfAbsent(chain.getFirst().plus(origin), _ -> knots.size());
        if (corners.length == 1) {
            lines.add(new KnotSpring(last, last, 0, KnotSpring.Kind.LINE));
        }
        for (int corner = 1; corner < corners.length; corner++) {
            Point from = chain.get(corners[corner - 1]);
            int span = corners[corner] - corners[corner - 1];
            double apart = from.distanceTo(chain.get(corners[corner]));
            int pieces = Math.clamp(Math.round(apart / stepPx), 1, span);
            for (int piece = 1; piece <= pieces; piece++) {
                Point place = chain.get(corners[corner - 1] + span * piece / pieces);
                int knot = knots.computeIfAbsent(place.plus(origin), _ -> knots.size());
                lines.add(new KnotSpring(
                        last, knot, stepPx / Math.max(stepPx / 3, apart / pieces), KnotSpring.Kind.LINE));
                last = knot;
            }
        }
    }

    private void loosen(int piece, int partner) {
        KnotSpring line = lines.get(piece);
        if (partner == ChainJoining.STEM) {
            lines.set(piece, new KnotSpring(line.from(), line.to(), line.stiffness(), KnotSpring.Kind.STEM));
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
    private List<KnotSpring> springs(Bend rest, Mask mask, Point origin) {
        Regions areas = new Regions(mask.grown().grown().inverse());
        List<KnotSpring> springs = new ArrayList<>();
        Set<Long> joined = new HashSet<>();
        lines.stream()
                .filter(line -> line.from() != line.to() && joined.add(pair(line.from(), line.to())))
                .forEach(springs::add);
        for (int corner = 0; corner < triangles.length; corner++) {
            int from = triangles[corner];
            int to = triangles[Triangle.nextCorner(corner)];
            if (joined.add(pair(from, to))) {
                Point middle = rest.at(from).towards(rest.at(to), 0.5).minus(origin);
                int area = areas.at((int) middle.x(), (int) middle.y());
                double apart = rest.at(from).distanceTo(rest.at(to));
                double firmness = area != Regions.NONE && areas.touchesEdge(area) ? 0.1 : 0.5;
                double far = apart / (0.1 * extentPx);
                springs.add(new KnotSpring(
                        from,
                        to,
                        firmness * stepPx / Math.max(stepPx, apart) / (1 + far * far),
                        KnotSpring.Kind.PAPER));
            }
        }
        return springs;
    }

    /** A key for two knots, which is the same in either order. */
    public static long pair(int one, int other) {
        return (long) Math.min(one, other) * 1_000_003 + Math.max(one, other);
    }

    /** Where each stroke's pieces start among the {@link #lines}, and where the last one's end. */
    public int[] strokeStarts() {
        return strokeStarts;
    }

    /** For each knot, the first knot in the same place. */
    public int[] origins() {
        return origins;
    }

    /** The two knots of each of the {@link #lines}. */
    public int[] lineEnds() {
        return lineEnds;
    }

    private static int[] ends(List<KnotSpring> lines) {
        return lines.stream()
                .flatMapToInt(line -> IntStream.of(line.from(), line.to()))
                .toArray();
    }
}
