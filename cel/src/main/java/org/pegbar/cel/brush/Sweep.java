package org.pegbar.cel.brush;

import org.pegbar.cel.Box;
import org.pegbar.cel.Point;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.tile.Place;

/** The area that a round tip passes over between two touches. A dab is a sweep that goes nowhere. */
record Sweep(Brush brush, Touch from, Touch to) {
    /** A line finer than a pixel is drawn a pixel wide, and fainter. */
    private static final float FINEST_RADIUS = 0.5f;

    Box box() {
        double reach = Math.max(brush.radiusPx(from.pressure()), brush.radiusPx(to.pressure())) + 1;
        Point a = from.at();
        Point b = to.at();
        return Box.around(
                Math.min(a.x(), b.x()) - reach,
                Math.min(a.y(), b.y()) - reach,
                Math.max(a.x(), b.x()) + reach,
                Math.max(a.y(), b.y()) + reach);
    }

    void cover(Coverage coverage) {
        Box box = box();
        for (Place place : Place.touching(box)) {
            cover(coverage.tile(place), place.box(), place.box().intersection(box));
        }
    }

    private void cover(char[] tile, Box tileBox, Box part) {
        float alongX = (float) (to.at().x() - from.at().x());
        float alongY = (float) (to.at().y() - from.at().y());
        float perLength = 1 / Math.max(1e-9f, alongX * alongX + alongY * alongY);
        float startRadius = (float) brush.radiusPx(from.pressure());
        float growth = (float) brush.radiusPx(to.pressure()) - startRadius;
        for (int y = part.top(); y < part.bottom(); y++) {
            float down = (float) (y + 0.5 - from.at().y());
            float across = (float) (part.left() + 0.5 - from.at().x());
            int at = (y - tileBox.top()) * Patch.SIDE + part.left() - tileBox.left();
            for (int x = part.left(); x < part.right(); x++, across++, at++) {
                if (tile[at] == Coverage.FULL) {
                    continue;
                }
                float share = Math.min(1, Math.max(0, (across * alongX + down * alongY) * perLength));
                float offX = across - share * alongX;
                float offY = down - share * alongY;
                float shape = shape((float) Math.sqrt(offX * offX + offY * offY), startRadius + share * growth);
                if (shape > 0) {
                    tile[at] = deposit(tile[at], shape, share, x, y);
                }
            }
        }
    }

    private float shape(float distance, float trueRadius) {
        float radius = Math.max(FINEST_RADIUS, trueRadius);
        if (brush.wholePixels()) {
            return distance <= radius ? 1 : 0;
        }
        float edge = Math.max(1, (1 - (float) brush.hardness()) * radius);
        float inside = Math.min(1, Math.max(0, (radius + 0.5f - distance) / edge));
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
