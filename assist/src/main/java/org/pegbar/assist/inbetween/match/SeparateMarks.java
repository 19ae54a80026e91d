package org.pegbar.assist.inbetween.match;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.pegbar.assist.inbetween.web.Bend;
import org.pegbar.assist.inbetween.web.InkCovariance;
import org.pegbar.assist.inbetween.web.KnotSpring;
import org.pegbar.assist.inbetween.web.LineWeb;
import org.pegbar.assist.inbetween.web.SpringNet;
import org.pegbar.assist.region.DisjointSets;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Point;

/**
 * Marks that stand apart from the other lines, such as a mouth. One may change its size several times over, which no
 * sheet can follow, so it is squashed and stretched as a whole on to the mark that has taken its place.
 */
final class SeparateMarks {
    private static final int MOST = 24;
    private static final int LEAST_KNOTS = 6;
    /** How much better a mark must fit, out of 1, for being reshaped. */
    private static final double LEAST_GAIN = 0.1;

    /** A smaller change of size is no change of shape. */
    private static final double LEAST_CHANGE = 0.3;

    /** No sheet follows a greater change, however well it seems to fit, so reshaping then needs only a fair fit. */
    private static final double GREAT_CHANGE = 0.9;

    private static final double FAIR_FIT = 0.5;

    /** A mark inside another is its inner rim if it has more than this share of its size. */
    private static final double INNER_RIM = 0.5;

    /** One that is {@code outlined} is closed, and is measured by its outline. */
    private record Mark(
            int[] knots, SpringNet net, SpringNet measured, Point centre, double radiusPx, boolean outlined) {
        boolean isInnerRimOf(Mark outer) {
            return outer.outlined
                    && radiusPx > INNER_RIM * outer.radiusPx
                    && outer.net.rest().bounds().contains(net.rest().bounds());
        }
    }

    private record Pair(Mark mine, Mark theirs, Affine stretch) {
        double change() {
            return Math.hypot(Math.log(stretch.xx()), Math.log(stretch.yy()));
        }
    }

    private final List<Mark> mine;
    private final List<Mark> theirs;

    SeparateMarks(LineWeb web, LineWeb goal, MarkMeasure measure) {
        this(of(web.fine(), measure), of(goal.fine(), measure));
    }

    private SeparateMarks(List<Mark> mine, List<Mark> theirs) {
        this.mine = mine;
        this.theirs = theirs;
    }

    SeparateMarks reversed() {
        return new SeparateMarks(/* mine= */ theirs, /* theirs= */ mine);
    }

    /** Reshapes the marks that are the better for it, and says whether there were any. */
    boolean reshape(Bend bend, LineSnapping snapping) {
        List<Pair> pairs = pairs(bend);
        if (pairs.isEmpty()) {
            return false;
        }
        Bend tried = bend.copy();
        pairs.forEach(pair -> lay(pair, tried));
        LineSnapping.Fit before = snapping.fit(bend);
        LineSnapping.Fit after = snapping.fit(tried);
        List<Pair> better = pairs.stream()
                .filter(pair -> fit(pair, after) > fit(pair, before) + LEAST_GAIN || isGreatlyChanged(pair, after))
                .toList();
        better.forEach(pair -> lay(pair, bend));
        return !better.isEmpty();
    }

    private static boolean isGreatlyChanged(Pair pair, LineSnapping.Fit reshaped) {
        return pair.mine().outlined()
                && pair.theirs().outlined()
                && pair.change() > GREAT_CHANGE
                && fit(pair, reshaped) > FAIR_FIT;
    }

