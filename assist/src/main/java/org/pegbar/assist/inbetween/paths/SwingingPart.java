package org.pegbar.assist.inbetween.paths;

import org.pegbar.assist.inbetween.web.Bend;
import org.pegbar.assist.inbetween.web.Hint;
import org.pegbar.cel.Point;

/**
 * How one stiff part turns and is foreshortened. Each place is given as its way from one key to the other.
 *
 * @param base and {@code tip}, the ends of its length
 * @param turn in radians
 * @param pull how firmly it keeps to its own arc, against its hinges
 */
public record SwingingPart(Hint base, Hint tip, double turn, double pull) {
    /**
     * A limb that seems to change its length is swinging in depth, and then seldom lies quite flat even where it is
     * longer. This is the most by which its true length is taken to exceed that one.
     */
    private static final double MOST_HIDDEN_LENGTH = 0.06;

    /** The part at one moment, with its base at the origin. */
    record Moment(SwingingPart part, double share, Point length, double turned) {
        /** Where a place on the part lies, given where it starts and ends. */
        Point of(Point start, Point end) {
            Point first = start.minus(part.base.from());
            Point last = end.minus(part.base.to());
            double firstAlong = along(first, part.firstLength());
            double lastAlong = along(last, part.lastLength());
            Point aside = first.minus(part.firstLength().times(firstAlong))
                    .towards(Bend.turned(last.minus(part.lastLength().times(lastAlong)), -part.turn), share);
            return length.times(firstAlong + share * (lastAlong - firstAlong)).plus(Bend.turned(aside, turned));
        }

        /** Where its base would be if its middle kept to its own arc. */
        Point freeBase() {
            Point from = part.base.from().towards(part.tip.from(), 0.5);
            Point to = part.base.to().towards(part.tip.to(), 0.5);
            return from.plus(KnotPaths.onArc(to.minus(from), part.turn, share)).minus(length.times(0.5));
        }

        /** What lies beyond an end keeps its shape. */
        private static double along(Point offset, Point length) {
            return Math.clamp(offset.dot(length) / (length.dot(length) + 1e-9), 0, 1);
        }
    }

    SwingingPart reversed() {
        return new SwingingPart(base.reversed(), tip.reversed(), -turn, pull);
    }

    /** It goes at a steady rate along a great circle, so that it keeps its length in depth. */
    Moment at(double share) {
        Point first = firstLength();
        Point last = lastLength();
        double longer = Math.max(first.length(), last.length());
        double change = 1 - Math.min(first.length(), last.length()) / longer;
        double whole = longer * (1 + Math.min(MOST_HIDDEN_LENGTH, change / 2));
        double depths = Math.sqrt(Math.max(0, (whole * whole - first.dot(first)) * (whole * whole - last.dot(last))));
        double swing = Math.acos(Math.clamp((first.dot(last) + depths) / (whole * whole), -1, 1));
        if (swing < 0.01 || swing > 3) {
            Point even = first.towards(Bend.turned(last, -turn), share);
            return new Moment(this, share, Bend.turned(even, share * turn), share * turn);
        }
        Point length = first.times(Math.sin((1 - share) * swing))
                .plus(last.times(Math.sin(share * swing)))
                .times(1 / Math.sin(swing));
        return new Moment(this, share, length, Math.atan2(first.cross(length), first.dot(length)));
    }

    private Point firstLength() {
        return tip.from().minus(base.from());
    }

    private Point lastLength() {
        return tip.to().minus(base.to());
    }
}
