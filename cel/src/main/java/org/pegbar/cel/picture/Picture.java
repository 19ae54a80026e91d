package org.pegbar.cel.picture;

import java.util.Arrays;
import org.pegbar.cel.Box;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Size;

/** The part of a plan that lies in a frame. Its blocks are numbered row by row; the last ones overhang its edges. */
public record Picture(Size size, Plan plan) {
    /** A picture of pixels that are already drawn and will not change. */
    public static Picture of(Raster raster) {
        return new Picture(raster.size(), (left, top) -> RasterPatch.cut(raster, left, top));
    }

    public int blocksAcross() {
        return Math.ceilDiv(size.width(), Patch.SIDE);
    }

    public int blocksDown() {
        return Math.ceilDiv(size.height(), Patch.SIDE);
    }

    public int blocks() {
        return blocksAcross() * blocksDown();
    }

    public Patch patch(int block) {
        return plan.patch(block % blocksAcross() * Patch.SIDE, block / blocksAcross() * Patch.SIDE);
    }

    /** The pixels of the picture that a block covers. */
    public Box box(int block) {
        return Box.of(block % blocksAcross() * Patch.SIDE, block / blocksAcross() * Patch.SIDE, Patch.SIDE, Patch.SIDE)
                .intersection(size.box());
    }

    /** Every block's key, found without drawing. */
    public long[] keys() {
        long[] keys = new long[blocks()];
        Arrays.setAll(keys, block -> patch(block).key());
        return keys;
    }

    /** Draws the whole picture, on all cores. */
    public Raster draw() {
        Screen screen = new Screen(size);
        screen.show(plan);
        return screen.raster();
    }
}
