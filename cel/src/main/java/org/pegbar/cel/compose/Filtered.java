package org.pegbar.cel.compose;

import java.util.function.IntUnaryOperator;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.picture.Plan;

/**
 * A plan with every pixel changed alike.
 *
 * @param key differs between changes that differ
 * @param keepsOpaque whether opaque pixels stay opaque
 */
public record Filtered(Plan plan, long key, boolean keepsOpaque, IntUnaryOperator change) implements Plan {
    /** Every pixel fully black or fully white, whichever is nearer; clear counts as black. */
    public static Plan twoTone(Plan plan) {
        return new Filtered(
                plan, 2, true, pixel -> Pixels.luma(pixel) >= 128 ? Colour.WHITE.argb() : Colour.BLACK.argb());
    }

    @Override
    public Patch patch(int left, int top) {
        Patch patch = plan.patch(left, top);
        if (patch instanceof Patch.Solid(int pixel)) {
            return new Patch.Solid(change.applyAsInt(pixel));
        }
        return new Changed(patch, Patch.key(~key, patch.key()), keepsOpaque && patch.opaque(), change);
    }

    private record Changed(Patch patch, long key, boolean opaque, IntUnaryOperator change) implements Patch {
        @Override
        public void draw(int[] block) {
            patch.draw(block);
            for (int i = 0; i < AREA; i++) {
                block[i] = change.applyAsInt(block[i]);
            }
        }
    }
}
