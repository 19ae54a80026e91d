package org.pegbar.assist.fill;

import org.pegbar.cel.Point;

/**
 * A place where ink juts out into the paper: the end of a line, or the outside of a corner.
 *
 * @param at the centre of the outermost pixel
 * @param heading the way it points, one pixel long
 * @param sharpness the cosine of the angle between its flanks: near 1 for a line's end, and 0 for a square corner
 * @param spike whether it is where two lines meet in a narrow V, and so no sign of a gap by itself
 */
record LineTip(Point at, Point heading, double sharpness, boolean spike) {
    /** The cosine of the angle through which it would have to turn to point at a place. */
    double facing(Point place) {
        Point step = place.minus(at);
        return step.dot(heading) / step.length();
    }
}
