package org.pegbar.cel.match;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.stream.IntStream;
import org.pegbar.cel.Point;

/** How the knots of one drawing travel to their places in another: on arcs, keeping the lengths between them. */
public final class Journey {
    private final Web web;
    private final Bend end;
    private final double[] lasts;
    private final BitSet crumpled;

    Journey(Web web, Bend end, BitSet strays, BitSet crumpled) {
        this.crumpled = crumpled;
        this.web = web;
        this.end = end;
        List<List<Spring>> holds = web.fine().holds();
        unwind(holds);
        lasts = lifetimes(holds, strays);
    }

    /** The knots, a share of the way there. */
    public Bend at(double share) {
        Net net = web.fine();
        Bend bend = new Bend(net.size());
        Pulls pulls = new Pulls(net.size());
        for (int knot = 0; knot < net.size(); knot++) {
            Point move = move(knot);
            double turn = end.turn()[knot];
            // The chord of that share of the circle on which the knot would both get there and turn so far.
            double chord = Math.abs(turn) < 1e-3 || Math.abs(turn) > 4
                    ? share
                    : Math.sin(turn * share / 2) / Math.sin(turn / 2);
            Point onArc = Bend.turned(move.times(chord), turn * (share - 1) / 2);
            bend.put(knot, net.rest().at(knot).plus(onArc), turn * share);
            pulls.add(knot, bend.at(knot), 0.002 + 0.05 / (1 + Math.pow(move.length() / 2, 2)));
        }
        new Elastic(net, web.stepPx()).partWay(end, share, bend, pulls);
        return bend;
    }

    /**
     * The share of the way for which a knot is seen. It is over 1 for a knot that the other drawing has too. A line
     * that it lacks is drawn back into the lines that it hangs from.
     */
    public double lasts(int knot) {
        return lasts[knot];
    }

    /** The share of the drawing that ends up crumpled, or on none of the other's lines. */
    double trouble() {
        double[] mass = web.fine().mass();
        return IntStream.range(0, mass.length)
                        .filter(knot -> crumpled.get(knot) || lasts[knot] < 1)
                        .mapToDouble(knot -> mass[knot])
                        .sum()
                / mass.length;
    }

    /** From where a knot starts to where it ends. */
    public Point move(int knot) {
        return end.at(knot).minus(web.fine().rest().at(knot));
    }

    /** Shifts the knots that travel so far or further, and the others less, in proportion. */
    public void sway(Bend bend, Point by, double travelPx) {
        for (int knot = 0; knot < bend.size(); knot++) {
            double share = Math.min(1, (move(knot).length() + 0.1) / (0.9 * travelPx + 0.1));
            bend.put(knot, bend.at(knot).plus(by.times(share)), bend.turn()[knot]);
        }
    }

    /** Makes neighbours turn the same way round, outwards from the knot that turns least. */
    private void unwind(List<List<Spring>> holds) {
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

    private double[] lifetimes(List<List<Spring>> holds, BitSet strays) {
        double[] lifetimes = new double[holds.size()];
        Arrays.fill(lifetimes, 2);
        BitSet left = (BitSet) strays.clone();
        for (int seed = left.nextSetBit(0); seed >= 0; seed = left.nextSetBit(seed)) {
            List<Integer> run = spread(holds, List.of(seed), (BitSet) left.clone());
            List<Integer> roots = run.stream()
                    .filter(knot ->
                            holds.get(knot).stream().anyMatch(spring -> spring.drawn() && !strays.get(spring.to())))
                    .toList();
            List<Integer> outwards = spread(holds, roots.isEmpty() ? List.of(run.getLast()) : roots, left);
            // A short stretch off the line is a wobble in it, and hiding that would break the line.
            double lengthPx = outwards.size() * web.stepPx();
            boolean wobble = lengthPx < (roots.size() < 2 ? 0.02 : 0.07) * web.extentPx();
            for (int rank = 0; rank < outwards.size() && !wobble; rank++) {
                lifetimes[outwards.get(rank)] = 1 - (rank + 0.5) / outwards.size();
            }
        }
        return lifetimes;
    }

    /** The knots of a set that lines lead to from some of them, nearest first. They are taken out of the set. */
    private static List<Integer> spread(List<List<Spring>> holds, List<Integer> from, BitSet within) {
        List<Integer> reached = new ArrayList<>(from);
        from.forEach(within::clear);
        for (int i = 0; i < reached.size(); i++) {
            for (Spring spring : holds.get(reached.get(i))) {
                if (spring.drawn() && within.get(spring.to())) {
                    within.clear(spring.to());
                    reached.add(spring.to());
                }
            }
        }
        return reached;
    }
}
