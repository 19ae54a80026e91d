package org.pegbar.assist.colouring.cast;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Point;

/** Outlines for the pieces of a character. */
final class Shapes {
    private Shapes() {}

    static List<Point> oval(Point centre, double across, double down, double degrees) {
        Affine place = Affine.scale(across, down).then(Affine.turn(degrees)).then(Affine.shift(centre));
        return IntStream.range(0, 16)
                .mapToObj(i -> place.apply(Point.heading(22.5 * i)))
                .toList();
    }

    /** With each corner cut off, by up to a quarter of its sides. */
    static List<Point> rounded(List<Point> corners, double share) {
        List<Point> cut = new ArrayList<>();
        for (int i = 0; i < corners.size(); i++) {
            Point next = corners.get((i + 1) % corners.size());
            cut.add(corners.get(i).towards(next, share));
            cut.add(corners.get(i).towards(next, 1 - share));
        }
        return cut;
    }

    /** A limb or a lock round a spine, starting and ending at its root. A bulge of 1 makes its ends round. */
    static List<Point> tube(List<Point> spine, double bulge, double... radii) {
        List<Point> left = new ArrayList<>();
        List<Point> right = new ArrayList<>();
        int last = spine.size() - 1;
        for (int i = 0; i <= last; i++) {
            Point way = Point.heading(spine.get(Math.min(last, i + 1))
                    .minus(spine.get(Math.max(0, i - 1)))
                    .degrees());
            Point side = new Point(-way.y(), way.x()).times(radii[i]);
            Point at = spine.get(i);
            if (i == 0) {
                left.add(at.minus(way.times(bulge * radii[i])));
                left.add(at.minus(way.times(0.7 * bulge * radii[i])).plus(side.times(0.7)));
                right.add(at.minus(way.times(0.7 * bulge * radii[i])).minus(side.times(0.7)));
            }
            left.add(at.plus(side));
            right.add(at.minus(side));
            if (i == last) {
                left.add(at.plus(way.times(0.7 * bulge * radii[i])).plus(side.times(0.7)));
                left.add(at.plus(way.times(bulge * radii[i])));
                right.add(at.plus(way.times(0.7 * bulge * radii[i])).minus(side.times(0.7)));
            }
        }
        left.addAll(right.reversed());
        return rounded(left, 0.2);
    }

    /** A strip across a limb, between two shares of the way along it. */
    static List<Point> band(Point from, Point to, double start, double end, double reach) {
        Point side = Point.heading(to.minus(from).degrees() + 90).times(reach);
        Point near = from.towards(to, start);
        Point far = from.towards(to, end);
        return List.of(
                near.plus(side),
                near.towards(far, 0.15),
                near.minus(side),
                far.minus(side),
                near.towards(far, 1.15),
                far.plus(side));
    }

    static Point middle(List<Point> corners) {
        return corners.stream().reduce(Point.ZERO, Point::plus).times(1.0 / corners.size());
    }
}
