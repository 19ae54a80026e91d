package org.pegbar.io.gif;

import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/** GIF's compression: each code stands for an earlier code's string and one more index. */
final class Lzw {
    private static final int WIDEST = 12;
    private static final int CODES = 1 << WIDEST;
    private static final int SLOT_BITS = 14;
    private static final byte[] ZEROS = new byte[CODES];

    /** Eight bytes, the first lowest. */
    static final VarHandle WORD = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    /** The hashes of runs of index 0, by length. */
    private static final int[] ZERO_HASHES = new int[CODES];

    static {
        for (int length = 1; length < CODES; length++) {
            ZERO_HASHES[length] = hash(ZERO_HASHES[length - 1], 0);
        }
    }

    private final int rootBits;
    private final int clear;

    /** A hash table of strings: prefix code, last index and own code, in 12, 8 and 12 bits. */
    private final int[] slots = new int[1 << SLOT_BITS];

    /** The codes for runs of index 0, by length. Unchanged pixels are 0, and their runs are taken at a stride. */
    private final int[] zeroRuns = new int[CODES];

    /** The codes that one table of strings has given. */
    private final int[] codes = new int[CODES];

    private int longestZeroRun;
    private int coded;
    private byte[] out = new byte[1 << 16];
    private int written;
    private long bits;
    private int held;

    private Lzw(int rootBits) {
        this.rootBits = rootBits;
        clear = 1 << rootBits;
    }

    /** Compresses indices that are all below {@code 1 << rootBits}. */
    static byte[] compress(byte[] indices, int rootBits) {
        Lzw coder = new Lzw(rootBits);
        coder.finishCodes(coder.clear);
        for (int at = 0; at < indices.length; ) {
            at = coder.fillTable(indices, at);
            coder.finishCodes(at < indices.length ? coder.clear : coder.clear + 1);
        }
        return Arrays.copyOf(coder.out, coder.written + Math.ceilDiv(coder.held, Byte.SIZE));
    }

    /** Codes the indices from a place on, until they end or a new table is full, and returns where it stopped. */
    private int fillTable(byte[] indices, int start) {
        Arrays.fill(slots, 0);
        longestZeroRun = 1;
        int at = start;
        while (at < indices.length && clear + 2 + coded < CODES) {
            at = codeString(indices, at);
        }
        return at;
    }

    /** Codes the longest known string that starts at a place, learns it with one more index, and returns its end. */
    private int codeString(byte[] indices, int start) {
        int code = indices[start] & 255;
        int hash = hash(0, code);
        int at = start + 1;
        if (start + Long.BYTES <= indices.length && (long) WORD.get(indices, start) == 0) {
            int most = Math.min(longestZeroRun, indices.length - start);
            int differs = Arrays.mismatch(indices, start, start + most, ZEROS, 0, most);
            at = start + (differs < 0 ? most : differs);
            code = zeroRuns[at - start];
            hash = ZERO_HASHES[at - start];
        }
        int[] table = slots;
        for (; at < indices.length; at++) {
            int index = indices[at] & 255;
            int string = code << 8 | index;
            hash = hash(hash, index);
            int slot = (hash * 0x9e3779b1) >>> (Integer.SIZE - SLOT_BITS);
            int entry = table[slot];
            while (entry != 0 && entry >>> WIDEST != string) {
                slot = (slot + 1) & (table.length - 1);
                entry = table[slot];
            }
            if (entry == 0) {
                learn(slot, string);
                break;
            }
            code = entry & (CODES - 1);
        }
        codes[coded++] = code;
        return at;
    }

    /** It is made from the indices and not from their code, so that no look-up has to wait for the one before. */
    private static int hash(int before, int index) {
        return before * 257 + index + 1;
    }

    private void learn(int slot, int string) {
        int code = clear + 2 + coded;
        slots[slot] = string << WIDEST | code;
        if (string == zeroRuns[longestZeroRun] << 8) {
            zeroRuns[++longestZeroRun] = code;
        }
    }

    /** Writes the codes so far and one more, each as wide as the table had grown by then. */
    private void finishCodes(int last) {
        codes[coded] = last;
        if (written + 2 * CODES > out.length) {
            out = Arrays.copyOf(out, 2 * out.length);
        }
        for (int from = 0, width = rootBits + 1; from <= coded; width++) {
            int to = Math.min(coded + 1, (1 << width) - clear - 1);
            put(from, to, width);
            from = to;
        }
        coded = 0;
    }

    private void put(int from, int to, int width) {
        long pending = bits;
        int count = held;
        int place = written;
        for (int at = from; at < to; at++) {
            pending |= (long) codes[at] << count;
            count += width;
            WORD.set(out, place, pending);
            place += count >> 3;
            pending >>>= count & ~7;
            count &= 7;
        }
        bits = pending;
        held = count;
        written = place;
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
