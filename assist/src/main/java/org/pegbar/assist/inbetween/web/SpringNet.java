package org.pegbar.assist.inbetween.web;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pegbar.assist.rigid.Pulls;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Point;

/**
 * Knots and the springs between them.
 *
 * @param mass the length of line that each knot stands for, over the mean
 * @param grain the way that the lines run at each knot, at twice their angle so that a line has no head or tail. It
 *     is shorter than 1 where they run several ways.
 */
public record SpringNet(Bend rest, double[] mass, List<Point> grain, List<KnotSpring> springs) {

    /** In springs. It outweighs all else that pulls at a knot. */
    private static final double PULL_OF_A_HINT = 20;

    /** A net whose knots take their mass and grain from the pieces of line that meet at them. */
    static SpringNet of(Bend rest, List<KnotSpring> lines, List<KnotSpring> springs) {
        double[] mass = new double[rest.size()];
        Point[] grain = new Point[rest.size()];
        Arrays.fill(grain, Point.ZERO);
        for (KnotSpring line : lines) {
            Point along = rest.along(line);
            double span = Math.max(1, along.length());
            Point doubled = new Point(along.x() * along.x() - along.y() * along.y(), 2 * along.x() * along.y());
            for (int knot : new int[] {line.from(), line.to()}) {
                mass[knot] += span;
                grain[knot] = grain[knot].plus(doubled.times(1 / span));
            }
        }
        Arrays.setAll(grain, knot -> grain[knot].times(1 / Math.max(1, mass[knot])));
        return new SpringNet(rest, overMean(mass), List.of(grain), springs);
    }

    public int size() {
        return mass.length;
    }

    public double heading(int knot) {
        return Math.atan2(grain.get(knot).y(), grain.get(knot).x()) / 2;
    }

    public Point centre() {
        Point sum = Point.ZERO;
        for (int knot = 0; knot < size(); knot++) {
            sum = sum.plus(rest.at(knot).times(mass[knot]));
        }
        return sum.times(1.0 / size());
    }

    /** Some of the knots, with no springs. */
    public SpringNet only(int[] knots) {
        return new SpringNet(
                rest.only(knots),
                overMean(Arrays.stream(knots).mapToDouble(knot -> mass[knot]).toArray()),
                Arrays.stream(knots).mapToObj(grain::get).toList(),
                List.of());
    }

    /** The same net, enlarged or stretched. */
    public SpringNet reshaped(Affine change) {
        List<Point> grains = IntStream.range(0, size())
                .mapToObj(knot -> {
                    Point way = change.apply(Point.heading(Math.toDegrees(heading(knot))))
                            .minus(change.apply(Point.ZERO));
                    return Point.heading(2 * way.degrees())
                            .times(grain.get(knot).length());
                })
                .toList();
        return new SpringNet(rest.moved(change), mass, grains, springs);
    }

    /** For each knot, the springs that hold it. */
    public List<List<KnotSpring>> holds() {
        List<List<KnotSpring>> holds =
                Stream.<List<KnotSpring>>generate(ArrayList::new).limit(size()).toList();
        for (KnotSpring spring : springs) {
            holds.get(spring.from()).add(spring);
            holds.get(spring.to()).add(new KnotSpring(spring.to(), spring.from(), spring.stiffness(), spring.kind()));
        }
        return holds;
    }

    static double[] overMean(double[] values) {
        double mean = Math.max(1e-9, Arrays.stream(values).average().orElse(1));
        return Arrays.stream(values).map(value -> value / mean).toArray();
    }

    /** Holds the knots under some hints to where those say. */
    public void pin(Pulls pulls, Bend bend, List<Hint> hints) {
        for (Hint hint : hints) {
            int knot = rest.nearest(hint.from());
            pulls.add(
                    knot,
                    hint.to().plus(Bend.turned(rest.at(knot).minus(hint.from()), bend.turn()[knot])),
                    PULL_OF_A_HINT);
        }
    }
}
