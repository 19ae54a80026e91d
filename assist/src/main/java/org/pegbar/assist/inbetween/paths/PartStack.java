package org.pegbar.assist.inbetween.paths;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.pegbar.assist.inbetween.web.Pace;
import org.pegbar.cel.Point;

/**
 * The stiff parts that a key travels in, and which hide which.
 *
 * @param partOfTriangle -1 for the paper between parts
 * @param buried the edges at which a part goes on behind another in both keys
 * @param linkage how the parts hang together. With none, as in the first release, the key's springs hold them.
 */
public record PartStack(
        List<Limb> parts, int[] partOfKnot, int[] partOfTriangle, List<BuriedEdge> buried, Optional<Linkage> linkage) {
    /**
     * How one part moves. Levels count from 1, and higher parts hide lower ones. The keys may disagree on the order,
     * so there is a level for while this key is the nearer, and one for after.
     *
     * @param turn in radians
     * @param growth its last length over its first
     */
    public record Limb(int nearLevel, int farLevel, double turn, double growth) {}

    /** A knot, and one pixel in the direction in which its part goes on out of sight. */
    public record BuriedEdge(int knot, Point way) {}

    /** As the first release had it. */
    PartStack unlinked() {
        return new PartStack(parts, partOfKnot, partOfTriangle, buried, Optional.empty());
    }

    public int levelOf(int knot, boolean nearer) {
        return level(partOfKnot[knot], nearer);
    }

    /** It is 0 for the paper between parts. */
    public int levelOfTriangle(int triangle, boolean nearer) {
        return partOfTriangle[triangle] < 0 ? 0 : level(partOfTriangle[triangle], nearer);
    }

    /** The pace of each knot, a share of the way. */
    Pace[] paces(double share) {
        List<Pace> paces = parts.stream()
                .map(part -> Pace.ofLimb(part.turn(), part.growth(), share))
                .toList();
        return Arrays.stream(partOfKnot).mapToObj(paces::get).toArray(Pace[]::new);
    }

    private int level(int part, boolean nearer) {
        return nearer ? parts.get(part).nearLevel() : parts.get(part).farLevel();
    }
}
