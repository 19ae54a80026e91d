package org.pegbar.cel.compose;

import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.pegbar.cel.Box;
import org.pegbar.cel.Rows;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.picture.Plan;

/** The patches of a plan that an area touches: what one block of a moved picture is sampled from. */
public final class Window {
    private final Box area;
    private final int firstLeft;
    private final int firstTop;
    private final int across;
    private final Patch[] patches;

    Window(Plan plan, Box area) {
        this.area = area;
        firstLeft = area.left() & -Patch.SIDE;
        firstTop = area.top() & -Patch.SIDE;
        across = Math.ceilDiv(area.right() - firstLeft, Patch.SIDE);
        patches = new Patch[across * Math.ceilDiv(area.bottom() - firstTop, Patch.SIDE)];
        for (int i = 0; i < patches.length; i++) {
            patches[i] = plan.patch(firstLeft + i % across * Patch.SIDE, firstTop + i / across * Patch.SIDE);
        }
    }

    public Box area() {
        return area;
    }

    /** The window's one colour, if it has only one. */
    Patch.@Nullable Solid solid() {
        for (Patch patch : patches) {
            if (!(patch instanceof Patch.Solid solid) || !solid.equals(patches[0])) {
                return null;
            }
        }
        return (Patch.Solid) patches[0];
    }

    long key() {
        long key = across;
        for (Patch patch : patches) {
            key = Patch.key(key, patch.key());
        }
        return key;
    }

    boolean opaque() {
        for (Patch patch : patches) {
            if (!patch.opaque()) {
                return false;
            }
        }
        return true;
    }

    /** Copies a part of the window into an array that holds {@code toBox}. */
    void copy(Box part, int[] to, Box toBox) {
        Scratch scratch = Scratch.get();
        int[] spare = scratch.borrow();
        for (int i = 0; i < patches.length; i++) {
            Box box = Box.of(
                    firstLeft + i % across * Patch.SIDE, firstTop + i / across * Patch.SIDE, Patch.SIDE, Patch.SIDE);
            Box shared = box.intersection(part);
            if (patches[i] instanceof Patch.Solid(int pixel)) {
                Rows.fill(pixel, to, toBox, shared);
            } else if (!shared.isEmpty()) {
                Rows.copy(Patch.pixels(patches[i], spare), box, to, toBox, shared);
            }
        }
        scratch.giveBack(spare);
    }

    /**
     * Copies a part that is the size of a block. Its rows are as long as the patches', so what comes from each patch is one long
     * copy, at the cost of spilling into the other columns. The left and right patches are therefore copied apart, and then joined.
     */
    void copyBlock(int left, int top, int[] block, int[] spare) {
        Scratch scratch = Scratch.get();
        int[] drawn = scratch.borrow();
        int column = (left - firstLeft) / Patch.SIDE;
        int skipped = left & (Patch.SIDE - 1);
        copyColumn(column, top, skipped, block, drawn);
        if (skipped != 0) {
            copyColumn(column + 1, top, skipped - Patch.SIDE, spare, drawn);
            BlockLoops.replaceFrom(Patch.SIDE - skipped, spare, block);
        }
        scratch.giveBack(drawn);
    }

    /** Copies the rows from {@code top} on of a column of patches, slid left by so many pixels. */
    private void copyColumn(int column, int top, int slide, int[] block, int[] drawn) {
        int upper = (top - firstTop) / Patch.SIDE * across + column;
        int below = Patch.AREA - (top & (Patch.SIDE - 1)) * Patch.SIDE;
        int first = Math.max(0, -slide);
        int unused = Math.max(0, slide);
        copyRun(patches[upper], Patch.AREA - below + unused, block, first, below - unused, drawn);
        if (below < Patch.AREA) {
            copyRun(patches[upper + across], unused, block, below + first, Patch.AREA - unused, drawn);
        }
    }

    private static void copyRun(Patch patch, int from, int[] block, int start, int end, int[] drawn) {
        if (patch instanceof Patch.Solid(int pixel)) {
            Arrays.fill(block, start, end, pixel);
        } else {
            System.arraycopy(Patch.pixels(patch, drawn), from, block, start, end - start);
        }
    }

    /** Copies the pixels from a place downwards into the last column of a block. */
    void copyLastColumn(int x, int top, int[] block) {
        int upper = (top - firstTop) / Patch.SIDE * across + (x - firstLeft) / Patch.SIDE;
        int column = x & (Patch.SIDE - 1);
        int skipped = (top & (Patch.SIDE - 1)) * Patch.SIDE;
        copyDown(patches[upper], skipped + column, block, 0, Patch.AREA - skipped);
        if (skipped != 0) {
            copyDown(patches[upper + across], column, block, Patch.AREA - skipped, Patch.AREA);
        }
    }

    private static void copyDown(Patch patch, int from, int[] block, int start, int end) {
        Scratch scratch = Scratch.get();
        int[] drawn = scratch.borrow();
        int[] pixels = Patch.pixels(patch, drawn);
        for (int row = start; row < end; row += Patch.SIDE) {
            block[row + Patch.SIDE - 1] = pixels[from + row - start];
        }
        scratch.giveBack(drawn);
    }

    /** Lends the whole window's pixels, row by row, in an array that may be longer. */
    public void read(Consumer<int[]> reader) {
        Scratch scratch = Scratch.get();
        int[] pixels = scratch.borrowWindow(area.width() * area.height());
        copy(area, pixels, area);
        reader.accept(pixels);
        scratch.giveBackWindow(pixels);
    }
}
