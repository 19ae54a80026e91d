package org.pegbar.film.track;

import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import org.pegbar.cel.Affine;

/**
 * How a puppet came to a frame, which its springs remember. Both functions take a number of frames before that one.
 *
 * @param shown gives the frame of the puppet's tracks that showed then
 * @param carried gives where its pegs had put its layer then
 */
public record Journey(IntUnaryOperator shown, IntFunction<Affine> carried) {
    /** Straight from the first frame, on a layer that stands still. */
    static Journey onTheSpot(int frame) {
        return new Journey(ago -> Math.max(1, frame - ago), _ -> Affine.IDENTITY);
    }
}
