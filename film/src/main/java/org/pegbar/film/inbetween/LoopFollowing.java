package org.pegbar.film.inbetween;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pegbar.assist.subject.Hull;
import org.pegbar.cel.Point;
import org.pegbar.cel.vector.Polylines;

/** Keeps a part's loop round its ink. A loop is drawn clear of the ink, so an edit that moves the one may miss the other. */
final class LoopFollowing {
    /** A selection may leave a few pixels at the edge of a line behind. */
    private static final double MOST_LEFT_OUT = 0.02;

    private static final int PLACES_ROUND = 64;
    private static final double MARGIN_PX = 4;

    private LoopFollowing() {}

    /** The loop after a move of its drawing, given places on the lines that it went round. */
    static List<Point> moved(List<Point> loop, List<Point> ink, UnaryOperator<Point> move) {
        List<Point> landed = ink.stream().map(move).toList();
        if (!ink.isEmpty() && landed.equals(ink)) {
            return loop;
        }
        List<Point> carried = loop.stream().map(move).toList();
        if (goesRound(carried, landed)) {
            return carried;
        }
        List<Point> closed =
                Stream.concat(loop.stream(), Stream.of(loop.getFirst())).toList();
        List<Point> led = Polylines.evenly(closed, PLACES_ROUND).stream()
                .map(place -> {
                    Point leader = Collections.min(ink, Comparator.comparingDouble(place::distanceTo));
                    return place.plus(move.apply(leader).minus(leader));
                })
                .toList();
        return goesRound(led, landed) ? led : hull(landed);
    }

    private static boolean goesRound(List<Point> loop, List<Point> places) {
        return places.stream().filter(Polylines.inside(loop).negate()).count() <= MOST_LEFT_OUT * places.size();
    }

    private static List<Point> hull(List<Point> places) {
        return Hull.around(places.stream()
                        .flatMap(place -> IntStream.range(0, 4)
                                .mapToObj(side ->
                                        place.plus(Point.heading(45 + 90 * side).times(MARGIN_PX))))
                        .toList())
                .corners();
    }
}
