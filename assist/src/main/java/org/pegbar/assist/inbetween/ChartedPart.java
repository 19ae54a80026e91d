package org.pegbar.assist.inbetween;

import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pegbar.assist.inbetween.paths.KnotMesh;
import org.pegbar.assist.inbetween.paths.KnotPaths;
import org.pegbar.assist.inbetween.paths.Match;
import org.pegbar.assist.inbetween.web.Bend;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Point;
import org.pegbar.cel.vector.Polylines;

/** The knots of both keys that an outline picks out, which are taken from another moment than the rest. */
final class ChartedPart {
    /** How far a part that hangs from the rest swings towards where its own chart would have it. */
    private static final double TRAILING = 0.5;

    /** How far from a join the part bends to keep it closed, as a share of the drawing's extent. */
    private static final double JOIN_REACH = 0.05;

    private final Match match;
    private final BitSet first;
    private final BitSet last;

    ChartedPart(PartShare part, Match match) {
        this.match = match;
        Predicate<Point> outline = Polylines.inside(part.outline());
        first = within(outline, match.forth(), part.onLast());
        last = within(outline, match.back(), !part.onLast());
    }

    boolean isEmpty() {
        return first.isEmpty() && last.isEmpty();
    }

    /** Puts the part as it is in some poses into others, still joined to what it hangs from. */
    void graft(PosedKnots own, PosedKnots whole) {
        int[] joins = joins(match.forth(), first);
        Affine hang = joins.length == 0
                ? Affine.IDENTITY
                : hang(joins, own.first().bend(), whole.first().bend());
        graft(match.forth(), first, hang, own.first(), whole.first());
        graft(match.back(), last, hang, own.last(), whole.last());
    }

    private Affine hang(int[] joins, Bend own, Bend whole) {
        Point from = own.centreOf(joins);
        Point to = whole.centreOf(joins);
        Point middle = own.centreOf(first.stream().toArray());
        Point reach = middle.minus(from);
        // A part that is held all round has its middle among its joins, and cannot swing.
        double spreadPx = Arrays.stream(joins)
                .mapToDouble(knot -> own.at(knot).distanceTo(from))
                .average()
                .orElseThrow();
        double freedom = Math.clamp(reach.length() / (spreadPx + 1) - 1, 0, 1);
        double swing = Math.atan2(reach.cross(middle.minus(to)), Math.abs(reach.dot(middle.minus(to))));
        return Affine.turn(Math.toDegrees(TRAILING * freedom * swing))
                .about(from)
                .then(Affine.shift(to.minus(from)));
    }

    private static void graft(KnotPaths paths, BitSet knots, Affine hang, PosedKnots.Side own, PosedKnots.Side whole) {
        Bend rest = paths.mesh().rest();
        Map<Point, Point> gaps = new LinkedHashMap<>();
        for (int join : joins(paths, knots)) {
            gaps.put(
                    rest.at(join),
                    whole.bend().at(join).minus(hang.apply(own.bend().at(join))));
        }
        double reachPx = JOIN_REACH * paths.mesh().extentPx();
        double swing = Math.atan2(hang.yx(), hang.xx());
        knots.stream().forEach(knot -> {
            Point mend = mend(gaps, rest.at(knot), reachPx);
            whole.bend()
                    .put(
                            knot,
                            hang.apply(own.bend().at(knot)).plus(mend),
                            own.bend().turn()[knot] + swing);
            whole.gone()[knot] = own.gone()[knot];
        });
    }

    /** The gaps of the nearest joins, by Shepard's weights, dying away with the distance from them. */
    private static Point mend(Map<Point, Point> gaps, Point place, double reachPx) {
        Point sum = Point.ZERO;
        double weights = 1;
        for (Map.Entry<Point, Point> gap : gaps.entrySet()) {
            double weight = Math.pow(reachPx / (gap.getKey().distanceTo(place) + 0.5), 3);
            sum = sum.plus(gap.getValue().times(weight));
            weights += weight;
        }
        return sum.times(1 / weights);
    }

    /** The part's knots that are on a line with the rest, or that stay with another part's in both keys. */
    private static int[] joins(KnotPaths paths, BitSet knots) {
        KnotMesh mesh = paths.mesh();
        Stream<KnotMesh.Piece> lines =
                IntStream.range(0, mesh.lineEnds().length / 2).mapToObj(mesh::piece);
        Stream<KnotMesh.Piece> hinges = IntStream.range(0, mesh.origins().length)
                .mapToObj(knot -> new KnotMesh.Piece(knot, mesh.origins()[knot]))
                .filter(pair ->
                        paths.end().at(pair.from()).distanceTo(paths.end().at(pair.to()))
                                < JOIN_REACH * mesh.extentPx());
        return Stream.concat(lines, hinges)
                .filter(pair -> knots.get(pair.from()) != knots.get(pair.to()))
                .mapToInt(pair -> knots.get(pair.from()) ? pair.from() : pair.to())
                .distinct()
                .toArray();
    }

    /** Stiff parts are taken whole or left, so that an outline need not keep clear of what lies behind. */
    private static BitSet within(Predicate<Point> outline, KnotPaths paths, boolean atEnd) {
        Bend places = atEnd ? paths.end() : paths.mesh().rest();
        IntPredicate inside = knot -> outline.test(places.at(knot));
        BitSet knots = new BitSet();
        paths.parts().ifPresent(stack -> {
            int[] votes = new int[stack.parts().size()];
            IntStream.range(0, places.size())
                    .forEach(knot -> votes[stack.partOfKnot()[knot]] += inside.test(knot) ? 1 : -1);
            IntStream.range(0, places.size())
                    .filter(knot -> votes[stack.partOfKnot()[knot]] > 0)
                    .forEach(knots::set);
        });
        if (knots.isEmpty()) {
            IntStream.range(0, places.size()).filter(inside).forEach(knots::set);
        }
        return knots;
    }
}
