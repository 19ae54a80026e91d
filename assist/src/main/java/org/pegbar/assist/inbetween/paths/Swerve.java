package org.pegbar.assist.inbetween.paths;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.pegbar.assist.inbetween.web.Bend;
import org.pegbar.assist.inbetween.web.SideBySide;
import org.pegbar.cel.Point;

/**
 * How the knots leave their own paths so as to pass through a key with no corner: cubic Hermite terms that turn each
 * one's velocity there to the mean of those on the two sides. Speeds are left to the charts.
 */
public final class Swerve {
    /** Cosines of the corner at which a knot begins to count as turning back, as at an extreme, and at which it does. */
    private static final double TURNING_BACK = -0.57;

    private static final double TURNED_BACK = -0.94;

    /** For the knots of one key, the change of velocity at that key and at the other. */
    private record Changes(Point[] here, Point[] there) {
        static Changes of(KnotPaths paths, Point[] own, KnotPaths other, Point[] others) {
            Point[] there = new Point[own.length];
            Arrays.setAll(there, knot -> others[paths.answer(knot, other)]);
            return new Changes(own, there);
        }

        void apply(Bend bend, double gone) {
            for (int knot = 0; knot < bend.size(); knot++) {
                Point aside = here[knot].towards(there[knot], gone).times(gone * (1 - gone));
                bend.put(knot, bend.at(knot).plus(aside), bend.turn()[knot]);
            }
        }
    }

    private final Changes forth;
    private final Changes back;

    private Swerve(Match match, Optional<Velocities> before, Optional<Velocities> after) {
        List<Point[]> both = SideBySide.of(() -> changes(match.forth(), before), () -> changes(match.back(), after));
        forth = Changes.of(match.forth(), both.getFirst(), match.back(), both.getLast());
        back = Changes.of(match.back(), both.getLast(), match.forth(), both.getFirst());
    }

    /**
     * Nothing if neither key has a neighbour.
     *
     * @param before how the first key sets out for the key before it
     * @param after how the last key sets out for the key after it
     */
    public static Optional<Swerve> of(Match match, Optional<Velocities> before, Optional<Velocities> after) {
        return before.or(() -> after).map(_ -> new Swerve(match, before, after));
    }

    /** Moves the knots of both keys, which lie a share of the way from the first to the last. */
    public void apply(Bend first, Bend last, double share) {
        forth.apply(first, share);
        back.apply(last, 1 - share);
    }

    private static Point[] changes(KnotPaths paths, Optional<Velocities> beyond) {
        Point[] changes = new Point[paths.end().size()];
        Arrays.fill(changes, Point.ZERO);
        beyond.ifPresent(away -> {
            Velocities own = Velocities.of(paths);
            Arrays.setAll(
                    changes,
                    knot -> change(
                            own.steps().get(knot), away.at(own.rest().at(knot)).times(-1)));
        });
        return changes;
    }

    private static Point change(Point leaving, Point arriving) {
        double corner = leaving.dot(arriving) / (leaving.length() * arriving.length() + 1e-9);
        Point mean = leaving.plus(arriving);
        return mean.times(leaving.length() / (mean.length() + 1e-9))
                .minus(leaving)
                .times(Math.clamp((corner - TURNED_BACK) / (TURNING_BACK - TURNED_BACK), 0, 1));
    }
}
