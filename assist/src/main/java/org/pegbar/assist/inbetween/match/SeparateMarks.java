package org.pegbar.assist.inbetween.match;

import java.util.ArrayList;
import java.util.Arrays;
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

    private record Mark(int[] knots, SpringNet net, Point centre, double radiusPx) {}

    private record Pair(Mark mine, Mark theirs, Affine stretch) {}

    private final List<Mark> mine;
    private final List<Mark> theirs;

    SeparateMarks(LineWeb web, LineWeb goal) {
        this(of(web.fine()), of(goal.fine()));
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
                .filter(pair -> fit(pair, after) > fit(pair, before) + LEAST_GAIN)
                .toList();
        better.forEach(pair -> lay(pair, bend));
        return !better.isEmpty();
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
                Affine stretch = InkCovariance.stretch(mark.net(), other.net());
                if (Math.hypot(Math.log(stretch.xx()), Math.log(stretch.yy())) > LEAST_CHANGE) {
                    pairs.add(new Pair(mark, other, stretch));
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
    private static List<Mark> of(SpringNet net) {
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
                .map(knots -> mark(net, knots.stream().mapToInt(knot -> knot).toArray()))
                .toList();
    }

    private static Mark mark(SpringNet whole, int[] knots) {
        SpringNet net = whole.only(knots);
        Box box = net.rest().bounds();
        return new Mark(knots, net, net.centre(), Math.max(box.width(), box.height()) / 2.0);
    }
}
