package org.pegbar.assist.inbetween.match;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pegbar.assist.inbetween.KeyPlanes;
import org.pegbar.assist.inbetween.web.AllowedMatches;
import org.pegbar.assist.inbetween.web.SpringNet;
import org.pegbar.cel.Point;

/**
 * Lets a line answer only one that has some of the same paint beside it. Just the flat colours that both keys have count,
 * so bare lines, a key that is not yet painted and a change of colour rule nothing out.
 */
final class PaintAgreement implements AllowedMatches {
    /** A colour that lies beside fewer knots is an accident of soft edges or of a gradient. */
    private static final int LEAST_KNOTS = 6;

    private static final double[] ASIDE_PX = {-5, -2.5, 2.5, 5};

    /** For each knot, a bit for each colour beside it. */
    private final long[] mine;

    private final long[] theirs;

    private PaintAgreement(long[] mine, long[] theirs) {
        this.mine = mine;
        this.theirs = theirs;
    }

    static AllowedMatches of(MatchedDrawing first, MatchedDrawing last) {
        List<int[]> one = beside(first);
        List<int[]> other = beside(last);
        List<Integer> shared = usual(one)
                .filter(usual(other).collect(Collectors.toSet())::contains)
                .limit(Long.SIZE)
                .toList();
        return shared.size() < 2 ? ANY : new PaintAgreement(bits(one, shared), bits(other, shared));
    }

    @Override
    public boolean joins(int one, int other) {
        return mine[one] == 0 || theirs[other] == 0 || (mine[one] & theirs[other]) != 0;
    }

    private static List<int[]> beside(MatchedDrawing drawing) {
        SpringNet net = drawing.web().fine();
        KeyPlanes planes = drawing.key().planes();
        return IntStream.range(0, net.size())
                .mapToObj(knot -> {
                    Point across = Point.heading(Math.toDegrees(net.heading(knot)) + 90);
                    return Arrays.stream(ASIDE_PX)
                            .mapToInt(
                                    aside -> planes.paintAt(net.rest().at(knot).plus(across.times(aside))))
                            .filter(paint -> paint != 0)
                            .distinct()
                            .toArray();
                })
                .toList();
    }

    /** The commonest first. */
    private static Stream<Integer> usual(List<int[]> beside) {
        return beside.stream()
                .flatMap(paints -> Arrays.stream(paints).boxed())
                .collect(Collectors.groupingBy(paint -> paint, TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .filter(count -> count.getValue() >= LEAST_KNOTS)
                .sorted(Map.Entry.<Integer, Long>comparingByValue().reversed())
                .map(Map.Entry::getKey);
    }

    private static long[] bits(List<int[]> beside, List<Integer> shared) {
        return beside.stream()
                .mapToLong(paints -> Arrays.stream(paints)
                        .map(shared::indexOf)
                        .filter(bit -> bit >= 0)
                        .mapToLong(bit -> 1L << bit)
                        .sum())
                .toArray();
    }
}
