package org.pegbar.assist.inbetween.parts;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pegbar.assist.inbetween.web.Bend;
import org.pegbar.assist.inbetween.web.LineWeb;
import org.pegbar.assist.inbetween.web.Triangle;
import org.pegbar.assist.region.Mask;
import org.pegbar.cel.Point;

/** Shares a drawing's lines and triangles out among the areas that are solid parts, and not holes or scraps. */
final class OutlineOwnership {
    /** An inner area with a smaller share of its border to its name is a gap between the parts round it. */
    private static final double LEAST_OWN = 0.35;

    /** The sine of the slightest angle at which a limb runs into an outline, and not along it. */
    private static final double LEAST_ENTERING = 0.3;

    private final LineWeb web;
    private final EnclosedAreas areas;
    private final List<AreaBorder> borders;
    private final OcclusionCues overlaps;
    private final int[] partOfArea;
    private final int count;

    OutlineOwnership(LineWeb web, Mask lines, Point origin, OverlapReading reading) {
        this.web = web;
        areas = new EnclosedAreas(lines, origin, web.extentPx());
        borders = web.runs().stream()
                .map(run -> AreaBorder.of(run, web.fine().rest(), areas))
                .toList();
        overlaps = new OcclusionCues(web, borders, areas.count(), reading);
        partOfArea = new int[areas.count()];
        int solid = 0;
        for (int area = 0; area < partOfArea.length; area++) {
            partOfArea[area] = isSolid(area) ? solid++ : -1;
        }
        count = solid;
    }

    int count() {
        return count;
    }

    /** The share of the ink that is the outline of some part. */
    double closed() {
        return lengthPx(border -> border.right() != border.left() && owner(border) >= 0)
                / Math.max(1, lengthPx(_ -> true));
    }

    /** A dash for each of the web's lines. A line on open paper goes with the nearest part. */
    List<PartSegment> dashes() {
        Bend rest = web.fine().rest();
        List<PartSegment> owned = borders.stream()
                .filter(border -> owner(border) >= 0)
                .flatMap(border -> dashes(border, owner(border)))
                .toList();
        return borders.stream()
                .flatMap(border -> dashes(
                        border,
                        owner(border) >= 0
                                ? owner(border)
                                : PartSegment.nearest(
                                                owned,
                                                rest.at(border.pieces()
                                                        .getFirst()
                                                        .from()))
                                        .part()))
                .toList();
    }

    /** The part of each triangle, or -1. A scrap goes with the nearest line. */
    int[] partOfTriangle(List<PartSegment> dashes) {
        return IntStream.range(0, web.triangles().length / 3)
                .map(number -> {
                    Triangle triangle =
                            Triangle.of(web.triangles(), number, web.fine().rest());
                    int area = areas.under(triangle);
                    return area == EnclosedAreas.SCRAP
                            ? PartSegment.nearest(dashes, triangle.middle()).part()
                            : part(area);
                })
                .toArray();
    }

    /** The hinges of a contact are spread along it, both on the line and half the front part's width inside it. */
    List<PartContact> contacts(List<OutlinedPart> parts) {
        Map<List<Integer>, List<AreaBorder>> shared = new LinkedHashMap<>();
        for (AreaBorder border : borders) {
            if (border.divides() && part(border.right()) >= 0 && part(border.left()) >= 0) {
                int front = overlaps.owner(border);
                shared.computeIfAbsent(List.of(front, border.right() + border.left() - front), _ -> new ArrayList<>())
                        .add(border);
            }
        }
        List<PartContact> contacts = new ArrayList<>();
        shared.forEach((pair, between) -> {
            int front = part(pair.getFirst());
            int back = part(pair.getLast());
            List<PartSegment> edge =
                    between.stream().flatMap(border -> dashes(border, front)).toList();
            double insetPx =
                    Math.min(parts.get(front).halfWidthPx(), parts.get(back).halfWidthPx());
            int places = Math.min(5, edge.size());
            List<Point> hinges = IntStream.range(0, places)
                    .mapToObj(i -> edge.get((2 * i + 1) * edge.size() / (2 * places)))
                    .flatMap(dash -> Stream.of(
                            dash.middle(), dash.middle().plus(dash.inwards().times(insetPx))))
                    .toList();
            contacts.add(new PartContact(
                    front,
                    back,
                    hinges,
                    Stream.concat(hinges.stream(), hiddenHinges(edge, parts.get(front), parts.get(back)))
                            .toList(),
                    overlaps.lead(pair.getFirst(), pair.getLast()),
                    LikelyJoint.of(edge, parts.get(front), parts.get(back))));
        });
        return contacts;
    }

    /** A limb that runs into the side of a wider part goes on behind it, to as far as that one's middle. */
    private static Stream<Point> hiddenHinges(List<PartSegment> edge, OutlinedPart front, OutlinedPart back) {
        PartSegment middle = edge.get(edge.size() / 2);
        double entering = back.axis().dot(middle.inwards());
        return Stream.of(0.6, 1.1)
                .filter(_ -> Math.abs(entering) > LEAST_ENTERING && front.halfWidthPx() > back.halfWidthPx())
                .map(depth ->
                        middle.middle().plus(back.axis().times(Math.copySign(depth * front.halfWidthPx(), entering))));
    }

    private Stream<PartSegment> dashes(AreaBorder border, int part) {
        Bend rest = web.fine().rest();
        boolean sided = (part(border.right()) == part) != (part(border.left()) == part);
        return border.pieces().stream().map(piece -> {
            Point along = rest.along(piece);
            Point middle = rest.at(piece.from()).plus(along.times(0.5));
            Point inwards = AreaBorder.rightOf(along).times(part(border.right()) == part ? 1 : -1);
            return new PartSegment(
                    middle.x(), middle.y(), inwards.x(), inwards.y(), along.length(), sided, part, piece);
        });
    }

    private boolean isSolid(int area) {
        Predicate<AreaBorder> round = border -> border.right() == area || border.left() == area;
        boolean onOpenPaper = lengthPx(round.and(
                        border -> border.right() == EnclosedAreas.PAPER || border.left() == EnclosedAreas.PAPER))
                > 0;
        return lengthPx(border -> overlaps.owner(border) == area)
                > Math.max(2 * web.stepPx(), onOpenPaper ? 0 : LEAST_OWN * lengthPx(round));
    }

    private int owner(AreaBorder border) {
        int front = part(overlaps.owner(border));
        return front >= 0 ? front : Math.max(part(border.right()), part(border.left()));
    }

    private int part(int area) {
        return area < 0 ? -1 : partOfArea[area];
    }

    private double lengthPx(Predicate<AreaBorder> chosen) {
        return borders.stream().filter(chosen).mapToDouble(AreaBorder::lengthPx).sum();
    }
}
