package org.pegbar.cel.gradient;

import java.util.Comparator;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Numbers;
import org.pegbar.cel.Point;
import org.pegbar.cel.compose.Thresholds;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.tile.Swatches;
import org.pegbar.timing.Refusal;

/** Colours that run into each other along a line, or outwards from its start. Beyond its ends it has their colours. */
public record Gradient(Shape shape, Point from, Point to, List<Stop> stops) {
    private static final int MOST_STOPS = 64;

    /** How the colours spread. */
    public enum Shape {
        LINEAR,
        RADIAL
    }

    /**
     * One of the colours.
     *
     * @param at from 0 at the start to 1 at the end
     * @param pixel a premultiplied colour or a swatch pixel
     */
    public record Stop(double at, int pixel) {
        public Stop {
            if (!(at >= 0 && at <= 1)) {
                throw new Refusal("a gradient's stops lie from 0 to 1, not at " + Numbers.format(at));
            }
        }
    }

    public Gradient {
        if (stops.size() < 2 || stops.size() > MOST_STOPS) {
            throw new Refusal("a gradient has 2 to " + MOST_STOPS + " colours, not " + stops.size());
        }
        if (from.distanceTo(to) < 1e-6) {
            throw new Refusal("a gradient's two ends must be apart");
        }
        stops = stops.stream().sorted(Comparator.comparingDouble(Stop::at)).toList();
    }

    public Gradient moved(Affine move) {
        return new Gradient(shape, move.apply(from), move.apply(to), stops);
    }

    public Gradient withStops(List<Stop> changed) {
        return new Gradient(shape, from, to, changed);
    }

    public Gradient repainted(IntUnaryOperator paint) {
        return withStops(stops.stream()
                .map(stop -> new Stop(stop.at(), paint.applyAsInt(stop.pixel())))
                .toList());
    }

    /**
     * The premultiplied colours of a block. All four channels are rounded at one threshold, which varies from pixel to
     * pixel, so that there are no bands and no colour outgrows its alpha.
     */
    int[] block(Box box, Swatches swatches) {
        double[] places = stops.stream().mapToDouble(Stop::at).toArray();
        int[] colours =
                stops.stream().mapToInt(stop -> swatches.resolve(stop.pixel())).toArray();
        Point along = to.minus(from).times(1 / Math.pow(from.distanceTo(to), 2));
        double perPixel = along.length();
        int[] block = new int[Patch.AREA];
        for (int i = 0; i < Patch.AREA; i++) {
            int x = box.left() + i % Patch.SIDE;
            int y = box.top() + i / Patch.SIDE;
            double across = x + 0.5 - from.x();
            double down = y + 0.5 - from.y();
            double at = shape == Shape.LINEAR
                    ? across * along.x() + down * along.y()
                    : Math.sqrt(across * across + down * down) * perPixel;
            int next = 0;
            while (next < places.length && places[next] <= at) {
                next++;
            }
            block[i] = next == 0 || next == places.length
                    ? colours[Math.max(0, next - 1)]
                    : between(
                            colours[next - 1],
                            colours[next],
                            (at - places[next - 1]) / (places[next] - places[next - 1]),
                            Thresholds.ORDERED[i] << Byte.SIZE);
        }
        return block;
    }

    private static int between(int from, int to, double share, int threshold) {
        int weight = (int) (share * 0x10000);
        int pixel = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
            pixel |= ((from >>> shift & 255) * (0x10000 - weight) + (to >>> shift & 255) * weight + threshold)
                    >> 16
                    << shift;
        }
        return pixel;
    }
}
