package org.pegbar.cel.compose;

import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.picture.Plan;

/**
 * A plan's place in a {@link Pile}.
 *
 * @param opacity from 0 to 1
 * @param clipped whether it shows only where the levels under it have something
 * @param linear whether it mixes with them as light does, and not by sRGB's levels
 */
public record Level(Plan plan, Blend blend, double opacity, boolean clipped, boolean linear) {
    /** One that mixes by sRGB's levels. */
    public Level(Plan plan, Blend blend, double opacity, boolean clipped) {
        this(plan, blend, opacity, clipped, false);
    }

    /** A level that simply lies over those under it. */
    public static Level of(Plan plan) {
        return of(plan, 1);
    }

    public static Level of(Plan plan, double opacity) {
        return new Level(plan, Blend.NORMAL, opacity, false);
    }

    int share() {
        return Math.clamp(Math.round(opacity * 255), 0, 255);
    }

    /** Whether its opaque pixels hide what is under them. */
    boolean covers() {
        return blend == Blend.NORMAL && !clipped && share() == 255;
    }

    /** Whether it lies plainly over the rest, and dithers what shows through it. */
    boolean dithers() {
        return plan instanceof Softened && blend == Blend.NORMAL && !clipped && !linear;
    }

    int key() {
        return (linear ? 1 << 21 : 0)
                | (dithers() ? 1 << 20 : 0)
                | blend.ordinal() << 9
                | share() << 1
                | (clipped ? 1 : 0);
    }

    /** Lays a patch of this level's plan on a block. */
    void lay(Patch patch, int[] block, int[] spare) {
        int[] top = Patch.pixels(patch, spare);
        if (share() < 255) {
            BlockLoops.fade(top, share(), spare);
            top = spare;
        }
        if (linear) {
            layPixelByPixel(top, block);
        } else if (dithers()) {
            BlockLoops.overDithered(top, block);
        } else if (blend == Blend.NORMAL && !clipped) {
            BlockLoops.over(top, block);
        } else if (blend == Blend.ADD && !clipped) {
            BlockLoops.add(top, block);
        } else if ((blend == Blend.DARKER_COLOR || blend == Blend.LIGHTER_COLOR) && !clipped) {
            BlockLoops.bringForward(top, block, blend == Blend.LIGHTER_COLOR ? 1 : -1, spare);
            BlockLoops.over(spare, block);
        } else {
            layPixelByPixel(top, block);
        }
    }

    private void layPixelByPixel(int[] top, int[] block) {
        // Cels are mostly flat colour, so most pixels repeat the sum of the one before.
        int lastTop = 0;
        int lastUnder = 0;
        int result = 0;
        for (int i = 0; i < Patch.AREA; i++) {
            if (top[i] != lastTop || block[i] != lastUnder) {
                lastTop = top[i];
                lastUnder = block[i];
                result = apply(lastTop, lastUnder);
            }
            block[i] = result;
        }
    }

    int apply(int top, int under) {
        if (linear) {
            return LinearBlending.apply(blend, top, under, clipped);
        }
        return clipped ? blend.applyClipped(top, under) : blend.apply(top, under);
    }
}
