package org.pegbar.cel.filter;

import java.util.function.DoubleFunction;
import org.pegbar.cel.Affine;
import org.pegbar.cel.compose.Sampling;
import org.pegbar.cel.compose.Sheet;
import org.pegbar.cel.picture.Plan;

/** Smears a picture along a movement. Each pass lays it on a copy of itself that has moved, and so doubles the number of positions. */
public final class Streaks {
    private static final int MOST_PASSES = 9;
    private static final double PIXELS_A_POSITION = 1.5;

    private Streaks() {}

    /**
     * A plan smeared.
     *
     * @param movement gives the transform for any share of the whole movement; two shares in turn must make their sum
     * @param start the share at which the smear begins, such as -0.5 for one that is even about the picture
     * @param lengthPx the furthest that the whole movement takes anything
     */
    public static Plan along(
            Plan plan, DoubleFunction<Affine> movement, double start, double lengthPx, Keeping keeping) {
        if (lengthPx < 0.1) {
            return plan;
        }
        int passes = Math.clamp(Math.getExponent(lengthPx / PIXELS_A_POSITION) + 1, 1, MOST_PASSES);
        Plan smeared =
                Sheet.moved(keeping.keep(plan), movement.apply(start + Math.scalb(0.5, -passes)), Sampling.SMOOTH);
        for (int pass = 1; pass <= passes; pass++) {
            Plan kept = keeping.keep(smeared);
            smeared =
                    Joined.mean(kept, Sheet.moved(kept, movement.apply(Math.scalb(1.0, -pass)), Sampling.SMOOTH), pass);
        }
        return smeared;
    }
}
