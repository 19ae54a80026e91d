package org.pegbar.cel.match;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Point;

/**
 * Knots and the springs between them.
 *
 * @param mass the length of line that each knot stands for, over the mean
 * @param grain the way that the lines run at each knot, at twice their angle so that a line has no head or tail. It
 *     is shorter than 1 where they run several ways.
 */
public record Net(Bend rest, double[] mass, List<Point> grain, List<Spring> springs) {
    public int size() {
        return mass.length;
    }

    double heading(int knot) {
        return Math.atan2(grain.get(knot).y(), grain.get(knot).x()) / 2;
    }

    Point centre() {
        Point sum = Point.ZERO;
        for (int knot = 0; knot < size(); knot++) {
            sum = sum.plus(rest.at(knot).times(mass[knot]));
        }
        return sum.times(1.0 / size());
    }

    /** The same net, enlarged or stretched. */
    Net reshaped(Affine change) {
        List<Point> grains = IntStream.range(0, size())
                .mapToObj(knot -> {
                    Point way = change.apply(Point.heading(Math.toDegrees(heading(knot))))
                            .minus(change.apply(Point.ZERO));
                    return Point.heading(2 * way.degrees())
                            .times(grain.get(knot).length());
                })
                .toList();
        return new Net(rest.moved(change), mass, grains, springs);
    }

    /** For each knot, the springs that hold it. */
    List<List<Spring>> holds() {
        List<List<Spring>> holds =
                Stream.<List<Spring>>generate(ArrayList::new).limit(size()).toList();
        for (Spring spring : springs) {
            holds.get(spring.from()).add(spring);
            holds.get(spring.to()).add(new Spring(spring.to(), spring.from(), spring.stiffness(), spring.kind()));
        }
        return holds;
    }

    static double[] overMean(double[] values) {
        double mean = Math.max(1e-9, Arrays.stream(values).average().orElse(1));
        return Arrays.stream(values).map(value -> value / mean).toArray();
    }
}
