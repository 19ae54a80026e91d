package org.pegbar.assist.inbetween.paths;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.pegbar.assist.inbetween.web.Bend;
import org.pegbar.assist.inbetween.web.Hint;

/**
 * All that matching two keys decided.
 *
 * @param forth the way of the first key's knots to the last key
 * @param back the way of the last key's knots to the first
 * @param handover the share of the way, about the middle, over which one key's lines give way to the other's. With
 *     none, they change over at once.
 * @param doubts where the matcher is unsure, each as a place in the first key and the place in the last that it was taken for
 */
public record Match(KnotPaths forth, KnotPaths back, Optional<Double> handover, List<Hint> doubts) {
    /** As shares of the drawing's extent, and of its knots. */
    private static final double ELSEWHERE = 0.05;

    private static final double A_PART = 0.05;

    public Match {
        doubts = List.copyOf(doubts);
    }

    /** Whether it sends some part of the first key somewhere else than another match of the same keys does, with no more doubts. */
    public boolean corrects(Match other) {
        Bend rest = forth.mesh().rest();
        long elsewhere = IntStream.range(0, rest.size())
                .filter(knot -> forth.end()
                                .at(knot)
                                .distanceTo(other.forth
                                        .end()
                                        .at(other.forth.mesh().rest().nearest(rest.at(knot))))
                        > ELSEWHERE * forth.mesh().extentPx())
                .count();
        return elsewhere > A_PART * rest.size() && doubts.size() <= other.doubts.size();
    }
}
