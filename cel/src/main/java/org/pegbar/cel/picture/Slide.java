package org.pegbar.cel.picture;

import java.util.Optional;
import java.util.function.IntFunction;

/**
 * How a patch lies on artwork that only slides. Blocks that are cut along the artwork's own columns travel with it, so in a pan
 * their keys come round again whenever the fraction of a pixel does.
 *
 * @param px from 1 to 63: the patch is block 0 from this column on, followed by the start of block 1
 * @param blocks gives those two blocks
 */
public record Slide(int px, IntFunction<Patch> blocks) {
    /** A patch that may be cut from artwork that has slid sideways. */
    public interface Sliding extends Patch {
        /** How it lies on that artwork's own columns, if all that shows in it has slid alike. */
        Optional<Slide> slide();
    }

    /** A patch's slide, if it has one. */
    public static Optional<Slide> of(Patch patch) {
        return patch instanceof Sliding sliding ? sliding.slide() : Optional.empty();
    }

    /** The block that the patch starts in. */
    public Patch first() {
        return blocks.apply(0);
    }

    /** The block that the patch ends in. */
    public Patch second() {
        return blocks.apply(1);
    }
}
