package org.pegbar.cel.compose;

import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.picture.Patch;

/** A way of making one block of a moved picture from a window on the unmoved one. */
interface Sampler {
    /** The area of the unmoved picture that a block is made from. */
    Box source(int left, int top);

    /** Differs whenever the block would be made differently from the same patches. */
    long key(int left, int top);

    void draw(Window window, int left, int top, int[] block);

    /** A key for samplers that depend on all of a transform and on where the block lies. */
    static long key(Affine transform, int salt) {
        long key = salt;
        for (double term : new double[] {
            transform.xx(), transform.xy(), transform.dx(), transform.yx(), transform.yy(), transform.dy()
        }) {
            key = Patch.key(key, Double.doubleToLongBits(term));
        }
        return key;
    }
}
