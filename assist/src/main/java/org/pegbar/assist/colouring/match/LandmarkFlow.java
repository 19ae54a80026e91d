package org.pegbar.assist.colouring.match;

import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Point;

/**
 * Where the landmarks of one drawing went in another.
 *
 * @param x their places, in the pixels of the first drawing's window
 * @param toX where they went, in those of the second's
 * @param trust from 0 to 1
 * @param parts the part that each faces in the first drawing
 * @param toParts and in the second
 * @param zoom how much larger the second drawing is drawn
 */
public record LandmarkFlow(
        float[] x,
        float[] y,
        float[] toX,
        float[] toY,
        float[] trust,
        int[] parts,
        int[] toParts,
        double spanPx,
        double zoom) {
    /** What is left of a landmark's trust when it belongs to something else. */
    private static final float STRANGER = 0.03f;

    /** The other way round. */
    public LandmarkFlow reversed() {
        return new LandmarkFlow(toX, toY, x, y, trust, toParts, parts, spanPx * zoom, 1 / zoom);
    }

    /** Going mostly by the landmarks that face some parts of the first drawing and some of the second. */
    public LandmarkFlow within(IntPredicate from, IntPredicate to) {
        float[] kept = new float[trust.length];
        for (int i = 0; i < kept.length; i++) {
            kept[i] = trust[i] * (from.test(parts[i]) && to.test(toParts[i]) ? 1 : STRANGER);
        }
        return new LandmarkFlow(x, y, toX, toY, kept, parts, toParts, spanPx, zoom);
    }

    /** Where a place goes, with the lines near it. */
    public Point carry(Point place) {
        float blur = (float) (spanPx * spanPx / 625);
        float placeX = (float) place.x();
        float placeY = (float) place.y();
        double across = 0;
        double down = 0;
        double total = 1e-30;
        for (int i = 0; i < trust.length; i++) {
            float nearness = blur / (blur + (x[i] - placeX) * (x[i] - placeX) + (y[i] - placeY) * (y[i] - placeY));
            float weight = trust[i] * nearness * nearness * nearness;
            across += weight * (toX[i] - zoom * x[i]);
            down += weight * (toY[i] - zoom * y[i]);
            total += weight;
        }
        return place.times(zoom).plus(new Point(across / total, down / total));
    }

    /** The turn, change of size and shift that best take one part's landmarks to where they went in another part. */
    public Optional<Affine> fit(int part, int toPart) {
        int[] own = IntStream.range(0, trust.length)
                .filter(i -> parts[i] == part && toParts[i] == toPart)
                .toArray();
        if (own.length == 0) {
            return Optional.empty();
        }
        Point from = mean(own, x, y);
        Point to = mean(own, toX, toY);
        // A few landmarks close together say little about a turn, so the fit leans to none.
        double spread = 1e-4 * spanPx * spanPx;
        double along = zoom * spread;
        double round = 0;
        for (int i : own) {
            Point before = new Point(x[i], y[i]).minus(from);
            Point after = new Point(toX[i], toY[i]).minus(to);
            spread += trust[i] * before.dot(before);
            along += trust[i] * before.dot(after);
            round += trust[i] * before.cross(after);
        }
        Point turn = new Point(along, round);
        double size = zoom * Math.clamp(turn.length() / spread / zoom, 0.5, 2);
        return Optional.of(Affine.shift(from.times(-1))
                .then(Affine.scale(size, size))
                .then(Affine.turn(turn.degrees()))
                .then(Affine.shift(to)));
    }

    private Point mean(int[] landmarks, float[] across, float[] down) {
        Point sum = Point.ZERO;
        double total = 0;
        for (int i : landmarks) {
            sum = sum.plus(new Point(across[i], down[i]).times(trust[i] + 1e-6));
            total += trust[i] + 1e-6;
        }
        return sum.times(1 / total);
    }
}
