package org.pegbar.cel.brush;

import org.pegbar.cel.Box;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.tile.Place;

/**
 * The area that a round tip passes over between two touches. A dab is a sweep that goes nowhere.
 *
 * @param beyond how many times wider than the brush the tip is, where a zoom makes it wider than a brush can be
 */
record Sweep(
        Brush brush,
        double beyond,
        double fromX,
        double fromY,
        double fromPressure,
        double toX,
        double toY,
        double toPressure) {
    /** How many numbers say where it runs. */
    static final int NUMBERS = 6;

    /** A line finer than a pixel is drawn a pixel wide, and fainter. */
    private static final float FINEST_RADIUS = 0.5f;

    private static final int ONE_BITS = Float.floatToRawIntBits(1);

    static Sweep between(Brush brush, double beyond, Touch from, Touch to) {
        return new Sweep(
                brush,
                beyond,
                from.at().x(),
                from.at().y(),
                from.pressure(),
                to.at().x(),
                to.at().y(),
                to.pressure());
    }

    /** One of the same tip, from the numbers that {@link #write} left at an index. */
    Sweep read(double[] numbers, int at) {
        return new Sweep(
                brush,
                beyond,
                numbers[at],
                numbers[at + 1],
                numbers[at + 2],
                numbers[at + 3],
                numbers[at + 4],
                numbers[at + 5]);
    }

    void write(double[] numbers, int at) {
        numbers[at] = fromX;
        numbers[at + 1] = fromY;
        numbers[at + 2] = fromPressure;
        numbers[at + 3] = toX;
        numbers[at + 4] = toY;
        numbers[at + 5] = toPressure;
    }

    Box box() {
        double reach = Math.max(radiusPx(fromPressure), radiusPx(toPressure)) + 1;
        return Box.around(
                Math.min(fromX, toX) - reach,
                Math.min(fromY, toY) - reach,
                Math.max(fromX, toX) + reach,
                Math.max(fromY, toY) + reach);
    }

    private double radiusPx(double pressure) {
        return beyond * brush.radiusPx(pressure);
    }

    void cover(Coverage coverage) {
        Box box = box();
        for (Place place : Place.touching(box)) {
            cover(coverage.tile(place), place.box(), place.box().intersection(box));
        }
    }

    void cover(char[] tile, Box tileBox, Box part) {
        float alongX = (float) (toX - fromX);
        float alongY = (float) (toY - fromY);
        float perLength = 1 / Math.max(1e-9f, alongX * alongX + alongY * alongY);
        float startRadius = (float) radiusPx(fromPressure);
        float growth = (float) radiusPx(toPressure) - startRadius;
        float reach = Math.max(FINEST_RADIUS, Math.max(startRadius, startRadius + growth)) + 0.51f;
        boolean solid = isSolid();
        float firstAcross = (float) (part.left() + 0.5 - fromX);
        float leftEnd = Math.min(0, alongX) - firstAcross;
        float rightEnd = Math.max(0, alongX) - firstAcross;
        float halfDown = alongY / 2;
        for (int y = part.top(); y < part.bottom(); y++) {
            float down = (float) (y + 0.5 - fromY);
            // Only the stretch of the row that the tip can reach is looked at.
            float past = Math.abs(down - halfDown) - Math.abs(halfDown);
            if (past >= reach) {
                continue;
            }
            float half = past > 0 ? (float) Math.sqrt(reach * reach - past * past) : reach;
            int row = (y - tileBox.top()) * Patch.SIDE + part.left() - tileBox.left();
            int first = Math.max(0, (int) (leftEnd - half + 1));
            int last = Math.min(part.width() - 1, (int) (rightEnd + half));
            float across = firstAcross + first;
            for (int x = first; x <= last; x++, across++) {
                if (tile[row + x] == Coverage.FULL) {
                    continue;
                }

                float share = clamped((across * alongX + down * alongY) * perLength);
                float offX = across - share * alongX;
                float offY = down - share * alongY;
                float distance = (float) Math.sqrt(offX * offX + offY * offY);
                float radius = startRadius + share * growth;
                tile[row + x] = solid
                        ? solidly(tile[row + x], distance, radius)
                        : deposit(tile[row + x], shape(distance, radius), share, part.left() + x, y);
            }
        }
    }

    /** Whether it has a crisp edge, and covers wholly within that. */
    private boolean isSolid() {
        return brush.hardness() == 1
                && brush.flow() == 1
                && brush.fading() == 0
                && brush.grain() == 0
                && !brush.wholePixels();
    }

    /** What {@link #shape} and {@link #deposit} come to for a solid tip. */
    private static char solidly(char covered, float distance, float trueRadius) {
        float radius = trueRadius > FINEST_RADIUS ? trueRadius : FINEST_RADIUS;
        float shape = clamped(radius + 0.5f - distance) * trueRadius / radius;
        return (char) Math.max(covered, (int) (shape * Coverage.FULL + 0.5f));
    }

    /** Between 0 and 1. A float's bits sort as it does from 0 up, and ints are clamped with no branch to mispredict. */
    private static float clamped(float share) {
        return Float.intBitsToFloat(Math.min(ONE_BITS, Math.max(0, Float.floatToRawIntBits(share))));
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
        if (shape <= 0) {
            return covered;
        }
        float pressure = (float) (fromPressure + share * (toPressure - fromPressure));
        float caught = brush.grain() == 0 ? 1 : 1 - (float) brush.grain() * (1 - Tooth.catches(x, y, pressure));
        float amount = shape * (float) brush.strength(pressure);
        float total = brush.flow() == 1
                ? amount * caught * Coverage.FULL
                : covered + (caught * Coverage.FULL - covered) * amount * (float) brush.flow();
        return (char) Math.max(covered, (int) (total + 0.5f));
    }
}
