package org.pegbar.cel;

import java.util.Arrays;

/** Moves rectangles of pixels between arrays, each of which holds a box of a shared space row by row. */
public final class Rows {
    private Rows() {}

    /** Copies a part that lies in both boxes. */
    public static void copy(int[] from, Box fromBox, int[] to, Box toBox, Box part) {
        int source = index(fromBox, part);
        int target = index(toBox, part);
        for (int row = part.height(); row > 0; row--) {
            if (part.width() == 1) {
                to[target] = from[source];
            } else {
                System.arraycopy(from, source, to, target, part.width());
            }
            source += fromBox.width();
            target += toBox.width();
        }
    }

    public static void fill(int pixel, int[] to, Box toBox, Box part) {
        int target = index(toBox, part);
        for (int row = part.height(); row > 0; row--) {
            Arrays.fill(to, target, target + part.width(), pixel);
            target += toBox.width();
        }
    }

    private static int index(Box whole, Box part) {
        return (part.top() - whole.top()) * whole.width() + part.left() - whole.left();
    }
}
