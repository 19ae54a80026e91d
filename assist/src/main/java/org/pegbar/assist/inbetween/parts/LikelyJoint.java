package org.pegbar.assist.inbetween.parts;

import java.util.List;
import org.pegbar.cel.Point;

/**
 * The place about which two parts that touch would swing, if they are jointed and do not only overlap. One drawing can
 * show that: the part in front has a round end there, and the sides of the other pass it evenly.
 *
 * @param likelihood from 0 to 1
 */
record LikelyJoint(Point centre, double likelihood) {
    /** How near to the end's centre, and how far from it, the other part's sides may pass, in radii of the end. */
    private static final double NEAREST_SIDE = 0.55;

    private static final double FURTHEST_SIDE = 1.7;

    /** How far from the centre those sides are looked for, in radii. */
    private static final double REACH = 2.6;

    /** Keeps the centre of an edge that is nearly straight at the width of its part. */
    private static final double DAMPING = 0.02;

    /** The variance of an edge's directions at which it is surely an end, which a quarter of a circle passes. */
    private static final double ROUND = 0.15;

    /** The longest that an end is, in radii. A longer edge runs along the part's side too. */
    private static final double LONGEST_END = 4.6;

    private static final double LIKELY = 0.3;

    /** {@code edge} is the stretch of the front part's outline that lies over the other part. */
    static LikelyJoint of(List<PartSegment> edge, OutlinedPart front, OutlinedPart back) {
        double lengthPx = edge.stream().mapToDouble(PartSegment::lengthPx).sum() + 1e-9;
        Point middle = Point.ZERO;
        Point inwards = Point.ZERO;
        for (PartSegment dash : edge) {
            middle = middle.plus(dash.middle().times(dash.lengthPx() / lengthPx));
            inwards = inwards.plus(dash.inwards().times(dash.lengthPx() / lengthPx));
        }
        // The radius that brings the dashes, each moved inwards by it, closest together.
        double converging = 0;
        for (PartSegment dash : edge) {
            converging -= dash.middle().minus(middle).dot(dash.inwards()) * dash.lengthPx() / lengthPx;
        }
        double fan = 1 - inwards.dot(inwards);
        double radiusPx = Math.clamp(
                (converging + DAMPING * front.halfWidthPx()) / (fan + DAMPING), 1, 1.3 * front.halfWidthPx());
        Point centre = middle.plus(inwards.times(radiusPx));
        double roundness = Math.min(1, fan / ROUND) * Math.min(1, LONGEST_END * radiusPx / lengthPx);
        double atEnd = Math.abs(front.along(centre.x(), centre.y()));
        return new LikelyJoint(
                centre, roundness * evenness(back, centre, radiusPx) * (front.isRound() ? 1 : atEnd * atEnd));
    }

    boolean isLikely() {
        return likelihood > LIKELY;
    }

    /** How well a part's sides pass a centre at about a radius from it, on both hands. */
    private static double evenness(OutlinedPart part, Point centre, double radiusPx) {
        double nearPx = 1e-9;
        double passingPx = 0;
        Point lean = Point.ZERO;
        for (PartSegment dash : part.dashes()) {
            Point towards = centre.minus(dash.middle()).times(1 / radiusPx);
            if (dash.sided() && towards.length() < REACH) {
                double inside = towards.dot(dash.inwards());
                nearPx += dash.lengthPx();
                if (inside > NEAREST_SIDE && inside < FURTHEST_SIDE) {
                    passingPx += dash.lengthPx();
                    lean = lean.plus(dash.inwards().times(dash.lengthPx()));
                }
            }
        }
        return (passingPx - lean.length() / 2) / nearPx * Math.min(1, passingPx / (1.5 * radiusPx));
    }
}
