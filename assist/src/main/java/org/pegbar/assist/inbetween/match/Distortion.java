package org.pegbar.assist.inbetween.match;

import java.util.stream.IntStream;
import org.pegbar.assist.inbetween.web.Bend;
import org.pegbar.assist.inbetween.web.LineWeb;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Point;

/**
 * How far small neighbourhoods of a drawing are from keeping their shape. An elastic sheet can be laid on almost any
 * lines, but on another drawing of the same thing each bit of it is only moved, turned and sized.
 */
final class Distortion {
    private static final int SAMPLES = 100;
    /** The radius of a neighbourhood, as a share of the drawing's extent. */
    private static final double REACH = 0.1;

    private Distortion() {}

    /** From 0 to 1. */
    static double of(LineWeb web, Bend end) {
        Bend rest = web.fine().rest();
        return IntStream.iterate(0, knot -> knot < rest.size(), knot -> knot + Math.ceilDiv(rest.size(), SAMPLES))
                .mapToDouble(centre -> among(
                        IntStream.range(0, rest.size())
                                .filter(knot -> rest.at(knot).distanceTo(rest.at(centre)) < REACH * web.extentPx())
                                .toArray(),
                        rest,
                        end))
                .average()
                .orElseThrow();
    }

    /** The Procrustes distance between two placings of some knots. */
    private static double among(int[] knots, Bend rest, Bend end) {
        Moments sums = Moments.of(knots, rest, end);
        return Math.sqrt(Math.max(
                0, 1 - (sums.along * sums.along + sums.across * sums.across) / (sums.restSize * sums.endSize)));
    }

    /** The move, turn and change of size that best takes one placing of some knots to another. */
    static Affine similarity(int[] knots, Bend rest, Bend end) {
        Moments sums = Moments.of(knots, rest, end);
        double cos = sums.along / sums.restSize;
        double sin = sums.across / sums.restSize;
        return Affine.shift(rest.centreOf(knots).times(-1))
                .then(new Affine(cos, -sin, 0, sin, cos, 0))
                .then(Affine.shift(end.centreOf(knots)));
    }

    private record Moments(double along, double across, double restSize, double endSize) {
        static Moments of(int[] knots, Bend rest, Bend end) {
            Point restCentre = rest.centreOf(knots);
            Point endCentre = end.centreOf(knots);
            double along = 1;
            double across = 0;
            double restSize = 1;
            double endSize = 1;
            for (int knot : knots) {
                Point before = rest.at(knot).minus(restCentre);
                Point after = end.at(knot).minus(endCentre);
                along += before.dot(after);
                across += before.cross(after);
                restSize += before.dot(before);
                endSize += after.dot(after);
            }
            return new Moments(along, across, restSize, endSize);
        }
    }
}
