package org.pegbar.assist.inbetween.parts;

import org.pegbar.assist.inbetween.web.Bend;
import org.pegbar.cel.Point;

/**
 * A part moved, turned, and made longer or shorter as a limb is that swings towards the eye. Its ends keep their shape.
 *
 * @param place where its centre goes
 * @param stretchPx how much further from the centre each end goes
 */
record PartPose(OutlinedPart part, Point place, double turn, double stretchPx, double cos, double sin) {
    PartPose(OutlinedPart part, Point place, double turn, double stretchPx) {
        this(part, place, Bend.wrapped(turn), Math.max(stretchPx, -0.9 * part.armPx()), Math.cos(turn), Math.sin(turn));
    }

    /** The pose that takes one place on a part to another place. */
    static PartPose pinned(OutlinedPart part, Point from, Point to, double turn, double stretchPx) {
        return new PartPose(
                part, to.minus(new PartPose(part, Point.ZERO, turn, stretchPx).apply(from)), turn, stretchPx);
    }

    Point apply(Point point) {
        double slide = stretchPx * part.along(point.x(), point.y());
        double x = point.x() - part.centre().x() + slide * part.axis().x();
        double y = point.y() - part.centre().y() + slide * part.axis().y();
        return new Point(place.x() + cos * x - sin * y, place.y() + sin * x + cos * y);
    }

    /** The place on the part that comes to a point. */
    Point undo(Point point) {
        double x = cos * (point.x() - place.x()) + sin * (point.y() - place.y());
        double y = cos * (point.y() - place.y()) - sin * (point.x() - place.x());
        Point axis = part.axis();
        double slide = stretchPx * Math.clamp((x * axis.x() + y * axis.y()) / (part.armPx() + stretchPx), -1, 1);
        return new Point(part.centre().x() + x - slide * axis.x(), part.centre().y() + y - slide * axis.y());
    }

    PartSegment apply(PartSegment dash) {
        Point middle = apply(dash.middle());
        return new PartSegment(
                middle.x(),
                middle.y(),
                cos * dash.inX() - sin * dash.inY(),
                sin * dash.inX() + cos * dash.inY(),
                dash.lengthPx(),
                dash.sided(),
                dash.part(),
                dash.piece());
    }

    /** From where another pose puts a place to where this one does. */
    Point gapAt(Point point, PartPose other) {
        return apply(point).minus(other.apply(point));
    }

    /** Its length over the length that it was drawn with. */
    double growth() {
        return 1 + stretchPx / part.armPx();
    }

    /** About the furthest that any place on the part is from where another pose puts it. */
    double distanceTo(PartPose other) {
        return place.distanceTo(other.place)
                + Math.abs(stretchPx - other.stretchPx)
                + Math.abs(Bend.wrapped(turn - other.turn)) * part.halfLengthPx();
    }
}
