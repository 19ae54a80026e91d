package org.pegbar.body.space;

/** A turn in space, as a unit quaternion. Positive angles turn anticlockwise, seen from the tip of the axis. */
public record Rotation(double x, double y, double z, double w) {
    public static final Rotation NONE = new Rotation(0, 0, 0, 1);

    /** A turn about a unit axis. */
    public static Rotation about(Vec axis, double radians) {
        double sine = Math.sin(radians / 2);
        return new Rotation(axis.x() * sine, axis.y() * sine, axis.z() * sine, Math.cos(radians / 2));
    }

    /** The turn about a vector by its length in radians. Such vectors can be added and scaled, which turns cannot. */
    public static Rotation of(Vec turn) {
        return about(turn.unit(), turn.length());
    }

    /** The shortest turn from one direction to another; none if either is zero. */
    public static Rotation between(Vec from, Vec to) {
        double lengths = Math.sqrt(from.dot(from) * to.dot(to));
        double real = lengths + from.dot(to);
        if (real < 1e-12 * lengths) {
            return about(from.cross(Vec.X).unitOr(Vec.UP), Math.PI);
        }
        Vec axis = from.cross(to);
        return new Rotation(axis.x(), axis.y(), axis.z(), real).normalised();
    }

    /** The turn that takes the x axis along {@code left}, and the y axis as near to {@code up} as it can then be. */
    public static Rotation facing(Vec left, Vec up) {
        Rotation swing = between(Vec.X, left);
        Vec axis = left.unit();
        return about(axis, angleAbout(axis, swing.apply(Vec.UP), up))
                .after(swing)
                .normalised();
    }

    /** The turn about the vertical that takes the x axis under or over {@code left}. */
    public static Rotation heading(Vec left) {
        return about(Vec.UP, Math.atan2(-left.z(), left.x()));
    }

    /** The signed angle from one direction to another, seen along a unit axis. */
    public static double angleAbout(Vec axis, Vec from, Vec to) {
        return Math.atan2(from.cross(to).dot(axis), from.squareTo(axis).dot(to));
    }

    /** The same turn at length 1; none if it has no length. */
    public Rotation normalised() {
        double length = Math.sqrt(x * x + y * y + z * z + w * w);
        double scale = length > 0 ? 1 / length : 0;
        return new Rotation(x * scale, y * scale, z * scale, length > 0 ? w * scale : 1);
    }

    /** The turn made by {@code first} and then this. */
    public Rotation after(Rotation first) {
        return new Rotation(
                w * first.x + x * first.w + y * first.z - z * first.y,
                w * first.y - x * first.z + y * first.w + z * first.x,
                w * first.z + x * first.y - y * first.x + z * first.w,
                w * first.w - x * first.x - y * first.y - z * first.z);
    }

    public Rotation inverse() {
        return new Rotation(-x, -y, -z, w);
    }

    public Vec apply(Vec vector) {
        Vec axis = new Vec(x, y, z);
        Vec twice = axis.cross(vector).times(2);
        return vector.plus(twice, w).plus(axis.cross(twice));
    }

    /** The axis times the angle, the short way round: the reverse of {@link #of}. */
    public Vec vector() {
        Vec axis = new Vec(x, y, z);
        return axis.unit().times(Math.copySign(2 * Math.atan2(axis.length(), Math.abs(w)), w));
    }

    /** The turn a share of the way to another. */
    public Rotation towards(Rotation other, double share) {
        return of(other.after(inverse()).vector().times(share)).after(this);
    }
}
