package org.pegbar.assist.inbetween.parts;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pegbar.assist.inbetween.paths.Linkage;
import org.pegbar.assist.inbetween.paths.PartStack;
import org.pegbar.assist.inbetween.web.AllowedMatches;
import org.pegbar.assist.inbetween.web.Bend;
import org.pegbar.cel.Point;

/**
 * The parts of one of two matched drawings, each at a level among the parts of both. Higher ones hide lower ones.
 * The drawings may disagree on the order, so there is one for while this one is the nearer key, and one for after.
 */
public final class MatchedPartLevels {
    /** How far behind an edge, in steps of the web, to look for the part that hides it. */
    private static final double PROBE_STEPS = 1.2;

    private final PosedParts arrangement;
    private final PartedDrawing parted;
    private final PartedDrawing other;
    /** This drawing's levels and then the other's, in this one's order. */
    private final int[] ownOrder;
    /** The other drawing's levels and then this one's, in the other's order. */
    private final int[] otherOrder;

    private final Linkage linkage;
    private final int[] claimants;
    private final int[] otherClaimants;

    private MatchedPartLevels(PosedParts there, PosedParts back, int[] ownOrder, int[] otherOrder, Linkage linkage) {
        this.linkage = linkage;
        this.ownOrder = ownOrder;
        this.otherOrder = otherOrder;
        arrangement = there;
        parted = there.parted();
        other = back.parted();
        claimants = back.claimantsOfKnots();
        otherClaimants = there.claimantsOfKnots();
    }

    /** The stackings of both drawings. Parts that answer each other are at one level. */
    public static List<MatchedPartLevels> of(MutualPoses poses) {
        int[] first = DepthOrder.of(poses);
        int[] last = DepthOrder.of(poses.reversed());
        List<Linkage> linkages = LinkageFinder.of(poses);
        return List.of(
                new MatchedPartLevels(poses.there(), poses.back(), first, last, linkages.getFirst()),
                new MatchedPartLevels(poses.back(), poses.there(), last, first, linkages.getLast()));
    }

    /** What drawing needs of it, once the knots have found their ends. */
    public PartStack stack(Bend end) {
        return new PartStack(
                IntStream.range(0, parted.size())
                        .mapToObj(part -> new PartStack.Limb(
                                level(part, true),
                                level(part, false),
                                arrangement.pose(part).turn(),
                                arrangement.pose(part).growth()))
                        .toList(),
                IntStream.range(0, end.size()).map(parted::partOf).toArray(),
                IntStream.range(0, parted.web().triangles().length / 3)
                        .map(parted::partOfTriangle)
                        .toArray(),
                IntStream.range(0, end.size())
                        .filter(knot -> buries(knot, end))
                        .mapToObj(knot -> new PartStack.BuriedEdge(knot, parted.underneath(knot)))
                        .toList(),
                Optional.of(linkage));
    }

    /** Whether a knot is on the outline of a part. */
    public boolean outlines(int knot) {
        return parted.isOutline(knot);
    }

    /** From 1 upwards. */
    private int levelOf(int knot, boolean nearer) {
        return level(parted.partOf(knot), nearer);
    }

    /** A part's lines answer only those of its partner, and any others that it was found to lie on. */
    public AllowedMatches allowed() {
        double[] mass = parted.web().fine().mass();
        double[] otherMass = other.web().fine().mass();
        return (mine, theirs) -> mass[mine] > 0
                && otherMass[theirs] > 0
                && (levelOf(mine, false) == otherOrder[other.partOf(theirs)]
                        || (otherClaimants[theirs] == parted.partOf(mine) && claimants[mine] == other.partOf(theirs)));
    }

    /** Whether the other drawing has a part in front of a knot that lies at some place in it. */
    public boolean hides(int knot, Point place) {
        int part = other.partAt(place.x(), place.y());
        return part >= 0 && otherOrder[part] > levelOf(knot, false);
    }

    /** Whether a part goes on behind another from a knot in both drawings, so that neither shows how. */
    private boolean buries(int knot, Bend end) {
        Point way = Bend.turned(parted.underneath(knot), end.turn()[knot]);
        Point probe = way.times(PROBE_STEPS * parted.web().stepPx());
        return way.length() > 0
                && Stream.of(0.0, -1.0, 1.0)
                        .anyMatch(aside -> hides(knot, end.at(knot).plus(Bend.turned(probe, aside))));
    }

    private int level(int part, boolean nearer) {
        return nearer ? ownOrder[part] : otherOrder[other.size() + part];
    }
}
