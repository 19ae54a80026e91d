package org.pegbar.assist.inbetween.parts;

import java.util.List;
import org.pegbar.assist.inbetween.web.KnotSpring;
import org.pegbar.cel.Point;

/**
 * A straight piece of a part's lines, which this package calls a dash.
 *
 * @param x and {@code y}, its middle
 * @param inX and {@code inY}, one pixel across it, towards the part if it is {@code sided}
 * @param sided whether it is of the outline, and not a line within the part
 */
record PartSegment(
        double x, double y, double inX, double inY, double lengthPx, boolean sided, int part, KnotSpring piece) {
    static PartSegment nearest(List<PartSegment> dashes, Point place) {
        PartSegment nearest = dashes.getFirst();
        double least = Double.POSITIVE_INFINITY;
        for (PartSegment dash : dashes) {
            double away = (dash.x - place.x()) * (dash.x - place.x()) + (dash.y - place.y()) * (dash.y - place.y());
            if (away < least) {
                least = away;
                nearest = dash;
            }
        }
        return nearest;
    }

    Point middle() {
        return new Point(x, y);
    }

    Point inwards() {
        return new Point(inX, inY);
    }

    /** From 1 for one that runs and faces the same way, to -1 for one that faces the other. */
    double facing(PartSegment other) {
        double facing = inX * other.inX + inY * other.inY;
        return sided && other.sided ? facing : Math.abs(facing);
    }
}
