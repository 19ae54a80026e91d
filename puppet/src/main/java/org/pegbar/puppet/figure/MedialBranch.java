package org.pegbar.puppet.figure;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.pegbar.cel.Point;
import org.pegbar.puppet.mesh.Bone;
import org.pegbar.timing.Median;

/** The middle line of something that sticks out of the trunk, from where it leaves the trunk to its tip. */
record MedialBranch(MedialTree tree, List<Integer> cells, int fork) {
    /** Follows a tip back until it meets the trunk, and leaves out the part that lies within the trunk's width. */
    static MedialBranch of(MedialTree tree, int tip, List<Integer> trunk) {
        List<Integer> inwards = tree.path(tip, trunk.getFirst());
        int joined =
                (int) inwards.stream().takeWhile(cell -> !trunk.contains(cell)).count();
        int free = 1;
        while (free < joined && !isWithin(tree, inwards.get(free), trunk)) {
            free++;
        }
        // A skirt or a belly is wider than the trunk's discs, and shows as a sudden thickening.
        double girth = median(tree, inwards.subList(0, free));
        int thin = free * 2 / 5;
        while (thin < free && tree.radius(inwards.get(thin)) < 1.9 * girth + tree.size() / 100) {
            thin++;
        }
        Point edge = tree.at(inwards.get(Math.min(thin, joined)));
        int rooted = thin;
        while (thin == free && rooted < joined && tree.at(inwards.get(rooted)).distanceTo(edge) < 0.6 * girth) {
            rooted++;
        }
        return new MedialBranch(
                tree, inwards.subList(0, Math.min(rooted, joined) + 1).reversed(), inwards.get(joined));
    }

    private static boolean isWithin(MedialTree tree, int cell, List<Integer> trunk) {
        return trunk.stream().anyMatch(core -> tree.at(core).distanceTo(tree.at(cell)) < tree.radius(core));
    }

    private static double median(MedialTree tree, List<Integer> cells) {
        return Median.of(cells.stream().mapToDouble(tree::radius));
    }

    Point root() {
        return tree.at(cells.getFirst());
    }

    Point tip() {
        return tree.at(cells.getLast());
    }

    double length() {
        Point middle = along(0.5);
        return root().distanceTo(middle) + middle.distanceTo(tip());
    }

    double girth() {
        return median(tree, cells);
    }

    /** Whether it tapers like the corner of a skirt, which no limb does. */
    boolean isCorner() {
        int near = cells.get(cells.size() / 5);
        int far = cells.get(cells.size() * 4 / 5);
        return tree.radius(near) - tree.radius(far) > 0.33 * tree.at(near).distanceTo(tree.at(far))
                && tree.radius(near) > 2.2 * tree.radius(far);
    }

    /** Whether the two run together for a good way, as two fingers of one arm do. */
    boolean shares(MedialBranch other) {
        return cells.stream().filter(other.cells::contains).count() > 0.3 * Math.min(cells.size(), other.cells.size());
    }

    /** A limb along the branch. A leg that ends in a sideways turn gets an ankle and a toe. */
    Appendage limb(Appendage.Kind kind) {
        if (kind.isLeg()) {
            double ankle = sharpest(0.55, 0.92, 1);
            Point shin = along(ankle).minus(root());
            Point foot = tip().minus(along(ankle));
            if (Math.abs(foot.x()) > 1.1 * Math.abs(foot.y())
                    && shin.y() > Math.abs(shin.x())
                    && foot.length() > 1.5 * girth()) {
                return new Appendage(
                        kind,
                        List.of(
                                root(),
                                along(ankle / 2),
                                along(ankle),
                                along(ankle).towards(tip(), 0.75)));
            }
        }
        double end = kind.isLoose() ? 0.95 : 0.88;
        return new Appendage(kind, List.of(root(), along(sharpest(0.42 * end, 0.58 * end, end)), along(end)));
    }

    /** Where, between two shares of its length, the branch strays most from the straight line to a third. */
    private double sharpest(double first, double last, double end) {
        Bone chord = new Bone(root(), along(end), false);
        return IntStream.rangeClosed(0, 20)
                .mapToObj(step -> first + (last - first) * step / 20)
                .max(Comparator.comparingDouble(
                        share -> chord.distanceTo(along(share)) - 0.15 * length() * Math.abs(2 * share - first - last)))
                .orElseThrow();
    }

    private Point along(double share) {
        return tree.at(cells.get((int) Math.round(share * (cells.size() - 1))));
    }
}
