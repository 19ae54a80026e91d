package org.pegbar.assist.inbetween.match;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.pegbar.assist.inbetween.parts.MatchedPartLevels;
import org.pegbar.assist.inbetween.web.AllowedMatches;
import org.pegbar.assist.inbetween.web.Bend;
import org.pegbar.assist.inbetween.web.ElasticNet;
import org.pegbar.assist.inbetween.web.Hint;
import org.pegbar.assist.inbetween.web.KnotSpring;
import org.pegbar.assist.inbetween.web.LineWeb;
import org.pegbar.assist.inbetween.web.NearestKnot;
import org.pegbar.assist.inbetween.web.SideBySide;
import org.pegbar.assist.inbetween.web.SpringNet;
import org.pegbar.assist.rigid.Pulls;
import org.pegbar.cel.Point;
import org.pegbar.cel.vector.Polylines;

/** Draws a fine net that is roughly in place on to the lines of another, each of which draws the nearest of its own. */
final class LineSnapping {
    private static final int ROUNDS = 8;

    /** Someone is waiting to see what a hint has done, and parts are all but in place already. */
    private static final int HURRIED_ROUNDS = 4;

    /** Reaches are shares of the drawings' extent. Beyond this one, lines do not answer each other in the end. */
    private static final double REACH = 0.02;

    private static final double REACH_ALONG_A_STROKE = 0.2;

    private final LineWeb web;
    private final LineWeb other;
    private final SpringNet net;
    private final SpringNet goal;
    private final List<List<KnotSpring>> lines;
    private final List<List<KnotSpring>> goalLines;
    private final ElasticNet elastic;
    private final List<Hint> hints;

    private final Optional<MatchedPartLevels> stacking;
    private final AllowedMatches allowed;

    /** For a drawing that moves as one sheet. */
    LineSnapping(LineWeb web, LineWeb other, List<Hint> hints, AllowedMatches allowed) {
        this(web, other, hints, allowed, Optional.empty());
    }

    /** For one that moves in parts. */
    LineSnapping(LineWeb web, LineWeb other, List<Hint> hints, MatchedPartLevels stacking) {
        this(web, other, hints, stacking.allowed(), Optional.of(stacking));
    }

    LineSnapping(
            LineWeb web,
            LineWeb other,
            List<Hint> hints,
            AllowedMatches allowed,
            Optional<MatchedPartLevels> stacking) {
        this.stacking = stacking;
        this.allowed = allowed;
        this.web = web;
        this.other = other;
        this.hints = hints;
        net = web.fine();
        goal = other.fine();
        lines = net.holds();
        goalLines = goal.holds();
        elastic = new ElasticNet(net, web.stepPx());
    }

    /** Brings the net near while it is still stiff. */
    void approach(Bend bend) {
        settle(elastic, bend, 0.05, 0.025, 0.02, 0.08);
    }

    /** Lays it exactly on the lines that answer it. */
    void finish(Bend bend) {
        settle(elastic, bend, 0.025, REACH, 0.1, 0.7);
    }

    /** Lays just some knots on the lines that answer them, keeping the shapes that they have now and not their own. Those {@code apart} do not hold on to the rest. */
    void slide(Bend bend, BitSet knots, BitSet apart) {
        List<KnotSpring> among = net.springs().stream()
                .filter(spring -> spring.drawn()
                        && knots.get(spring.from())
                        && knots.get(spring.to())
                        && apart.get(spring.from()) == apart.get(spring.to()))
                .toList();
        Bend slid = bend.copy();
        settle(
                new ElasticNet(new SpringNet(bend.copy(), net.mass(), net.grain(), among), web.stepPx()),
                slid,
                0.05,
                REACH,
                0.02,
                0.7);
        knots.stream().forEach(knot -> bend.put(knot, slid.at(knot), bend.turn()[knot]));
    }

    /** How each drawing's knots are answered by the other's. */
    record Fit(KnotPairing forth, KnotPairing back) {}

    Fit fit(Bend bend) {
        return fit(bend, pixels(REACH));
    }

    private Fit fit(Bend bend, double reachPx) {
        NearestKnot mine = new NearestKnot(net, bend, reachPx);
        NearestKnot theirs = new NearestKnot(goal, goal.rest(), reachPx);
        List<KnotPairing> both = SideBySide.of(
                () -> new KnotPairing(mine, theirs, net.size(), allowed),
                () -> new KnotPairing(theirs, mine, goal.size(), allowed.reversed()));
        return new Fit(both.getFirst(), both.getLast());
    }

    /** The share of both drawings' ink that has no answer near it. */
    double misfit(Bend bend) {
        Fit fit = fit(bend);
        return (misfit(net, fit.forth()) + misfit(goal, fit.back())) / 2;
    }

    double strain(Bend bend) {
        return elastic.strain(bend);
    }

