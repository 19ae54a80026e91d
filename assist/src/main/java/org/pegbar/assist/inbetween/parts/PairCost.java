package org.pegbar.assist.inbetween.parts;

import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import org.pegbar.assist.inbetween.web.Bend;
import org.pegbar.cel.Point;

/**
 * What it costs that two parts stand otherwise to each other in the other drawing: in depth, or by a joint. This is what
 * keeps each shin with its own thigh, and the near leg near, when like limbs cross.
 */
final class PairCost {
    /** The gap, as a share of the extent, at which a joint is half broken. */
    private static final double HALF_BROKEN = 0.035;

    /** The most by which the logarithms of like parts' sizes differ, since one may be partly hidden. */
    private static final double LIKE = 0.45;

    /** The sine of the widest angle between limbs that lie side by side. */
    private static final double ABREAST = 0.2;

    private final PartedDrawing parted;
    private final PartedDrawing goal;
    private final PosePriors.Joints joints;
    private final PosePriors.Depths depths;
    private final double halfBrokenPx;

    PairCost(PartedDrawing parted, PartedDrawing goal, PosePriors priors, double extentPx) {
        this.parted = parted;
        this.goal = goal;
        joints = priors.joints();
        depths = priors.depths();
        halfBrokenPx = HALF_BROKEN * extentPx;
    }

    /** For all the pairs of an arrangement. */
    double of(PartPlacement[] placings) {
        double sum = 0;
        for (int part = 0; part < placings.length; part++) {
            for (int other = 0; other < part; other++) {
                sum += of(part, placings[part], other, placings[other]);
            }
        }
        return sum;
    }

    /** For one part, with each of the others that are placed. */
    double of(int part, PartPlacement placing, PartPlacement[] placings, IntPredicate placed) {
        double sum = 0;
        for (int other = 0; other < placings.length; other++) {
            sum += other != part && placed.test(other) ? of(part, placing, other, placings[other]) : 0;
        }
        return sum;
    }

    private double of(int part, PartPlacement one, int otherPart, PartPlacement other) {
        int order = parted.order().of(part, otherPart);
        PartContact contact = parted.contact(part, otherPart);
        double disorder = 0;
        if (contact != null && areAbreast(contact, one.pose, other.pose)) {
            disorder = changesSides(one.pose, other.pose) ? depths.changingSides() : 0;
        } else if (order != 0) {
            disorder = order > 0 ? depth(one, other) : depth(other, one);
        }
        return disorder + split(one, other) + joint(contact, one, other);
    }

    /**
     * Whether two limbs lie side by side before and after, as legs do from the front. Those hang from different places, so
     * they keep their sides and may well change places in depth.
     */
    private static boolean areAbreast(PartContact contact, PartPose one, PartPose other) {
        Point axis = one.part().axis();
        Point otherAxis = other.part().axis();
        Point between = other.part().centre().minus(one.part().centre());

        return !contact.joint().isLikely()
                && !one.part().isRound()
                && !other.part().isRound()
                && Math.abs(axis.cross(otherAxis)) < ABREAST
                && Math.abs(Math.sin(one.turn() - other.turn())) < 2 * ABREAST
                && Math.abs(between.dot(axis))
                        < Math.min(one.part().halfLengthPx(), other.part().halfLengthPx());
    }

    private static boolean changesSides(PartPose one, PartPose other) {
        Point axis = one.part().axis();
        return axis.cross(other.part().centre().minus(one.part().centre()))
                        * Bend.turned(axis, one.turn()).cross(other.place().minus(one.place()))
                < 0;
    }

    private double depth(PartPlacement front, PartPlacement back) {
        boolean swapped =
                (front.met >= 0 && back.met >= 0) ? goal.order().of(front.met, back.met) < 0 : hides(back, front);
        return (swapped ? depths.swap() + (areLikeLimbs(front, back) ? depths.swapOfLike() : 0) : 0)
                + (back.met >= 0 && back.met != front.met ? depths.hidden() * front.hidden[back.met] : 0);
    }

    /** Whether two parts are of about one size, and overlap in both drawings with no joint. */
    private boolean areLikeLimbs(PartPlacement one, PartPlacement other) {
        OutlinedPart part = one.pose.part();
        OutlinedPart otherPart = other.pose.part();
        PartContact contact = parted.contact(part.number(), otherPart.number());
        return contact != null
                && !contact.joint().isLikely()
                && one.met >= 0
                && other.met >= 0
                && goal.contact(one.met, other.met) != null
                && Math.abs(Math.log(part.halfLengthPx() / otherPart.halfLengthPx())) < LIKE
                && Math.abs(Math.log(part.halfWidthPx() / otherPart.halfWidthPx())) < LIKE;
    }

    /** A part that is out of sight in the other drawing is behind whatever hides it there. */
    private boolean hides(PartPlacement seen, PartPlacement hidden) {
        return seen.met >= 0
                && hidden.cover >= 0
                && (seen.met == hidden.cover || goal.order().of(seen.met, hidden.cover) > 0);
    }

    /** Two parts that become one are pieces of it, with something in front between them. */
    private double split(PartPlacement one, PartPlacement other) {
        return one.met >= 0 && one.met == other.met
                ? joints.split()
                        * broken(
                                one.pose
                                        .part()
                                        .centre()
                                        .towards(other.pose.part().centre(), 0.5),
                                one,
                                other)
                : 0;
    }

    private double joint(@Nullable PartContact contact, PartPlacement one, PartPlacement other) {
        boolean bothMet = one.met >= 0 && other.met >= 0;
        double jointedThere = bothMet ? goal.jointed(one.met, other.met) : 0;
        if (contact == null) {
            return joints.gained() * jointedThere;
        }
        return contact.joint().likelihood()
                * (joints.broken() * broken(contact.joint().centre(), one, other)
                        + (bothMet ? joints.lost() * (1 - jointedThere) : 0));
    }

    /** From 0 where two placings take a place to the same place, towards 1 as they take it far apart. */
    private double broken(Point place, PartPlacement one, PartPlacement other) {
        Point gap = one.pose.gapAt(place, other.pose);
        return gap.dot(gap) / (gap.dot(gap) + halfBrokenPx * halfBrokenPx);
    }
}
