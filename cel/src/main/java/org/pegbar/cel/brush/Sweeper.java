package org.pegbar.cel.brush;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Point;

/** Cuts the path of a plain round tip into sweeps. */
final class Sweeper {
    /** Long steps are swept in pieces, so that a diagonal does not cost its whole bounding box. */
    private static final double LONGEST_SWEEP_PX = 48;

    private static final double DABS_A_WIDTH = 10;

    private final Brush brush;
    private final Affine toCel;
    private final double beyond;
    private final Consumer<Sweep> listener;
    private @Nullable Touch last;
    private double untilNextDab;

    /** The tip is enlarged along with its path, up to a width in the cel's pixels. */
    Sweeper(Brush brush, Affine toCel, double widestPx, Consumer<Sweep> listener) {
        this.toCel = toCel;
        this.listener = listener;
        double sizePx = Math.min(widestPx, brush.sizePx() * toCel.magnification());
        this.brush = brush.withSize(Math.min(Brush.LARGEST_PX, sizePx));
        beyond = sizePx / this.brush.sizePx();
    }

    /** Goes on to a touch in the layer's pixels, and gives the whole step on the cel, before it was cut up. */
    Sweep add(Touch touch) {
        Touch next = snapped(touch.moved(toCel));
        Touch from = last == null ? next : last;
        double length = from.at().distanceTo(next.at());
        if (brush.wholePixels()) {
            step(from, next);
        } else if (brush.flow() < 1) {
            dab(from, next, length);
        } else {
            sweep(from, next, length);
        }
        last = next;
        return Sweep.between(brush, beyond, from, next);
    }

    private void sweep(Touch from, Touch to, double length) {
        int pieces = Math.max(1, (int) Math.ceil(length / Math.max(LONGEST_SWEEP_PX, beyond * brush.sizePx())));
        for (int piece = 0; piece < pieces; piece++) {
            listener.accept(Sweep.between(
                    brush,
                    beyond,
                    from.towards(to, (double) piece / pieces),
                    from.towards(to, (piece + 1.0) / pieces)));
        }
    }

    private void dab(Touch from, Touch to, double length) {
        while (untilNextDab <= length) {
            Touch dab = from.towards(to, length == 0 ? 1 : untilNextDab / length);
            listener.accept(Sweep.between(brush, beyond, dab, dab));
            untilNextDab += Math.max(0.5, 2 * beyond * brush.radiusPx(dab.pressure()) / DABS_A_WIDTH);
        }
        untilNextDab -= length;
    }

    /** One dab for each pixel along the longer axis, so that a fine line has no doubled corners. */
    private void step(Touch from, Touch to) {
        Point along = to.at().minus(from.at());
        long steps = Math.max(1, Math.round(Math.max(Math.abs(along.x()), Math.abs(along.y()))));
        for (int step = 1; step <= steps; step++) {
            Touch dab = snapped(from.towards(to, (double) step / steps));
            listener.accept(Sweep.between(brush, beyond, dab, dab));
        }
    }

    /** A whole-pixel tip of odd width sits on a pixel's centre, and one of even width on a corner. */
    private Touch snapped(Touch touch) {
        if (!brush.wholePixels()) {
            return touch;
        }
        double centre = Math.max(1, Math.round(brush.sizePx())) % 2 / 2.0;
        Point at = touch.at();
        return new Touch(
                new Point(Math.floor(at.x() + 0.5 - centre) + centre, Math.floor(at.y() + 0.5 - centre) + centre),
                touch.pressure());
    }
}
