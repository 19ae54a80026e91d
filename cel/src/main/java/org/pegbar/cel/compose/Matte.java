package org.pegbar.cel.compose;

import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.picture.Plan;

/** One plan where a matte is clear, another where it is opaque, and a mix between: masks, wipes and dissolves. */
public record Matte(Plan outside, Plan inside, Plan matte) implements Plan {
    /** A plan that shows only where a mask has something. */
    public static Plan masked(Plan plan, Plan mask) {
        return new Matte(Patch.CLEAR, plan, mask);
    }

    /** The picture that share, from 0 to 1, of the way from one plan to another. */
    public static Plan dissolve(Plan from, Plan to, double share) {
        return new Matte(from, to, new Patch.Solid(Math.clamp(Math.round(share * 255), 0, 255) << 24));
    }

    @Override
    public Patch patch(int left, int top) {
        Patch shape = matte.patch(left, top);
        if (shape.opaque()) {
            return inside.patch(left, top);
        }
        Patch from = outside.patch(left, top);
        if (Patch.CLEAR.equals(shape)) {
            return from;
        }
        Patch to = inside.patch(left, top);
        return from.key() == to.key() ? from : new Mixed(from, to, shape);
    }

    private record Mixed(Patch from, Patch to, Patch shape) implements Patch {
        @Override
        public long key() {
            return Patch.key(Patch.key(from.key(), ~to.key()), shape.key());
        }

        @Override
        public boolean opaque() {
            return from.opaque() && to.opaque();
        }

        @Override
        public void draw(int[] block) {
            Scratch scratch = Scratch.get();
            int[] spare = scratch.borrow();
            int[] weights = scratch.borrow();
            from.draw(block);
            BlockLoops.weigh(Patch.pixels(shape, weights), weights);
            BlockLoops.mix(block, Patch.pixels(to, spare), weights);
            scratch.giveBack(weights);
            scratch.giveBack(spare);
        }
    }
}