    KnotFates fate(Bend bend) {
        double reachPx = pixels(REACH);
        KnotPairing answers = new KnotPairing(
                new NearestKnot(net, bend, reachPx), new NearestKnot(goal, goal.rest(), reachPx), net.size(), allowed);
        int[] partners = new int[net.size()];
        for (int knot = 0; knot < net.size(); knot++) {
            Point place = bend.at(knot);
            int answer = answers.to(knot);
            boolean stray = answer < 0
                    || overhangs(goal.rest(), goalLines, answer, place)
                    || onLine(goal.rest(), goalLines, answer, place).distanceTo(place) > reachPx / 2;
            partners[knot] = stray ? -1 : answer;
        }
        return new KnotFates(partners, crumpled(bend), stacking, new BitSet());
    }

    private BitSet crumpled(Bend bend) {
        BitSet crumpled = new BitSet();
        for (KnotSpring line : web.lines()) {
            Point before = net.rest().along(line);
            Point after = Bend.turned(bend.along(line), -bend.turn()[line.from()]);
            crumpled.set(line.from(), after.dot(before) < 0.8 * after.length() * before.length());
        }
        return crumpled;
    }

    /** Never so short that a place on a line is out of reach of its knots. */
    private double pixels(double reach) {
        return Math.max(reach * (web.extentPx() + other.extentPx()) / 2, 1.5 * Math.max(web.stepPx(), other.stepPx()));
    }

    private static double misfit(SpringNet asking, KnotPairing answers) {
        return IntStream.range(0, asking.size())
                        .mapToDouble(knot -> asking.mass()[knot] * (1 - answers.trust(knot)))
                        .sum()
                / asking.size();
    }

    /** From round to round the reach shrinks and the pull, which is in springs, grows, each by a steady factor. */
    private void settle(
            ElasticNet springs, Bend bend, double firstReach, double lastReach, double firstPull, double lastPull) {
        int rounds = hints.isEmpty() && stacking.isEmpty() ? ROUNDS : HURRIED_ROUNDS;
        for (int round = 0; round < rounds; round++) {
            double done = round / (rounds - 1.0);
            Pulls pulls = pulls(
                    bend,
                    pixels(firstReach * Math.pow(lastReach / firstReach, done)),
                    firstPull * Math.pow(lastPull / firstPull, done));
            net.pin(pulls, bend, hints);
            springs.relax(bend, pulls, 10);
            springs.relax(bend, pulls, 6);
        }
    }

    private Pulls pulls(Bend bend, double reachPx, double strength) {
        Fit fit = fit(bend, reachPx);
        KnotPairing forth = fit.forth();
        KnotPairing back = fit.back();
        if (stacking.isEmpty()) {
            double farPx = pixels(REACH_ALONG_A_STROKE);
            forth.wholeStrokes(web, bend, other, goal.rest(), farPx);
            back.wholeStrokes(other, goal.rest(), web, bend, farPx);
        }
        Pulls pulls = new Pulls(net.size());
        for (int knot = 0; knot < net.size(); knot++) {
            pulls.add(knot, bend.at(knot), 1e-4);
            if (forth.to(knot) >= 0 && !overhangs(goal.rest(), goalLines, forth.to(knot), bend.at(knot))) {
                pulls.add(
                        knot,
                        onLine(goal.rest(), goalLines, forth.to(knot), bend.at(knot)),
                        strength * Math.pow(forth.trust(knot), 2) * net.mass()[knot]);
            }
        }
        for (int asker = 0; asker < goal.size(); asker++) {
            int knot = back.to(asker);
            if (knot >= 0 && !overhangs(bend, lines, knot, goal.rest().at(asker))) {
                Point wanted = goal.rest().at(asker);
                Point gap = wanted.minus(onLine(bend, lines, knot, wanted));
                pulls.add(knot, bend.at(knot).plus(gap), strength * back.trust(asker) * goal.mass()[asker]);
            }
        }
        return pulls;
    }

    /** Whether a point lies beyond the end of a part's line, where that goes on out of sight and should not be pulled. */
    private boolean overhangs(Bend bend, List<List<KnotSpring>> holds, int knot, Point point) {
        if (stacking.isEmpty()) {
            return false;
        }
        int drawn = 0;
        double beyondPx = 0;
        for (KnotSpring spring : holds.get(knot)) {
            if (spring.drawn()) {
                drawn++;
                beyondPx = bend.at(knot).minus(point).dot(bend.along(spring))
                        / Math.max(1e-9, bend.along(spring).length());
            }
        }
        return drawn == 1 && beyondPx > 1;
    }

    /** The place nearest to a point on the pieces of line that meet at a knot. */
    private static Point onLine(Bend bend, List<List<KnotSpring>> holds, int knot, Point point) {
        Point best = bend.at(knot);
        for (KnotSpring spring : holds.get(knot)) {
            if (spring.drawn()) {
                Point near = Polylines.nearestOn(bend.at(knot), bend.at(spring.to()), point);
                best = near.distanceTo(point) < best.distanceTo(point) ? near : best;
            }
        }
        return best;
    }
}
