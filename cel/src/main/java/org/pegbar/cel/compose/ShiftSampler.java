package org.pegbar.cel.compose;

import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.picture.Patch;

/**
 * Bilinear sampling for a picture that only slides. Pixel (x, y) comes from (x + across, y + down) and, by weights out
 * of 256, from the pixels after that.
 */
record ShiftSampler(int across, int down, int weightAcross, int weightDown) implements Sampler {
    static ShiftSampler of(Affine toSource) {
        long across = Math.round(toSource.dx() * 256);
        long down = Math.round(toSource.dy() * 256);
        return new ShiftSampler((int) (across >> 8), (int) (down >> 8), (int) across & 255, (int) down & 255);
    }

    /** Whether every block is one whole block of the source. */
    boolean aligned() {
        return weightAcross == 0 && weightDown == 0 && across % Patch.SIDE == 0 && down % Patch.SIDE == 0;
    }

    /** How many whole pixels into a column of the source's blocks each block starts. */
    int pastColumn() {
        return across & (Patch.SIDE - 1);
    }

    /** The same shift without those pixels. */
    ShiftSampler backToColumn() {
        return new ShiftSampler(across - pastColumn(), down, weightAcross, weightDown);
    }

    @Override
    public Box source(int left, int top) {
        return Box.of(
                left + across,
                top + down,
                Patch.SIDE + Integer.signum(weightAcross),
                Patch.SIDE + Integer.signum(weightDown));
    }

    @Override
    public long key(int left, int top) {
        return (across & 63L) << 24 | (down & 63) << 16 | weightAcross << 8 | weightDown;
    }

    @Override
    public void draw(Window window, int left, int top, int[] block) {
        Scratch scratch = Scratch.get();
        int[] next = scratch.borrow();
        Box box = Box.of(left + across, top + down, Patch.SIDE, Patch.SIDE);
        drawRows(window, box, block, next);
        if (weightDown != 0) {
            int[] below = scratch.borrow();
            drawRows(window, box.moved(0, 1), below, next);
            BlockLoops.mix(block, below, weightDown);
            scratch.giveBack(below);
        }
        scratch.giveBack(next);
    }

    private void drawRows(Window window, Box box, int[] block, int[] next) {
        window.copyBlock(box.left(), box.top(), block, next);
        if (weightAcross != 0) {
            // One long copy slides every row along, and leaves only the last column to fetch.
            System.arraycopy(block, 1, next, 0, Patch.AREA - 1);
            window.copyLastColumn(box.right(), box.top(), next);
            BlockLoops.mix(block, next, weightAcross);
        }
    }
}
