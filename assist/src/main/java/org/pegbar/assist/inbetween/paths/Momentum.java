package org.pegbar.assist.inbetween.paths;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.pegbar.assist.inbetween.web.Bend;
import org.pegbar.assist.inbetween.web.Hint;
import org.pegbar.cel.Point;

/**
 * What the legs on either side say about a move: things tend to go on as they were going.
 *
 * @param ofFirst some places on the first key, each with where it would come to in the last
 * @param ofLast some places on the last key, each with where it would have been in the first
 */
public record Momentum(List<Hint> ofFirst, List<Hint> ofLast) {
    /** That of a move with no neighbours. */
    public static final Momentum NONE = new Momentum(List.of(), List.of());

    private static final int SAMPLES = 80;

    /** What it counts for that something stops or turns back, as at an extreme, beside the step that was expected of it. */
    private static final double TURNING_BACK = 0.4;

    /** Places within this share of the extent of a doubt say nothing. */
    private static final double NEAR_A_DOUBT = 0.05;

    public Momentum {
        ofFirst = List.copyOf(ofFirst);
        ofLast = List.copyOf(ofLast);
    }

    /**
     * How unlikely a move is, as a length. However far from what was expected, it is little less likely than with no neighbours.
     *
     * @param plainPx how unlikely it would be then
     */
    public static double surprisePx(Point move, Point expected, double plainPx) {
        return Math.min(move.distanceTo(expected), plainPx + TURNING_BACK * expected.length());
    }

    public Momentum reversed() {
        return new Momentum(/* ofFirst= */ ofLast, /* ofLast= */ ofFirst);
    }

    /** With the places on each key moved. */
    public Momentum moved(UnaryOperator<Point> first, UnaryOperator<Point> last) {
        return new Momentum(
                ofFirst.stream()
                        .map(way -> new Hint(first.apply(way.from()), last.apply(way.to())))
                        .toList(),
                ofLast.stream()
                        .map(way -> new Hint(last.apply(way.from()), first.apply(way.to())))
                        .toList());
    }

    /**
     * Some places on a key, each with where it would be on the far side of that key from the other.
     *
     * @param ofFirst whether that key is the match's first
     * @param times how long they go on for, over the time between the match's keys
     */
    public static List<Hint> beyond(Match match, boolean ofFirst, double times) {
        KnotPaths paths = ofFirst ? match.forth() : match.back();
        Velocities velocities = Velocities.of(paths);
        Bend rest = paths.mesh().rest();
        double nearPx = NEAR_A_DOUBT * paths.mesh().extentPx();
        return IntStream.iterate(0, knot -> knot < rest.size(), knot -> knot + Math.ceilDiv(rest.size(), SAMPLES))
                .mapToObj(knot -> new Hint(
                        rest.at(knot).rounded(1),
                        rest.at(knot)
                                .minus(velocities.steps().get(knot).times(times))
                                .rounded(1)))
                .filter(way -> match.doubts().stream()
                        .allMatch(doubt -> way.from().distanceTo(ofFirst ? doubt.from() : doubt.to()) > nearPx))
                .toList();
    }
}
