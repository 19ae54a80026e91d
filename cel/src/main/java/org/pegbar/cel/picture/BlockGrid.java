package org.pegbar.cel.picture;

import java.util.Arrays;

/**
 * Each pixel's row and column in a block, for loops that would not be compiled to vector instructions if they worked these out
 * from their index. The arrays are not to be written to.
 */
@SuppressWarnings("MutablePublicArray") // A list or a copy would not serve those loops.
public final class BlockGrid {
    public static final int[] ROWS = new int[Patch.AREA];
    public static final int[] COLUMNS = new int[Patch.AREA];

    static {
        for (int line = 0; line < Patch.SIDE; line++) {
            Arrays.fill(ROWS, line * Patch.SIDE, (line + 1) * Patch.SIDE, line);
            COLUMNS[line] = line;
        }
        for (int row = 1; row < Patch.SIDE; row++) {
            System.arraycopy(COLUMNS, 0, COLUMNS, row * Patch.SIDE, Patch.SIDE);
        }
    }

    private BlockGrid() {}
}
