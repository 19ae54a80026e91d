package org.pegbar.assist.inbetween.parts;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.pegbar.assist.region.DisjointSets;
import org.pegbar.cel.Point;

/**
 * What it costs to pull a drawing's parts apart. Parts that touch may only overlap, so it is enough that each hangs from
 * some other: the cost is mostly that of the cheapest tree of contacts that holds them all.
 */
final class HingeCost {
    /** The gap, in hundredths of the extent, beyond which parts have simply parted and it costs little more. */
    private static final double PARTED = 6;

    private final PartedDrawing parted;
    private final PartedDrawing goal;
    private final PosePriors.Contacts priors;
    private final double unit;

    HingeCost(PartedDrawing parted, PartedDrawing goal, PosePriors.Contacts priors, double extentPx) {
        this.parted = parted;
        this.goal = goal;
        this.priors = priors;
        unit = 100 / extentPx;
    }

    double strain(PartContact contact, PartPose one, PartPose other) {
        double least = Double.POSITIVE_INFINITY;
        for (Point hinge : priors.hiddenHinges() ? contact.allHinges() : contact.hinges()) {
            Point gap = one.gapAt(hinge, other);
            least = Math.min(least, gap.dot(gap));
        }
        return priors.gap() * PARTED * Math.log1p(unit * Math.sqrt(least) / PARTED)
                + priors.bending() * (1 - one.cos() * other.cos() - one.sin() * other.sin());
    }

    /** What it costs if the parts which two have become do not touch as these do. */
    double estrangement(PartPlacement one, PartPlacement other) {
        return one.met >= 0 && other.met >= 0 && goal.contact(one.met, other.met) != null ? 0 : priors.losingTouch();
    }

    /** By Kruskal's method. */
    double cost(PartPlacement[] placings) {
        record Strained(int front, int back, double strain) {}
        List<Strained> contacts = new ArrayList<>();
        for (PartContact contact : parted.contacts()) {
            contacts.add(new Strained(
                    contact.front(),
                    contact.back(),
                    strain(contact, placings[contact.front()].pose, placings[contact.back()].pose)));
        }
        contacts.sort(Comparator.comparingDouble(Strained::strain));
        DisjointSets trees = new DisjointSets(placings.length);
        double sum = 0;
        for (Strained next : contacts) {
            sum += estrangement(placings[next.front], placings[next.back]);
            boolean apart = trees.first(next.front) != trees.first(next.back);
            trees.join(next.front, next.back);
            sum += next.strain * (apart ? 1 : priors.loose());
        }
        return sum;
    }
}
