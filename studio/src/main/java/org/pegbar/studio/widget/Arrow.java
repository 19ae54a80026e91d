package org.pegbar.studio.widget;

import java.awt.Shape;
import java.awt.geom.Path2D;
import java.util.List;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Point;

/** The arrow that a drag on the picture leaves. */
public final class Arrow {
    private static final double HEAD_PX = 12;
    private static final double HEAD_DEGREES = 25;

    /** A drag this near to level or upright was meant to be. */
    private static final double NEAR_DEGREES = 3;

    private static final double SNAP_DEGREES = 15;

    private Arrow() {}

    public static Shape between(Point tail, Point tip) {
        double back = tail.minus(tip).degrees();
        Path2D arrow = Painting.path(List.of(tail, tip), false);
        arrow.append(
                Painting.path(
                        List.of(
                                tip.plus(Point.heading(back - HEAD_DEGREES).times(HEAD_PX)),
                                tip,
                                tip.plus(Point.heading(back + HEAD_DEGREES).times(HEAD_PX))),
                        false),
                false);
        return arrow;
    }

    /** A step made level or upright if it nearly is; with {@code snaps}, turned to the nearest eighth of a circle. */
    public static Point trued(Point step, boolean snaps) {
        double unit = snaps ? 45 : 90;
        double nearest = unit * Math.rint(step.degrees() / unit);
        return snaps || Math.abs(step.degrees() - nearest) < NEAR_DEGREES
                ? Affine.turn(nearest).apply(new Point(step.length(), 0))
                : step;
    }

    /** With {@code snaps}, only the part of a step that is level, or upright, whichever is longer. */
    public static Point squared(Point step, boolean snaps) {
        Point longer = Math.abs(step.x()) > Math.abs(step.y()) ? new Point(step.x(), 0) : new Point(0, step.y());
        return snaps ? longer : step;
    }

    /** With {@code snaps}, an angle to the nearest 15°. */
    public static double snapped(double degrees, boolean snaps) {
        return snaps ? Math.rint(degrees / SNAP_DEGREES) * SNAP_DEGREES : degrees;
    }
}
