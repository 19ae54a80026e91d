package org.pegbar.assist.inbetween.parts;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.pegbar.assist.inbetween.web.Bend;
import org.pegbar.assist.inbetween.web.Hint;
import org.pegbar.assist.inbetween.web.KnotSpring;
import org.pegbar.assist.inbetween.web.LevelMap;
import org.pegbar.assist.inbetween.web.LineWeb;
import org.pegbar.assist.inbetween.web.Triangle;
import org.pegbar.assist.region.Mask;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Point;

/** A drawing as parts that overlap, each with a piece of web to itself. */
public final class PartedDrawing {
    /** With less of its ink in closed outlines than this, a drawing is no puppet. */
    private static final double LEAST_CLOSED = 0.7;

    private static final double CELLS_ACROSS = 300;

    private final WebSplitter splitter;
    private final List<PartSegment> dashes;
    private final int[] partOfTriangle;
    private final List<OutlinedPart> parts;
    private final List<PartContact> contacts;
    private final @Nullable PartContact[][] touching;
    private final PartOrder order;
    private final BitSet outline = new BitSet();
    private final Point[] underneath;
    private final double closed;
    private final double cellPx;
    private final LevelMap map;

    private PartedDrawing(LineWeb whole, OutlineOwnership ownership, ToIntFunction<Point> paint) {
        closed = ownership.closed();
        dashes = ownership.dashes();
        partOfTriangle = ownership.partOfTriangle(dashes);
        splitter = new WebSplitter(
                whole, dashes.stream().mapToInt(PartSegment::part).toArray(), partOfTriangle);
        parts = IntStream.range(0, ownership.count())
                .mapToObj(part -> measure(part, paint))
                .toList();
        contacts = ownership.contacts(parts);
        order = new PartOrder(parts.size(), contacts);
        touching = new PartContact[parts.size()][parts.size()];
        for (PartContact contact : contacts) {
            touching[contact.front()][contact.back()] = contact;
            touching[contact.back()][contact.front()] = contact;
        }
        for (int piece = 0; piece < dashes.size(); piece++) {
            if (dashes.get(piece).sided()) {
                outline.set(web().lines().get(piece).from());
                outline.set(web().lines().get(piece).to());
            }
        }
        underneath = waysUnderneath();
        cellPx = whole.extentPx() / CELLS_ACROSS;
        Bend cells = web().fine().rest().moved(Affine.scale(1 / cellPx, 1 / cellPx));
        map = new LevelMap(cells.bounds());
        map.lay(web().triangles(), cells, triangle -> partOfTriangle[triangle] + 1);
    }

    /** The parts of a drawing whose lines are a mask with its corner at an origin, if it is made of parts. */
    public static Optional<PartedDrawing> of(
            LineWeb web, Mask lines, Point origin, ToIntFunction<Point> paint, OverlapReading reading) {
        OutlineOwnership ownership = new OutlineOwnership(web, lines, origin, reading);
        return ownership.count() < 2 || ownership.closed() < LEAST_CLOSED
                ? Optional.empty()
                : Optional.of(new PartedDrawing(web, ownership, paint));
    }

    /** Its lines and triangles are those of the whole web, in the same order. */
    public LineWeb web() {
        return splitter.web();
    }

    /** The share of its lines that are the outline of some part. */
    public double closed() {
        return closed;
    }

    public int size() {
        return parts.size();
    }

    public int partOf(int knot) {
        return splitter.partOf(knot);
    }

    /** The part, or -1 for the paper between parts. */
    int partOfTriangle(int triangle) {
        return partOfTriangle[triangle];
    }

    /** The part that is seen at a place, or -1. */
    int partAt(double x, double y) {
        return map.at(x / cellPx, y / cellPx) - 1;
    }

    /** For each part, the mean step of those ways that start on its lines, if any do. */
    List<Optional<Point>> steps(List<Hint> ways) {
        Map<Integer, List<Hint>> byPart = ways.stream().collect(Collectors.groupingBy(way -> partNear(way.from())));
        return IntStream.range(0, size())
                .mapToObj(part -> Optional.ofNullable(byPart.get(part))
                        .map(own -> Point.meanOf(own.stream()
                                .map(way -> way.to().minus(way.from()))
                                .toList())))
                .toList();
    }

    /** Those of some hints that start on a part. */
    List<Hint> hintsOn(int part, List<Hint> hints) {
        return hints.stream().filter(hint -> partNear(hint.from()) == part).toList();
    }

    /** The part whose line a place is on, or else the part that it is in, or else the nearest. */
    private int partNear(Point place) {
        PartSegment nearest = PartSegment.nearest(dashes, place);
        int under = partAt(place.x(), place.y());
        return under < 0 || nearest.middle().distanceTo(place) < web().stepPx() ? nearest.part() : under;
    }

    /** One pixel in the direction in which a part goes on under another from a knot; zero if it does not. */
    Point underneath(int knot) {
        return underneath[knot];
    }

    boolean isOutline(int knot) {
        return outline.get(knot);
    }

    /** Where two parts touch, or null. */
    @Nullable
    PartContact contact(int one, int other) {
        return touching[one][other];
    }

    /** How likely two parts are to be jointed. */
    double jointed(int one, int other) {
        PartContact contact = touching[one][other];
        return contact == null ? 0 : contact.joint().likelihood();
    }

    PartOrder order() {
        return order;
    }

    List<OutlinedPart> parts() {
        return parts;
    }

    List<PartSegment> dashes() {
        return dashes;
    }

    List<PartContact> contacts() {
        return contacts;
    }

    private OutlinedPart measure(int part, ToIntFunction<Point> paint) {
        Bend rest = web().fine().rest();
        int colour = IntStream.range(0, partOfTriangle.length)
                .filter(triangle -> partOfTriangle[triangle] == part)
                .mapToObj(triangle -> Triangle.of(web().triangles(), triangle, rest))
                .max(Comparator.comparingDouble(
                        triangle -> Math.abs(triangle.frame().determinant())))
                .map(triangle -> paint.applyAsInt(triangle.middle()))
                .orElse(0);
        return OutlinedPart.of(
                dashes.stream().filter(dash -> dash.part() == part).toList(),
                IntStream.range(0, rest.size())
                        .filter(knot -> partOf(knot) == part)
                        .mapToObj(rest::at)
                        .toList(),
                colour);
    }

    /** A line goes straight on, and a hidden edge goes into the part that hides it. */
    private Point[] waysUnderneath() {
        Bend rest = web().fine().rest();
        Point[] inwards = new Point[rest.size()];
        Arrays.fill(inwards, Point.ZERO);
        dashes.stream()
                .filter(PartSegment::sided)
                .forEach(dash -> inwards[dash.piece().from()] = dash.inwards());
        List<List<KnotSpring>> holds = web().fine().holds();
        IntFunction<List<Integer>> neighbours = knot -> KnotSpring.alongLines(holds.get(knot));
        return IntStream.range(0, rest.size())
                .mapToObj(knot -> {
                    List<Integer> next = neighbours.apply(knot);
                    if (next.size() > 1
                            || holds.get(knot).stream().noneMatch(spring -> spring.kind() == KnotSpring.Kind.JOINT)) {
                        return Point.ZERO;
                    }
                    if (next.isEmpty()) {
                        return inwards[splitter.origin(knot)];
                    }
                    int behind = neighbours.apply(next.getFirst()).stream()
                            .filter(other -> other != knot)
                            .findFirst()
                            .orElse(next.getFirst());
                    return Point.heading(rest.at(knot).minus(rest.at(behind)).degrees());
                })
                .toArray(Point[]::new);
    }
}
