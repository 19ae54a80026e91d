package org.pegbar.assist.inbetween.parts;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import org.pegbar.assist.region.DisjointSets;
import org.pegbar.cel.Point;

/**
 * What it costs to pull a drawing's parts apart. Parts that touch may only overlap, so it is enough that each hangs from
 * some other: the cost is mostly that of the cheapest tree of contacts that holds them all.
 */
final class HingeCost {

    private static final double COST_OF_BENDING = 4;
    /** The gap, in hundredths of the extent, beyond which parts have simply parted and it costs little more. */
    private static final double PARTED = 6;

    private final PosePriors priors;

    private final PartedDrawing parted;
    private final double unit;

    private static final double COST_OF_LOSING_TOUCH = 1.0;

    private final PartedDrawing goal;

    HingeCost(PartedDrawing parted, PartedDrawing goal, PosePriors priors, double extentPx) {
        this.priors = priors;
        this.goal = goal;
        this.parted = parted;
        unit = 100 / extentPx;
    }

    double strain(PartContact contact, PartPose one, PartPose other) {
        double least = Double.POSITIVE_INFINITY;
        for (Point hinge : contact.hinges()) {
            Point gap = one.apply(hinge).minus(other.apply(hinge));
            least = Math.min(least, gap.dot(gap));
        }
        return priors.gap() * PARTED * Math.log1p(unit * Math.sqrt(least) / PARTED)
                + COST_OF_BENDING * (1 - one.cos() * other.cos() - one.sin() * other.sin());
    }

    /** What it costs if the parts which two have become do not touch as these do. */
    double estrangement(PartPlacement one, PartPlacement other) {
        return one.met >= 0 && other.met >= 0 && goal.touch(one.met, other.met) ? 0 : COST_OF_LOSING_TOUCH;
    }

    /** By Kruskal's method. */
    double cost(PartPlacement[] placings) {
        record Strained(PartContact contact, double strain) {}
        List<Strained> contacts = new ArrayList<>();
        for (PartContact contact : parted.contacts()) {
            contacts.add(new Strained(
                    contact, strain(contact, placings[contact.front()].pose, placings[contact.back()].pose)));
        }
        contacts.sort(Comparator.comparingDouble(Strained::strain));
        DisjointSets trees = new DisjointSets(placings.length);
        double sum = 0;
        for (Strained next : contacts) {
            sum += estrangement(
                    placings[next.contact().front()], placings[next.contact().back()]);
            boolean apart = trees.first(next.contact().front())
                    != trees.first(next.contact().back());
            trees.join(next.contact().front(), next.contact().back());
            sum += next.strain() * (apart ? 1 : priors.loose());
        }
        for (int part = 0; part < placings.length; part++) {
            sum += disorder(part, placings[part], placings, _ -> true) / 2;
        }
        return sum;
    }

    /** What it costs that a part changes places in depth with those that are placed. */
    double disorder(int part, PartPlacement placing, PartPlacement[] placings, IntPredicate placed) {
        int swaps = 0;
        for (int other = 0; other < placings.length; other++) {
            swaps += placed.test(other) && parted.order().of(part, other) * order(placing, placings[other]) < 0 ? 1 : 0;
        }
        return priors.disorder() * swaps;
    }

    /** The order of two parts in the other drawing. One that is out of sight there is behind whatever hides it. */
    private int order(PartPlacement one, PartPlacement other) {
        if (one.met >= 0 && other.met >= 0) {
            return goal.order().of(one.met, other.met);
        }
        return Boolean.compare(hides(one, other), hides(other, one));
    }

    private boolean hides(PartPlacement seen, PartPlacement hidden) {
        return seen.met >= 0
                && hidden.cover >= 0
                && (seen.met == hidden.cover || goal.order().of(seen.met, hidden.cover) > 0);
    }
}