    /** Marks that are each other's nearest, overlap, and differ in shape. */
    private List<Pair> pairs(Bend bend) {
        List<Point> landed =
                mine.stream().map(mark -> bend.centreOf(mark.knots())).toList();
        List<Pair> pairs = new ArrayList<>();
        for (int i = 0; i < mine.size() && !theirs.isEmpty(); i++) {
            Mark mark = mine.get(i);
            Point place = landed.get(i);
            Mark other = Collections.min(
                    theirs, Comparator.comparingDouble(one -> one.centre().distanceTo(place)));
            double awayPx = other.centre().distanceTo(place);
            if (awayPx < mark.radiusPx() + other.radiusPx()
                    && landed.stream().noneMatch(rival -> other.centre().distanceTo(rival) < awayPx)) {
                Pair pair = new Pair(mark, other, InkCovariance.stretch(mark.measured(), other.measured()));
                if (pair.change() > LEAST_CHANGE) {
                    pairs.add(pair);
                }
            }
        }
        return pairs;
    }

    private static void lay(Pair pair, Bend bend) {
        Mark mark = pair.mine();
        for (int i = 0; i < mark.knots().length; i++) {
            bend.put(
                    mark.knots()[i],
                    pair.stretch()
                            .apply(mark.net().rest().at(i).minus(mark.centre()))
                            .plus(pair.theirs().centre()),
                    0);
        }
    }

    private static double fit(Pair pair, LineSnapping.Fit fit) {
        return (Arrays.stream(pair.mine().knots())
                                .mapToDouble(fit.forth()::trust)
                                .average()
                                .orElseThrow()
                        + Arrays.stream(pair.theirs().knots())
                                .mapToDouble(fit.back()::trust)
                                .average()
                                .orElseThrow())
                / 2;
    }

    /** The largest groups of joined lines, without the very largest, which is the drawing itself. */
    static List<int[]> knotsOf(SpringNet net) {
        DisjointSets groups = new DisjointSets(net.size());
        net.springs().stream().filter(KnotSpring::drawn).forEach(spring -> groups.join(spring.from(), spring.to()));
        return IntStream.range(0, net.size())
                .boxed()
                .collect(Collectors.groupingBy(groups::first, TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .filter(knots -> knots.size() >= LEAST_KNOTS)
                .sorted(Comparator.comparingInt(knots -> -knots.size()))
                .skip(1)
                .limit(MOST)
                .map(knots -> knots.stream().mapToInt(knot -> knot).toArray())
                .toList();
    }

    private static List<Mark> of(SpringNet net, MarkMeasure measure) {
        List<Mark> marks =
                knotsOf(net).stream().map(knots -> mark(net, knots, measure)).toList();
        return measure == MarkMeasure.OUTLINE ? withRimsJoined(marks, net) : marks;
    }

    /** The thick line round a small dark mouth is read as its two edges, which must move as one mark. */
    private static List<Mark> withRimsJoined(List<Mark> marks, SpringNet net) {
        List<Mark> joined = new ArrayList<>();
        for (Mark mark : marks.stream()
                .sorted(Comparator.comparingDouble(Mark::radiusPx).reversed())
                .toList()) {
            int outer = IntStream.range(0, joined.size())
                    .filter(other -> mark.isInnerRimOf(joined.get(other)))
                    .findFirst()
                    .orElse(-1);
            if (outer < 0) {
                joined.add(mark);
            } else {
                int[] both = IntStream.concat(Arrays.stream(joined.get(outer).knots()), Arrays.stream(mark.knots()))
                        .toArray();
                joined.set(outer, mark(net, both, MarkMeasure.OUTLINE));
            }
        }
        return joined;
    }

    private static Mark mark(SpringNet whole, int[] knots, MarkMeasure measure) {
        SpringNet net = whole.only(knots);
        Box box = net.rest().bounds();
        boolean outlined = measure == MarkMeasure.OUTLINE && isClosed(whole, knots);
        SpringNet measured = outlined ? MarkMeasure.outlineOf(net) : net;
        return new Mark(knots, net, measured, measured.centre(), Math.max(box.width(), box.height()) / 2.0, outlined);
    }

    /** Lines that enclose nothing have fewer pieces than knots. */
    private static boolean isClosed(SpringNet whole, int[] knots) {
        BitSet own = new BitSet();
        Arrays.stream(knots).forEach(own::set);
        return whole.springs().stream()
                        .filter(spring -> spring.drawn() && own.get(spring.from()))
                        .count()
                >= knots.length;
    }
}
