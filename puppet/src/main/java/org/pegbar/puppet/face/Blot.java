package org.pegbar.puppet.face;

import org.pegbar.assist.region.Mask;
import org.pegbar.body.space.Ramp;
import org.pegbar.cel.Box;
import org.pegbar.cel.Point;

/**
 * A mark on a drawing that may be an eye or a mouth, with all that it encloses.
 *
 * @param shape within its box
 * @param contrast how far its shade is from that around it, from 0 to 1
 * @param clearance the share of its surroundings that is of one shade
 */
record Blot(Box box, Mask shape, double contrast, double clearance) {
    Point centre() {
        return box.centre();
    }

    double size() {
        return Math.max(box.width(), box.height());
    }

    boolean has(int x, int y) {
        return box.contains(x, y) && shape.get(x - box.left(), y - box.top());
    }

    /** 1 for what is as stout as a half moon, and 0 for a thin line. */
    double stoutness() {
        return Ramp.of(shape.count() / (size() * size()), 0.1, 0.4);
    }

    /** How plainly it stands out, from 0 to 1. A thin mark that other ink touches is most likely a stretch of a longer line. */
    double plainness() {
        return Math.sqrt(contrast) * Math.pow(clearance, 1 + 7 * (1 - stoutness()));
    }

    /** An oval, for a feature that cannot be told from the lines around it. */
    static Blot oval(Point centre, double width, double height) {
        Box box = Box.around(
                centre.x() - width / 2, centre.y() - height / 2, centre.x() + width / 2, centre.y() + height / 2);
        return new Blot(
                box,
                new Mask(box.width(), box.height())
                        .inverse()
                        .where((x, y) ->
                                Math.hypot((x + 0.5) / box.width() - 0.5, (y + 0.5) / box.height() - 0.5) <= 0.5),
                0,
                0);
    }
}
