package org.pegbar.cel.brush;

import org.pegbar.cel.Box;
import org.pegbar.cel.Point;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.tile.Place;

/**
 * The area that a round tip passes over between two touches. A dab is a sweep that goes nowhere.
 *
 * @param beyond how many times wider than the brush the tip is, where a zoom makes it wider than a brush can be
 */
record Sweep(Brush brush, double beyond, Touch from, Touch to) {
    /** A line finer than a pixel is drawn a pixel wide, and fainter. */
    private static final float FINEST_RADIUS = 0.5f;

    Box box() {
        double reach = Math.max(radiusPx(from), radiusPx(to)) + 1;
        Point a = from.at();
        Point b = to.at();
        return Box.around(
                Math.min(a.x(), b.x()) - reach,
                Math.min(a.y(), b.y()) - reach,
                Math.max(a.x(), b.x()) + reach,
                Math.max(a.y(), b.y()) + reach);
    }

    /** Another key, which also depends on where it runs and how wide it is. */
    long key(long first) {
        long key = first;
        for (double term : new double[] {
            beyond * brush.sizePx(),
            from.at().x(),
            from.at().y(),
            from.pressure(),
            to.at().x(),
            to.at().y(),
            to.pressure()
        }) {
            key = Patch.key(key, Double.doubleToLongBits(term));
        }
        return key;
    }

    private double radiusPx(Touch touch) {
        return beyond * brush.radiusPx(touch.pressure());
    }

    void cover(Coverage coverage) {
        Box box = box();
        for (Place place : Place.touching(box)) {
            cover(coverage.tile(place), place.box(), place.box().intersection(box));
        }
    }

    void cover(char[] tile, Box tileBox, Box part) {
        float alongX = (float) (to.at().x() - from.at().x());
        float alongY = (float) (to.at().y() - from.at().y());
        float perLength = 1 / Math.max(1e-9f, alongX * alongX + alongY * alongY);
        float startRadius = (float) radiusPx(from);
        float growth = (float) radiusPx(to) - startRadius;
        float reach = Math.max(FINEST_RADIUS, Math.max(startRadius, startRadius + growth)) + 0.6f;
        for (int y = part.top(); y < part.bottom(); y++) {
            float down = (float) (y + 0.5 - from.at().y());
            float across = (float) (part.left() + 0.5 - from.at().x());
            int at = (y - tileBox.top()) * Patch.SIDE + part.left() - tileBox.left();
            for (int x = part.left(); x < part.right(); x++, across++, at++) {
                if (tile[at] == Coverage.FULL) {
                    continue;
                }
                float share = clamped((across * alongX + down * alongY) * perLength);
                float offX = across - share * alongX;
                float offY = down - share * alongY;
                float squared = offX * offX + offY * offY;
                float shape =
                        squared > reach * reach ? 0 : shape((float) Math.sqrt(squared), startRadius + share * growth);
                if (shape > 0) {
                    tile[at] = deposit(tile[at], shape, share, x, y);
                }
            }
        }
    }

    /** Between 0 and 1. {@link Math#min} takes several times as long, for the sake of numbers that never come here. */
    private static float clamped(float share) {
        return share < 0 ? 0 : share > 1 ? 1 : share;
    }

    private float shape(float distance, float trueRadius) {
        float radius = Math.max(FINEST_RADIUS, trueRadius);
        if (brush.wholePixels()) {
            return distance <= radius ? 1 : 0;
        }
        float edge = Math.max(1, (1 - (float) brush.hardness()) * radius);
        float inside = clamped((radius + 0.5f - distance) / edge);
        return (edge > 1 ? inside * inside * (3 - 2 * inside) : inside) * trueRadius / radius;
    }

    private char deposit(char covered, float shape, float share, int x, int y) {
        float pressure = (float) (from.pressure() + share * (to.pressure() - from.pressure()));
        float caught = brush.grain() == 0 ? 1 : 1 - (float) brush.grain() * (1 - Tooth.catches(x, y, pressure));
        float amount = shape * (float) brush.strength(pressure);
        float total = brush.flow() == 1
                ? amount * caught * Coverage.FULL
                : covered + (caught * Coverage.FULL - covered) * amount * (float) brush.flow();
        return (char) Math.max(covered, (int) (total + 0.5f));
    }
}
