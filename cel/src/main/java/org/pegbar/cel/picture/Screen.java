package org.pegbar.cel.picture;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.StreamSupport;
import org.pegbar.cel.Box;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Rows;
import org.pegbar.cel.Size;

/** A raster that shows one plan after another, redrawing only the blocks that differ. One thread uses it at a time. */
public final class Screen {
    private static final ThreadLocal<int[]> BLOCK = ThreadLocal.withInitial(() -> new int[Patch.AREA]);

    private final Raster raster;
    private final long[] shown;

    /** Blocks of the plan that is expected next, by their keys. They are never more than one screenful. */
    private Map<Long, int[]> foreseen = Map.of();

    public Screen(Size size) {
        raster = new Raster(size);
        shown = new long[new Picture(size, Patch.CLEAR).blocks()];
    }

    /** The pixels on show. They change with the next plan, and are not to be written to. */
    public Raster raster() {
        return raster;
    }

    /** Draws a plan on all cores, and returns the box around what changed. */
    public Box show(Plan plan) {
        return show(plan, raster.box());
    }

    /** Draws only the blocks that touch an area, for a caller who knows that nothing else changed. */
    public Box show(Plan plan, Box area) {
        Picture picture = new Picture(raster.size(), plan);
        int[] blocks = IntStream.range(0, shown.length)
                .filter(block -> picture.box(block).touches(area))
                .toArray();
        return StreamSupport.intStream(Arrays.spliterator(blocks), blocks.length > Patch.NOT_WORTH_SHARING)
                .mapToObj(block -> refresh(picture, block))
                .reduce(Box.EMPTY, Box::union);
    }

    /** Draws a plan on the calling thread alone, for work that is already shared out by frame. */
    public Box showAlone(Plan plan) {
        Picture picture = new Picture(raster.size(), plan);
        Box changed = Box.EMPTY;
        for (int block = 0; block < shown.length; block++) {
            changed = changed.union(refresh(picture, block));
        }
        return changed;
    }

    /** Draws what a plan would change, without showing it, so that showing it later is only a copy. Stops when it is no longer wanted. */
    public void foresee(Plan plan, BooleanSupplier wanted) {
        Picture picture = new Picture(raster.size(), plan);
        foreseen = new HashMap<>();
        for (int block = 0; block < shown.length && wanted.getAsBoolean(); block++) {
            Patch patch = picture.patch(block);
            if (patch.key() != shown[block]) {
                foreseen.computeIfAbsent(patch.key(), _ -> Patch.pixels(patch, new int[Patch.AREA]));
            }
        }
    }

    private Box refresh(Picture picture, int block) {
        Patch patch = picture.patch(block);
        long key = patch.key();
        if (key == shown[block]) {
            return Box.EMPTY;
        }
        int[] pixels = foreseen.isEmpty() ? null : foreseen.get(key);
        if (pixels == null) {
            pixels = BLOCK.get();
            patch.draw(pixels);
        }
        Box box = picture.box(block);
        Rows.copy(pixels, Box.of(box.left(), box.top(), Patch.SIDE, Patch.SIDE), raster.pixels(), raster.box(), box);
        shown[block] = key;
        return box;
    }
}
