package org.pegbar.cel.compose;

import java.util.Arrays;
import org.pegbar.cel.Box;
import org.pegbar.cel.picture.Patch;

/** Carries a picture's edge pixels outwards, so that a filter which reaches past the edge finds no gap there. */
record EdgeSampler(Box artwork) implements Sampler {
    @Override
    public Box source(int left, int top) {
        return new Box(column(left), row(top), column(left + Patch.SIDE - 1) + 1, row(top + Patch.SIDE - 1) + 1);
    }

    @Override
    public long key(int left, int top) {
        Box part = source(left, top).moved(-left, -top);
        return Patch.key(Patch.key(Patch.key(part.left(), part.top()), part.right()), part.bottom());
    }

    @Override
    public void draw(Window window, int left, int top, int[] block) {
        Box area = window.area();
        window.read(source -> Arrays.setAll(
                block,
                i -> source[
                        (row(top + i / Patch.SIDE) - area.top()) * area.width()
                                + column(left + i % Patch.SIDE)
                                - area.left()]));
    }

    private int column(int x) {
        return Math.clamp(x, artwork.left(), artwork.right() - 1);
    }

    private int row(int y) {
        return Math.clamp(y, artwork.top(), artwork.bottom() - 1);
    }
}
