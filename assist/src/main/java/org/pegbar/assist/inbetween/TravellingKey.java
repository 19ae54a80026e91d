package org.pegbar.assist.inbetween;

import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pegbar.assist.inbetween.paths.KnotMesh;
import org.pegbar.assist.inbetween.paths.KnotPaths;
import org.pegbar.assist.inbetween.paths.Lifetimes;
import org.pegbar.assist.inbetween.web.Bend;
import org.pegbar.assist.inbetween.web.LevelMap;
import org.pegbar.cel.Box;
import org.pegbar.cel.Point;

/**
 * A key on its way.
 *
 * @param nearer whether it leads, and so shows all that is left of it
 */
record TravellingKey(CutKey key, KnotPaths journey, PosedKnots.Side pose, boolean nearer) {
    /** How far a part is drawn out to reach one that hides the rest of it, as a share of the drawing's extent. */
    private static final double LONGEST_TUCK = 0.04;

    private static final double LONGEST_TUCK_ASIDE = 0.015;

    Bend bend() {
        return pose.bend();
    }

    /** Positive at the knots that are seen. */
    double life(int knot) {
        Lifetimes lifetimes = journey.lifetimes();
        return nearer ? lifetimes.staying(knot, pose.gone()[knot]) : lifetimes.arriving(knot, pose.gone()[knot]);
    }

    Box bounds() {
        return bounds(1);
    }

    /** With room for lines that are so many times wider. */
    Box bounds(double weight) {
        return bend().bounds()
                .grown((int) (Math.max(1.5, weight) * key.ribbons().reachPx()) + 2);
    }

    /** A piece of the key's lines, between the knots that travel. */
    KnotMesh.Piece line(int piece) {
        return journey.mesh().piece(piece);
    }

    int levelOf(int knot) {
        return journey.parts().map(stack -> stack.levelOf(knot, nearer)).orElse(0);
    }

    int levelOfTriangle(int triangle) {
        return journey.parts()
                .map(stack -> stack.levelOfTriangle(triangle, nearer))
                .orElse(0);
    }

    /** Whether a triangle is there: one whose lines have not all grown yet would hide things behind nothing. */
    boolean isSolid(int triangle) {
        return corners(triangle).allMatch(knot -> !journey.lifetimes().vanishes(knot) || life(knot) > 0);
    }

    /** Whether a triangle touches a line that is seen. One that does not would cut other lines short of the nearer key's. */
    boolean isOutlined(int triangle) {
        return isSolid(triangle) && corners(triangle).anyMatch(knot -> life(knot) > 0);
    }

    private Stream<Point> steps(Point way, double reach) {
        return IntStream.range(0, (int) (reach * journey.mesh().extentPx())).mapToObj(way::times);
    }

    private IntStream corners(int triangle) {
        return Arrays.stream(journey.mesh().triangles(), 3 * triangle, 3 * triangle + 3);
    }

    /** Draws out the edges that both keys hide until they are hidden here too, so that no join opens. */
    void tuckUnder(LevelMap cover) {
        journey.parts()
                .ifPresent(stack -> stack.buried().forEach(edge -> {
                    int knot = edge.knot();
                    Point way = Bend.turned(edge.way(), bend().turn()[knot]);
                    Stream.concat(
                                    steps(way, LONGEST_TUCK),
                                    Stream.of(-0.8, 0.8, -1.6, 1.6)
                                            .flatMap(angle -> steps(Bend.turned(way, angle), LONGEST_TUCK_ASIDE)))
                            .map(bend().at(knot)::plus)
                            .filter(place -> cover.at(place) > stack.levelOf(knot, nearer))
                            .findFirst()
                            .ifPresent(place -> bend().put(knot, place, bend().turn()[knot]));
                }));
    }
}
