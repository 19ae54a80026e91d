package org.pegbar.body.space;

import java.util.List;

/**
 * Three turns about different axes, numbered 0 for x to 2 for z, that together make any rotation. The first is the
 * outermost: z, x, y is Rz Rx Ry.
 */
public record EulerOrder(int first, int second, int third) {
    private static final List<Vec> AXES = List.of(Vec.X, Vec.UP, Vec.Z);

    /** The rotation made by three angles in radians, which a vector holds in this order. */
    public Rotation rotation(Vec angles) {
        return Rotation.about(AXES.get(first), angles.x())
                .after(Rotation.about(AXES.get(second), angles.y()))
                .after(Rotation.about(AXES.get(third), angles.z()));
    }

    /** Of all the angles that make a rotation, those nearest to some others, so that curves of them do not jump. */
    public Vec angles(Rotation rotation, Vec near) {
        int sign = (first + 1) % 3 == second ? 1 : -1;
        Vec innermost = rotation.apply(AXES.get(third));
        boolean gimbalLocked = Math.abs(innermost.along(first)) > 1 - 1e-14;
        double outer = gimbalLocked ? near.x() : Math.atan2(-sign * innermost.along(second), innermost.along(third));
        Rotation rest = Rotation.about(AXES.get(first), -outer).after(rotation);
        Vec tipped = rest.apply(AXES.get(third));
        Vec spun = rest.inverse().apply(AXES.get(second));
        double middle = Math.atan2(sign * tipped.along(first), tipped.along(third));
        double inner = Math.atan2(sign * spun.along(first), spun.along(second));
        Vec one = wound(new Vec(outer, middle, inner), near);
        Vec other = wound(new Vec(outer + Math.PI, Math.PI - middle, inner + Math.PI), near);
        return one.distance(near) <= other.distance(near) ? one : other;
    }

    private static Vec wound(Vec angles, Vec near) {
        Vec turns = near.minus(angles).times(1 / Math.TAU);
        return angles.plus(new Vec(Math.rint(turns.x()), Math.rint(turns.y()), Math.rint(turns.z())), Math.TAU);
    }
}
