package org.pegbar.cel.colouring;

import org.pegbar.cel.Point;

/** What two line drawings say about which parts of one are which parts of the other, before any paint is considered. */
final class Comparison {
    final Survey fresh;
    final Survey known;
    /** From the fresh drawing to the known one. */
    final Motion motion;

    /** From the known drawing to the fresh one. */
    final Motion onward;

    final Votes forth;
    final Votes back;

    /** The share of each fresh part that the motion carries onto each known one. */
    final float[][] overlap;

    /** Where it carries each fresh part's centre. */
    final Point[] expected;

    Comparison(Survey fresh, Survey known) {
        this.fresh = fresh;
        this.known = known;
        float[][] unlike = fresh.looks.against(known.looks);
        float[][] reversed = new float[known.landmarks.size()][unlike.length];
        for (int i = 0; i < unlike.length; i++) {
            for (int j = 0; j < reversed.length; j++) {
                reversed[j][i] = unlike[i][j];
            }
        }
        motion = new Motion(fresh, known, unlike);
        forth = new Votes(fresh, known, motion);
        onward = new Motion(known, fresh, reversed);
        back = new Votes(known, fresh, onward);
        overlap = new float[fresh.parts.size()][known.parts.size()];
        expected = new Point[fresh.parts.size()];
        for (int part = 0; part < expected.length; part++) {
            Part own = fresh.parts.get(part);
            expected[part] = own.centre().plus(motion.stepAt(own.centre()));
            boolean small = own.lengthPx() < fresh.spanPx / 50;
            for (Point spot : own.spots()) {
                int under = known.partAt(spot.plus(small ? expected[part].minus(own.centre()) : motion.stepAt(spot)));
                if (under != Survey.NO_PART) {
                    overlap[part][under] += 1f / own.spots().size();
                }
            }
        }
    }
}
