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
        return Math.sqrt(contrast) * Math.pow(clearance, 2 + 3 * (1 - stoutness()));
    }

    /** How much of it and of the oval with the same spread is common to both, from 0 to 1. */
    double ovalness() {
        double[] sums = new double[5];
        shape.forEachRun((y, left, right) -> {
            for (double x = left; x < right; x++) {
                sums[0] += x;
                sums[1] += y;
                sums[2] += x * x;
                sums[3] += x * y;
                sums[4] += (double) y * y;
            }
        });
        int count = shape.count();
        Point mean = new Point(sums[0] / count, sums[1] / count);
        double xx = sums[2] / count - mean.x() * mean.x() + 1 / 12.0;
        double xy = sums[3] / count - mean.x() * mean.y();
        double yy = sums[4] / count - mean.y() * mean.y() + 1 / 12.0;
        double spread = xx * yy - xy * xy;
        int common = shape.where((x, y) -> {
                    Point at = new Point(x, y).minus(mean);
                    return yy * at.x() * at.x() - 2 * xy * at.x() * at.y() + xx * at.y() * at.y() <= 4 * spread;
                })
                .count();
        return common / (count + 4 * Math.PI * Math.sqrt(spread) - common);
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
