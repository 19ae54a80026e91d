package org.pegbar.io.gif;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.pegbar.cel.Box;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.picture.Picture;

/**
 * One image of a GIF before it is compressed.
 *
 * @param blocks the indices of each block of the grid, or null where all are 0
 * @param painted the box around the blocks that change anything
 */
record IndexedPage(Picture grid, byte[] @Nullable [] blocks, Box painted, int[] colours, int bits, boolean hasClear) {
    private static final int KEEP = 1;
    private static final int CLEAR = 2;

    /** A page that changes nothing. */
    IndexedPage blank() {
        return new IndexedPage(grid, new byte[blocks.length][], Box.EMPTY, new int[1], 2, true);
    }

    IndexedPage whole() {
        return new IndexedPage(grid, blocks, grid.size().box(), colours, bits, hasClear);
    }

    /** The box that is written, when the page must also clear this one afterwards. */
    Box box(Box toClear) {
        Box box = painted.union(toClear);
        return box.isEmpty() ? Box.of(0, 0, 1, 1) : box;
    }

    /** The page's bytes, with its own colours unless they are the file's. */
    byte[] encode(int delay, Box toClear, int[] fileColours) {
        Box box = box(toClear);
        byte[] codes = Lzw.compress(indices(box), bits);
        boolean ownColours = colours != fileColours;
        ByteBuffer out = ByteBuffer.allocate(codes.length + codes.length / Gif.LONGEST_BLOCK + 4 * Gif.COLOURS)
                .order(ByteOrder.LITTLE_ENDIAN);
        out.put((byte) Gif.EXTENSION).put((byte) Gif.CONTROL).put((byte) 4);
        out.put((byte) ((toClear.isEmpty() ? KEEP : CLEAR) << 2 | (hasClear ? 1 : 0)));
        out.putShort((short) delay).putShort((short) 0);
        out.put((byte) Gif.IMAGE).putShort((short) box.left()).putShort((short) box.top());
        out.putShort((short) box.width()).putShort((short) box.height());
        out.put((byte) (ownColours ? Gif.HAS_COLOURS | (bits - 1) : 0));
        if (ownColours) {
            putColours(out);
        }
        out.put((byte) bits);
        for (int at = 0; at < codes.length; at += Gif.LONGEST_BLOCK) {
            int length = Math.min(Gif.LONGEST_BLOCK, codes.length - at);
            out.put((byte) length).put(codes, at, length);
        }
        return Arrays.copyOf(out.array(), out.position() + 1);
    }

    void putColours(ByteBuffer out) {
        for (int colour : Arrays.copyOf(colours, 1 << bits)) {
            out.put((byte) (colour >> 16)).put((byte) (colour >> 8)).put((byte) colour);
        }
    }

    private byte[] indices(Box box) {
        int width = box.width();
        byte[] indices = new byte[width * box.height()];
        for (int block = 0; block < blocks.length; block++) {
            byte[] source = blocks[block];
            Box part = grid.box(block).intersection(box);
            for (int row = 0; source != null && row < part.height(); row++) {
                int to = (part.top() - box.top() + row) * width + part.left() - box.left();
                System.arraycopy(source, row * Patch.SIDE, indices, to, part.width());
            }
        }
        return indices;
    }
}
