package org.pegbar.body.rig;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.pegbar.body.pose.Joint;
import org.pegbar.body.pose.Limb;

/** Picks a limb's root, hinge and end from a chain that may also have a collarbone, twist bones and fingers. */
final class LimbFit {
    /** No limb has more bones before its end; the search is cubic. */
    private static final int LONGEST_CHAIN = 32;

    /** A hand or foot is seldom longer than this share of its limb. */
    private static final double LONGEST_HAND = 0.42;

    private final SkeletonShape shape;
    private final List<Integer> chain;
    private final double usualLength;
    private final double usualRatio;

    /**
     * @param chain from the fork that the limb hangs on
     * @param usualLength how long the two bones together are likely to be
     * @param usualRatio how much longer the upper one is likely to be
     */
    LimbFit(SkeletonShape shape, List<Integer> chain, double usualLength, double usualRatio) {
        this.shape = shape;
        this.chain = chain.subList(0, Math.min(chain.size(), LONGEST_CHAIN));
        this.usualLength = usualLength;
        this.usualRatio = usualRatio;
    }

    /** The three bones that fit best, keeping to any that are already known. */
    Optional<List<Integer>> best(Limb limb, Map<Joint, Integer> known) {
        List<Integer> best = null;
        double least = Double.POSITIVE_INFINITY;
        for (int root : places(known.get(limb.root()), 0)) {
            for (int hinge : places(known.get(limb.hinge()), root)) {
                for (int end : places(known.get(limb.end()), hinge)) {
                    double oddness = oddness(root, hinge, end);
                    if (oddness < least) {
                        least = oddness;
                        best = List.of(chain.get(root), chain.get(hinge), chain.get(end));
                    }
                }
            }
        }
        return Optional.ofNullable(best);
    }

    private int[] places(@Nullable Integer bone, int after) {
        return IntStream.range(after + 1, chain.size())
                .filter(i -> bone == null || bone.equals(chain.get(i)))
                .toArray();
    }

    private double oddness(int root, int hinge, int end) {
        double upper = distance(root, hinge);
        double lower = distance(hinge, end);
        if (Math.min(upper, lower) <= 0.12 * (upper + lower)) {
            return Double.POSITIVE_INFINITY;
        }
        boolean onTheSpine = distance(0, root) < 0.04 * usualLength;
        return 2 * beyond(upper / lower / usualRatio, 0.2)
                + 6 * beyond((upper + lower) / usualLength, 0.12)
                + 6 * Math.max(0, distance(end, chain.size() - 1) / usualLength - LONGEST_HAND)
                + (onTheSpine ? 3 : 0)
                + passedOver(root, hinge)
                + passedOver(hinge, end)
                + misnamed(root, BoneName.Role.ROOT)
                + misnamed(hinge, BoneName.Role.HINGE);
    }

    /** A long bone may be several, if they are named as twist bones or at least lie in a line. */
    private double passedOver(int from, int to) {
        double path = 0;
        double cost = 0;
        double least = 0.01 * usualLength;
        for (int i = from + 1; i <= to; i++) {
            path += distance(i - 1, i);
            boolean apart = distance(i - 1, i) > least && distance(i, to) > least;
            cost += apart && role(i) != BoneName.Role.EXTRA ? 0.9 : 0;
        }
        return cost + 6 * (path / distance(from, to) - 1);
    }

    private double misnamed(int index, BoneName.Role wanted) {
        return role(index) == wanted ? -1.5 : role(index) == BoneName.Role.UNKNOWN ? 0 : 3;
    }

    private static double beyond(double ratio, double tolerance) {
        return Math.max(0, Math.abs(Math.log(ratio)) - tolerance);
    }

    private BoneName.Role role(int index) {
        return shape.name(chain.get(index)).role();
    }

    private double distance(int first, int second) {
        return shape.distance(chain.get(first), chain.get(second));
    }
}
