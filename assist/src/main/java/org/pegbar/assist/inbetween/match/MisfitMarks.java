package org.pegbar.assist.inbetween.match;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;
import org.pegbar.assist.inbetween.web.Hint;
import org.pegbar.assist.inbetween.web.SpringNet;
import org.pegbar.cel.Box;
import org.pegbar.cel.Point;

/**
 * Finds the small separate marks that do not fit what they become, such as an open eye that is screwed up. They have too
 * little line to count beside the whole drawing, so each is judged by its own size.
 */
final class MisfitMarks {
    /** A mark that is larger than this share of the drawing's extent is judged with the rest of it. */
    private static final double LARGEST = 0.2;

    /** A mark is a misfit if this share of its knots go wrong, and at least so many. */
    private static final double LEAST_SHARE = 0.25;

    private static final int LEAST_KNOTS = 5;

    /** A knot has gone wrong if its partner comes back further from it than this share of the mark's size. */
    private static final double ELSEWHERE = 0.15;

    private MisfitMarks() {}

    /** The way of one knot in the middle of each misfit. {@code other} is the plan for the opposite direction. */
    static Stream<Hint> of(PathPlan plan, PathPlan other) {
        return SeparateMarks.knotsOf(plan.web().fine()).stream().flatMap(knots -> misfit(knots, plan, other).stream());
    }

    private static Optional<Hint> misfit(int[] knots, PathPlan plan, PathPlan other) {
        SpringNet net = plan.web().fine();
        Box box = net.only(knots).rest().bounds();
        double sizePx = Math.max(box.width(), box.height());
        // One that comes or goes as a whole is not bent into anything.
        if (sizePx > LARGEST * plan.web().extentPx() || Arrays.stream(knots).allMatch(knot -> plan.partner(knot) < 0)) {
            return Optional.empty();
        }
        double elsewherePx = Math.max(ELSEWHERE * sizePx, 2 * plan.web().stepPx());
        int[] wrong = Arrays.stream(knots)
                .filter(knot -> net.mass()[knot] > 0 && !plan.isHidden(knot))
                .filter(knot -> plan.partner(knot) < 0
                        || plan.isCrumpled(knot)
                        || other.end()
                                        .at(plan.partner(knot))
                                        .distanceTo(net.rest().at(knot))
                                > elsewherePx)
                .toArray();
        if (wrong.length < Math.max(LEAST_KNOTS, LEAST_SHARE * knots.length)) {
            return Optional.empty();
        }
        Point middle = box.centre();
        return Arrays.stream(wrong)
                .mapToObj(knot -> new Hint(net.rest().at(knot), plan.end().at(knot)))
                .min(Comparator.comparingDouble(way -> way.from().distanceTo(middle)));
    }
}
