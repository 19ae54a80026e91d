package org.pegbar.body.space;

/** A place or a direction. Space is right-handed: x runs to the viewer's right, y up, and z towards the viewer. */
public record Vec(double x, double y, double z) {
    public static final Vec ZERO = new Vec(0, 0, 0);
    public static final Vec X = new Vec(1, 0, 0);
    public static final Vec UP = new Vec(0, 1, 0);
    public static final Vec Z = new Vec(0, 0, 1);

    private static final double NOTHING = 1e-9;

    public Vec plus(Vec other) {
        return new Vec(x + other.x, y + other.y, z + other.z);
    }

    /** This, moved by a multiple of another. */
    public Vec plus(Vec other, double times) {
        return new Vec(x + other.x * times, y + other.y * times, z + other.z * times);
    }

    public Vec minus(Vec other) {
        return new Vec(x - other.x, y - other.y, z - other.z);
    }

    public Vec times(double factor) {
        return new Vec(x * factor, y * factor, z * factor);
    }

    /** The place a share of the way to another. */
    public Vec towards(Vec other, double share) {
        return new Vec(x + (other.x - x) * share, y + (other.y - y) * share, z + (other.z - z) * share);
    }

    public double dot(Vec other) {
        return x * other.x + y * other.y + z * other.z;
    }

    public Vec cross(Vec other) {
        return new Vec(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
    }

    public double length() {
        return Math.sqrt(dot(this));
    }

    public double distance(Vec other) {
        return minus(other).length();
    }

    /** The same direction at length 1; zero stays zero. */
    public Vec unit() {
        double length = length();
        return times(length < NOTHING ? 0 : 1 / length);
    }

    /** The same direction at length 1, or another if this has no direction. */
    public Vec unitOr(Vec otherwise) {
        double length = length();
        // Choosing between numbers, and not between objects, lets the compiler keep vectors in registers.
        return times(length < NOTHING ? 0 : 1 / length).plus(otherwise, length < NOTHING ? 1 : 0);
    }

    /** What is left without the part along a unit axis. */
    public Vec squareTo(Vec axis) {
        return plus(axis, -dot(axis));
    }

    /** Its shadow on the floor. */
    public Vec level() {
        return new Vec(x, 0, z);
    }

    /** As a mirror that faces along x shows it. */
    public Vec mirrored() {
        return new Vec(-x, y, z);
    }

    /** Nearly itself while short, and never as long as the limit, with no corner in between. */
    public Vec softLimit(double limit) {
        return times(limit / Math.sqrt(limit * limit + dot(this) + Double.MIN_NORMAL));
    }

    /** The angle to another direction, in radians. */
    public double angle(Vec other) {
        return Math.atan2(cross(other).length(), dot(other));
    }

    /** The part along x, y or z, numbered 0, 1 and 2. */
    public double along(int axis) {
        return axis == 0 ? x : axis == 1 ? y : z;
    }

    public boolean finite() {
        return Double.isFinite(x + y + z);
    }
}
