package org.pegbar.io.gif;

import java.io.IOException;
import java.util.Arrays;

/** GIF's compression: each code stands for an earlier code's string and one more index. */
final class Lzw {
    private static final int WIDEST = 12;
    private static final int CODES = 1 << WIDEST;
    private static final int SLOT_BITS = 14;
    private static final byte[] ZEROS = new byte[CODES];

    private final int rootBits;
    private final int clear;

    /** A hash table of strings: prefix code, last index and own code, in 12, 8 and 12 bits. */
    private final int[] slots = new int[1 << SLOT_BITS];

    /** The codes for runs of index 0, by length. Unchanged pixels are 0, and their runs are taken at a stride. */
    private final int[] zeroRuns = new int[CODES];

    private int longestZeroRun;
    private int nextCode;
    private int width;
    private byte[] out = new byte[1 << 16];
    private int written;
    private long bits;
    private int held;

    private Lzw(int rootBits) {
        this.rootBits = rootBits;
        clear = 1 << rootBits;
        width = rootBits + 1;
    }

    /** Compresses indices that are all below {@code 1 << rootBits}. */
    static byte[] compress(byte[] indices, int rootBits) {
        Lzw coder = new Lzw(rootBits);
        coder.startAfresh();
        for (int at = 0; at < indices.length; ) {
            at = coder.putString(indices, at);
        }
        coder.put(coder.clear + 1);
        return Arrays.copyOf(coder.out, coder.written + Math.ceilDiv(coder.held, Byte.SIZE));
    }

    private void startAfresh() {
        put(clear);
        Arrays.fill(slots, 0);
        longestZeroRun = 1;
        nextCode = clear + 2;
        width = rootBits + 1;
    }

    /** Writes the longest known string that starts at a place, learns it with one more index, and returns its end. */
    private int putString(byte[] indices, int start) {
        int code = indices[start] & 255;
        int at = start + 1;
        if (code == 0 && at < indices.length && indices[at] == 0) {
            int most = Math.min(longestZeroRun, indices.length - start);
            int differs = Arrays.mismatch(indices, start, start + most, ZEROS, 0, most);
            at = start + (differs < 0 ? most : differs);
            code = zeroRuns[at - start];
        }
        int[] table = slots;
        for (; at < indices.length; at++) {
            int string = code << 8 | (indices[at] & 255);
            int slot = (string * 0x9e3779b1) >>> (Integer.SIZE - SLOT_BITS);
            int entry = table[slot];
            while (entry >>> WIDEST != string && entry != 0) {
                slot = (slot + 1) & (table.length - 1);
                entry = table[slot];
            }
            if (entry == 0) {
                table[slot] = string << WIDEST | nextCode;
                if (string == zeroRuns[longestZeroRun] << 8) {
                    zeroRuns[++longestZeroRun] = nextCode;
                }
                break;
            }
            code = entry & (CODES - 1);
        }
        put(code);
        if (nextCode == 1 << width) {
            width++;
        }
        if (++nextCode == CODES) {
            startAfresh();
        }
        return at;
    }

    private void put(int code) {
        if (written + Long.BYTES > out.length) {
            out = Arrays.copyOf(out, 2 * out.length);
        }
        bits |= (long) code << held;
        held += width;
        out[written] = (byte) bits;
        out[written + 1] = (byte) (bits >> 8);
        out[written + 2] = (byte) (bits >> 16);
        written += held >> 3;
        bits >>>= held & ~7;
        held &= 7;
    }

    /** Fills the indices, and returns how many the codes held. Every string is copied from where it first appeared. */
    static int expand(byte[] codes, int rootBits, byte[] indices) throws IOException {
        if (rootBits < 1 || rootBits >= WIDEST) {
            throw damaged();
        }
        int clear = 1 << rootBits;
        int[] starts = new int[CODES];
        int[] lengths = new int[CODES];
        int known = clear + 2;
        int width = rootBits + 1;
        int bits = 0;
        int held = 0;
        int read = 0;
        int count = 0;
        while (count < indices.length) {
            for (; held < width && read < codes.length; held += Byte.SIZE) {
                bits |= (codes[read++] & 255) << held;
            }
            int code = bits & ((1 << width) - 1);
            bits >>>= width;
            held -= width;
            if (held < 0 || code == clear + 1) {
                break;
            } else if (code == clear) {
                known = clear + 2;
                width = rootBits + 1;
                continue;
            } else if (code >= known) {
                throw damaged();
            }
            int length = code < clear ? 1 : Math.min(lengths[code], indices.length - count);
            if (code < clear) {
                indices[count] = (byte) code;
            } else {
                // The newest string's last index is its own first, so that one is copied after the rest.
                System.arraycopy(indices, starts[code], indices, count, length - 1);
                indices[count + length - 1] = indices[starts[code] + length - 1];
            }
            if (known < CODES) {
                width += known >= 1 << width ? 1 : 0;
                starts[known] = count;
                lengths[known++] = length + 1;
            }
            count += length;
        }
        return count;
    }

    private static IOException damaged() {
        return new IOException("the GIF is damaged: its pixels cannot be unpacked");
    }
}
