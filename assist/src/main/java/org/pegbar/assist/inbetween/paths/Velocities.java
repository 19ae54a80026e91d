package org.pegbar.assist.inbetween.paths;

import java.util.List;
import java.util.stream.IntStream;
import org.pegbar.assist.inbetween.web.Bend;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Point;

/**
 * How the knots of a key set out for another.
 *
 * @param steps how far each would go if it kept its first speed and direction for the whole way
 */
public record Velocities(Bend rest, List<Point> steps) {
    private static final double FIRST_SHARE = 0.1;

    public static Velocities of(KnotPaths paths) {
        Bend rest = paths.mesh().rest();
        Bend soon = paths.unstraightened(FIRST_SHARE);
        // A chord of a circle has turned half as far as the knot has.
        return new Velocities(
                rest,
                IntStream.range(0, rest.size())
                        .mapToObj(knot -> Bend.turned(soon.at(knot).minus(rest.at(knot)), -soon.turn()[knot] / 2)
                                .times(1 / FIRST_SHARE))
                        .toList());
    }

    /** The same in other pixels. */
    public Velocities moved(Affine move) {
        return new Velocities(
                rest.moved(move), steps.stream().map(move::applyToStep).toList());
    }

    /** The step of the knot that is nearest to a place. */
    public Point at(Point place) {
        return steps.get(rest.nearest(place));
    }
}
