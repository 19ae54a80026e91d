package org.pegbar.io.gif;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import org.pegbar.cel.Box;
import org.pegbar.cel.Size;
import org.pegbar.cel.picture.Patch;

/**
 * One image of a GIF before it is compressed.
 *
 * @param changes where there is none, all indices are 0
 * @param painted the box around the blocks that change anything
 */
record IndexedPage(Size size, List<Change> changes, Box painted, int[] colours, int bits, boolean hasClear) {
    private static final int KEEP = 1;
    private static final int CLEAR = 2;
    private static final long LOW_BITS = 0x7f7f7f7f7f7f7f7fL;

    /** The indices that a block shows before the page and after it, and its box in the picture. */
    record Change(Box box, byte[] before, byte[] after) {}

    /** The top bit of each byte that is not 0. */
    static long nonZero(long bytes) {
        return (((bytes & LOW_BITS) + LOW_BITS) | bytes) & ~LOW_BITS;
    }

    /** A page that changes nothing. */
    IndexedPage blank() {
        return new IndexedPage(size, List.of(), Box.EMPTY, new int[1], 2, true);
    }

    IndexedPage whole() {
        return new IndexedPage(size, changes, size.box(), colours, bits, hasClear);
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
        byte[] indices = new byte[box.width() * box.height()];
        byte[] block = new byte[Patch.AREA];
        for (Change change : changes) {
            keepChanged(change.before(), change.after(), block);
            Box part = change.box();
            place(block, part, indices, (part.top() - box.top()) * box.width() + part.left() - box.left(), box.width());
        }
        return indices;
    }

    /** Gives 0 wherever the index is already showing, eight at a time. */
    private static void keepChanged(byte[] before, byte[] after, byte[] block) {
        for (int at = 0; at < Patch.AREA; at += Long.BYTES) {
            long wanted = (long) Lzw.WORD.get(after, at);
            long differs = nonZero(wanted ^ (long) Lzw.WORD.get(before, at));
            Lzw.WORD.set(block, at, wanted & (differs | (differs - (differs >>> 7))));
        }
    }

    private static void place(byte[] block, Box part, byte[] indices, int start, int stride) {
        for (int row = 0; row < part.height(); row++) {
            System.arraycopy(block, row * Patch.SIDE, indices, start + row * stride, part.width());
        }
    }
}
