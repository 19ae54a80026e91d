package org.pegbar.assist.inbetween.parts;

import org.pegbar.assist.inbetween.web.Bend;
import org.pegbar.cel.vector.MeasuredPath;

/** How a drawing's strokes are read, to tell which of them are the outline of a part that passes in front. */
public enum OverlapReading {
    /** By their headings beside a junction. It cannot tell where limbs cross at a slight angle. */
    FIRST_RELEASE(Math.PI - 0.2, 0.5, 0) {
        @Override
        double heading(MeasuredPath stroke, double stepPx) {
            double to = Math.min(stroke.length(), 2.2 * stepPx);
            return chord(stroke, to * 0.5 / 2.2, to);
        }
    },

    /** By parallel sides, and by the headings that they would have at a junction if they curved on through its blot. */
    PRESENT(Math.PI, 0.35, 3) {
        @Override
        double heading(MeasuredPath stroke, double stepPx) {
            double furthest = 6 * stepPx;
            double to = Math.min(0.7 * stroke.length(), furthest);
            double from = 0.15 * to;
            double middle = (from + to) / 2;
            double near = chord(stroke, from, middle);
            double curving = Bend.wrapped(chord(stroke, middle, to) - near);
            // A short stroke is mostly blot, so its curving counts for less.
            return Bend.wrapped(near - to / furthest * curving * (from + middle) / (to - from + 1e-9));
        }
    };

    /** The corner that a smooth outline seems to have, and the leeway in it, in radians. */
    private final double smooth;

    private final double leeway;
    private final double worthOfParallels;

    OverlapReading(double smooth, double leeway, double worthOfParallels) {
        this.worthOfParallels = worthOfParallels;
        this.smooth = smooth;
        this.leeway = leeway;
    }

    /** The way that a stroke leaves the junction at its start, in radians. */
    abstract double heading(MeasuredPath stroke, double stepPx);

    /** What parallel sides count for, where a smooth junction counts 1. */
    double worthOfParallels() {
        return worthOfParallels;
    }

    /** From 0 to 1, for the angle between two strokes. */
    double smoothness(double corner) {
        return Math.exp(-Math.pow((corner - smooth) / leeway, 2));
    }

    private static double chord(MeasuredPath stroke, double from, double to) {
        return Math.toRadians(stroke.at(to).at().minus(stroke.at(from).at()).degrees());
    }
}
