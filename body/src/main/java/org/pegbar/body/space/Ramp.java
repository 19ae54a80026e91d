package org.pegbar.body.space;

/** Switches and limits without corners, since a corner in a curve shows as a pop in a movement. */
public final class Ramp {
    private Ramp() {}

    /** Eases from 0 where the value is {@code off} to 1 where it is {@code on}; either may be the greater. */
    public static double of(double value, double off, double on) {
        double share = Math.min((value - off) / (on - off), 1);
        return share > 0 ? share * share * (3 - 2 * share) : 0;
    }

    /** Nearly the value while it is small, and never as far from 0 as the limit. */
    public static double limit(double value, double limit) {
        return value * limit / Math.sqrt(limit * limit + value * value + Double.MIN_NORMAL);
    }

    /** The greater of two, and a little more where they are within {@code rounding} of each other. */
    public static double greater(double first, double second, double rounding) {
        return (first + second + Math.sqrt((first - second) * (first - second) + rounding * rounding)) / 2;
    }
}
