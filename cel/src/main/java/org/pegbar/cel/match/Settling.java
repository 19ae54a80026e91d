package org.pegbar.cel.match;

import java.util.BitSet;
import java.util.List;
import org.pegbar.cel.Point;
import org.pegbar.cel.trace.Centrelines;

/** Draws a fine net that is roughly in place on to the lines of another, each of which draws the nearest of its own. */
final class Settling {
    private final Net net;
    private final Net goal;
    private final List<List<Spring>> lines;
    private final List<List<Spring>> goalLines;
    private final Elastic elastic;
    private final double extentPx;
    private final List<Hint> hints;

    Settling(Web web, Web other, List<Hint> hints) {
        this.hints = hints;
        net = web.fine();
        goal = other.fine();
        lines = net.holds();
        goalLines = goal.holds();
        elastic = new Elastic(net, web.stepPx());
        extentPx = (web.extentPx() + other.extentPx()) / 2;
    }

    /** Brings the net near while it is still stiff. */
    void approach(Bend bend) {
        settle(bend, 8, Tune.of("ar", 0.05), 0.025, Tune.of("as", 0.02), Tune.of("ae", 0.08));
    }

    /** Lays it exactly on the lines that answer it. */
    void finish(Bend bend) {
        settle(bend, 8, 0.025, Tune.of("sr", 0.018), 0.1, Tune.of("se", 0.7));
    }

    /** The share of both drawings' ink that has no answer near it. */
    double misfit(Bend bend) {
        double reachPx = extentPx * 0.02;
        Nearby mine = new Nearby(net, bend, reachPx);
        Nearby theirs = new Nearby(goal, goal.rest(), reachPx);
        return (misfit(net, mine, theirs) + misfit(goal, theirs, mine)) / 2;
    }

    double strain(Bend bend) {
        return elastic.strain(bend);
    }

    /** The knots that lie on none of the other drawing's lines. */
    BitSet strays(Bend bend) {
        double reachPx = extentPx * 0.02;
        Nearby mine = new Nearby(net, bend, reachPx);
        Nearby theirs = new Nearby(goal, goal.rest(), reachPx);
        BitSet strays = new BitSet();
        for (int knot = 0; knot < net.size(); knot++) {
            int answer = theirs.answer(mine, knot);
            strays.set(
                    knot,
                    answer < 0
                            || onLine(goal.rest(), goalLines, answer, bend.at(knot))
                                            .distanceTo(bend.at(knot))
                                    > Math.max(2, Tune.of("st", 0.5) * reachPx));
        }
        return strays;
    }

    private static double misfit(Net asking, Nearby askers, Nearby answers) {
        double sum = 0;
        for (int knot = 0; knot < asking.size(); knot++) {
            int answer = answers.answer(askers, knot);
            sum += asking.mass()[knot] * (answer < 0 ? 1 : answers.misfit(answer, askers, knot));
        }
        return sum / asking.size();
    }

    private void settle(Bend bend, int rounds, double firstReach, double lastReach, double firstPull, double lastPull) {
        for (int round = 0; round < rounds; round++) {
            double done = round / (rounds - 1.0);
            double reachPx = Math.max(4, extentPx * firstReach * Math.pow(lastReach / firstReach, done));
            Pulls pulls = pulls(bend, reachPx, firstPull * Math.pow(lastPull / firstPull, done));
            pulls.pin(net, bend, hints);
            elastic.relax(bend, pulls, 10);
            elastic.relax(bend, pulls, 6);
        }
    }

    private Pulls pulls(Bend bend, double reachPx, double strength) {
        Nearby mine = new Nearby(net, bend, reachPx);
        Nearby theirs = new Nearby(goal, goal.rest(), reachPx);
        Pulls pulls = new Pulls(net.size());
        for (int knot = 0; knot < net.size(); knot++) {
            pulls.add(knot, bend.at(knot), 1e-4);
            int answer = theirs.answer(mine, knot);
            if (answer >= 0) {
                double trust = 1 - theirs.misfit(answer, mine, knot);
                pulls.add(
                        knot,
                        onLine(goal.rest(), goalLines, answer, bend.at(knot)),
                        strength * trust * trust * net.mass()[knot]);
            }
        }
        for (int other = 0; other < goal.size(); other++) {
            int knot = mine.answer(theirs, other);
            if (knot >= 0) {
                double trust = 1 - mine.misfit(knot, theirs, other);
                Point wanted = goal.rest().at(other);
                Point gap = wanted.minus(onLine(bend, lines, knot, wanted));
                pulls.add(knot, bend.at(knot).plus(gap), strength * trust * goal.mass()[other]);
            }
        }
        return pulls;
    }

    /** The place nearest to a point on the pieces of line that meet at a knot. */
    private static Point onLine(Bend bend, List<List<Spring>> holds, int knot, Point point) {
        Point best = bend.at(knot);
        for (Spring spring : holds.get(knot)) {
            if (spring.drawn()) {
                Point near = Centrelines.nearestOn(bend.at(knot), bend.at(spring.to()), point);
                best = near.distanceTo(point) < best.distanceTo(point) ? near : best;
            }
        }
        return best;
    }
}
