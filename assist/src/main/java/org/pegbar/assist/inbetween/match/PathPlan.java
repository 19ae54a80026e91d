package org.pegbar.assist.inbetween.match;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.pegbar.assist.inbetween.parts.MatchedPartLevels;
import org.pegbar.assist.inbetween.paths.Drift;
import org.pegbar.assist.inbetween.paths.KnotMesh;
import org.pegbar.assist.inbetween.paths.KnotPaths;
import org.pegbar.assist.inbetween.web.AllowedMatches;
import org.pegbar.assist.inbetween.web.Bend;
import org.pegbar.assist.inbetween.web.ElasticNet;
import org.pegbar.assist.inbetween.web.Hint;
import org.pegbar.assist.inbetween.web.KnotSpring;
import org.pegbar.assist.inbetween.web.LineWeb;
import org.pegbar.assist.region.DisjointSets;

/** Where the knots of one drawing end up in another, with measures of how well that went. */
final class PathPlan {
    private static final int GATHER_PX = 10;
    private static final double TORN_STEPS = 3;

    /** A mark with a larger share of all that have moved, such as a fringe, goes on round the form. */
    private static final double SMALL_MARK = 0.25;

    private final LineWeb web;
    private final Bend end;
    private final KnotFates fate;
    private final LifetimeFinder lifetimes;

    PathPlan(LineWeb web, Bend end, KnotFates fate) {
        this.web = web;
        this.end = end;
        this.fate = fate;
        List<List<KnotSpring>> holds = web.fine().holds();
        if (fate.stacking().isEmpty()) {
            unwind(holds);
        }
        lifetimes = new LifetimeFinder(web, holds, end, fate);
    }

    Bend end() {
        return end;
    }

    LineWeb web() {
        return web;
    }

    KnotPaths paths() {
        return new KnotPaths(
                new KnotMesh(
                        web.fine().rest(),
                        web.origins(),
                        web.lineEnds(),
                        web.strokeStarts(),
                        web.triangles(),
                        web.extentPx(),
                        Optional.of(GATHER_PX)),
                end,
                new ElasticNet(web.fine(), web.stepPx()).slackenedFor(end),
                fate.partners(),
                lifetimes.found(),
                new JunctionFinder(web, web.fine().holds(), end).found(),
                fate.stacking().map(stacking -> stacking.stack(end)),
                Optional.of(Drift.PRESENT));
    }

    /** With some marks and the rim round them in other places, from which they settle. Marks answer only marks. */
    PathPlan relaid(Bend laid, BitSet moved, BitSet rim, LineWeb goal, BitSet answers, List<Hint> hints) {
        AllowedMatches before = fate.stacking().map(MatchedPartLevels::allowed).orElse(AllowedMatches.ANY);
        LineSnapping snapping = new LineSnapping(
                web,
                goal,
                hints,
                (mine, theirs) ->
                        moved.get(mine) ? answers.get(theirs) : !answers.get(theirs) && before.joins(mine, theirs),
                fate.stacking());
        BitSet both = (BitSet) rim.clone();
        both.or(moved);
        snapping.slide(laid, both, moved);
        return new PathPlan(web, laid, snapping.fate(laid).withTorn(torn(laid, moved)));
    }

    /** The knots by which small marks that have moved still hang from the lines that have not. */
    private BitSet torn(Bend laid, BitSet moved) {
        DisjointSets marks = new DisjointSets(laid.size());
        web.lines().stream()
                .filter(line -> moved.get(line.from()) && moved.get(line.to()))
                .forEach(line -> marks.join(line.from(), line.to()));
        int[] sizes = new int[laid.size()];
        moved.stream().forEach(knot -> sizes[marks.first(knot)]++);
        BitSet torn = new BitSet();
        web.lines().stream()
                .filter(line -> moved.get(line.from()) != moved.get(line.to())
                        && laid.along(line).length() > TORN_STEPS * web.stepPx())
                .mapToInt(line -> moved.get(line.from()) ? line.from() : line.to())
                .filter(knot -> sizes[marks.first(knot)] < SMALL_MARK * moved.cardinality())
                .forEach(torn::set);
        return torn;
    }

    int partner(int knot) {
        return fate.partners()[knot];
    }

    boolean isCrumpled(int knot) {
        return fate.crumpled().get(knot);
    }

    /** Whether a knot neither becomes one of the other drawing's nor goes behind one of its parts. */
    boolean isLost(int knot) {
        return vanishes(knot) || lifetimes.isAbrupt(knot);
    }

    /** Whether a knot ends up behind one of the other drawing's parts. */
    boolean isHidden(int knot) {
        return lifetimes.found().hidden()[knot];
    }

    private boolean vanishes(int knot) {
        return lifetimes.found().vanishes(knot);
    }

    /** The share of the drawing that ends up crumpled, or on none of the other's lines. */
    double trouble() {
        return shareOf(knot -> fate.crumpled().get(knot) || vanishes(knot));
    }

    /** The share of the drawing that neither becomes one of the other's lines nor goes behind one of its parts. */
    double lost() {
        return shareOf(this::isLost);
    }

    private double shareOf(IntPredicate chosen) {
        double[] mass = web.fine().mass();
        return IntStream.range(0, mass.length)
                        .filter(chosen)
                        .mapToDouble(knot -> mass[knot])
                        .sum()
                / mass.length;
    }

    /** Makes neighbours turn the same way round, outwards from the knot that turns least. */
    private void unwind(List<List<KnotSpring>> holds) {
        double[] turn = end.turn();
        Arrays.setAll(turn, knot -> Bend.wrapped(turn[knot]));
        BitSet done = new BitSet();
        int calmest = IntStream.range(0, turn.length)
                .boxed()
                .min(Comparator.comparingDouble(knot -> Math.abs(turn[knot])))
                .orElseThrow();
        record Step(int from, int to, double twist) {}
        Queue<Step> open = new PriorityQueue<>(Comparator.comparingDouble(Step::twist));
        for (open.add(new Step(calmest, calmest, 0)); !open.isEmpty(); ) {
            Step step = open.remove();
            int knot = step.to();
            if (!done.get(knot)) {
                done.set(knot);
                turn[knot] = turn[step.from()] + Bend.wrapped(turn[knot] - turn[step.from()]);
                holds.get(knot).stream()
                        .filter(spring -> !done.get(spring.to()))
                        .forEach(spring -> open.add(
                                new Step(knot, spring.to(), Math.abs(Bend.wrapped(turn[spring.to()] - turn[knot])))));
            }
        }
    }
}
