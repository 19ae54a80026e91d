package org.pegbar.puppet.mesh;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Point;

/**
 * A stiff rod inside a drawing.
 *
 * @param trunk whether it holds all the width of the drawing around it, as a spine does; a limb holds only its own
 */
public record Bone(Point from, Point to, boolean trunk) {
    /**
     * Where a bone has gone.
     *
     * @param degrees how far it has turned clockwise, counting whole turns, so that what lies between two bones bends
     *     the way that they went
     * @param stretch its length as a share of the drawn one
     */
    public record Placed(Point from, double degrees, double stretch) {}

    public double length() {
        return from.distanceTo(to);
    }

    /** The way that it points, clockwise from the right. */
    public double degrees() {
        return to.minus(from).degrees();
    }

    public double distanceTo(Point point) {
        Point along = to.minus(from);
        double share = point.minus(from).dot(along) / Math.max(1e-9, along.dot(along));
        return from.towards(to, Math.clamp(share, 0, 1)).distanceTo(point);
    }

    /** The transform of whatever is fixed to the bone. */
    public Affine carry(Placed placed) {
        Affine linear = Affine.turn(placed.degrees());
        if (placed.stretch() != 1) {
            Point along = Point.heading(degrees());
            Point gain = along.times(placed.stretch() - 1);
            linear = new Affine(
                            1 + gain.x() * along.x(),
                            gain.x() * along.y(),
                            0,
                            gain.y() * along.x(),
                            1 + gain.y() * along.y(),
                            0)
                    .then(linear);
        }
        Point shift = placed.from().minus(linear.apply(from));
        return new Affine(linear.xx(), linear.xy(), shift.x(), linear.yx(), linear.yy(), shift.y());
    }

    /** The same for a face or a sword, which foreshortening would distort: it keeps its length and follows the bone's end. */
    public Affine carryStiffly(Placed placed) {
        Point end = carry(placed).apply(to);
        return Affine.turn(placed.degrees()).about(to).then(Affine.shift(end.minus(to)));
    }

    /** The index of the bone that is nearest to a point. */
    public static int nearest(List<Bone> bones, Point point) {
        return IntStream.range(0, bones.size())
                .boxed()
                .min(Comparator.comparingDouble(bone -> bones.get(bone).distanceTo(point)))
                .orElseThrow();
    }
}
