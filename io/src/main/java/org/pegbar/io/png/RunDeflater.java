package org.pegbar.io.png;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * Deflate (RFC 1951) for filtered rows. It looks for one kind of match only, a run of equal pixels, and fits its
 * Huffman code to a sample of the data; for drawn and painted pictures that loses little against a full search and is
 * many times as fast. Its output is whole bytes and not the last block, so pieces can be joined.
 */
final class RunDeflater {

    private static final VarHandle WORD = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final int END_OF_BLOCK = 256;
    private static final int SYMBOLS = 286;
    private static final int LONGEST_RUN = 258;

    /** Four codes and the bits left from before fit in one long. */
    private static final int LONGEST_CODE = 14;

    private static final int SAMPLE_BYTES = 256;
    private static final int SAMPLES = 96;
    private static final int HEADER_BYTES = 512;
    private static final int[] LENGTH_CODE_ORDER = {16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15};

    /** A table's entry has a length in its low bits, and the code above them. */
    private static final int LENGTH_BITS = 6;

    private static final int LENGTH_MASK = (1 << LENGTH_BITS) - 1;

    /** Painted pictures leave mostly differences from -4 to 3: three bits each, once this is added to every byte. */
    private static final long SMALL_BIAS = 0x0404040404040404L;

    private static final long SMALL_MASK = 0x0707070707070707L;
    private static final long LOW_BITS = 0x7f7f7f7f7f7f7f7fL;

    private final long[] singles = new long[256];

    /** The joined codes of any four small differences. */
    private final long[] fours = new long[1 << 12];

    private byte[] out = new byte[0];
    private int written;
    private long bits;
    private int held;

    /** Compresses the first {@code length} bytes, whose pixels are 3 or 4 bytes each. */
    byte[] deflate(byte[] data, int length, int pixelBytes) {
        if (out.length < 2 * length + HEADER_BYTES) {
            out = new byte[2 * length + HEADER_BYTES];
        }
        written = 0;
        Huffman code = Huffman.of(sample(data, length, pixelBytes), LONGEST_CODE);
        tabulate(code);
        putHeader(code, pixelBytes);
        int at = 0;
        while (at < length) {
            if (at < pixelBytes || at + Long.BYTES > length) {
                put(code, data[at++] & 255);
            } else if (startsRun(data, at, pixelBytes)) {
                at = putRun(code, data, at, length, pixelBytes);
            } else {
                at = putLiterals(data, at, length, pixelBytes);
            }
        }
        put(code, END_OF_BLOCK);
        // An empty stored block brings the stream to a whole byte.
        put(0, 3);
        put(0, -held & 7);
        put(0xffff0000L, Integer.SIZE);
        return Arrays.copyOf(out, written);
    }

    private static boolean startsRun(byte[] data, int at, int pixelBytes) {
        return changes(data, at, pixelBytes) == 0;
    }

    private static int runLength(byte[] data, int at, int end, int pixelBytes) {
        int differs = Arrays.mismatch(data, at, end, data, at - pixelBytes, end - pixelBytes);
        return differs < 0 ? end - at : differs;
    }

    /**
     * Counts symbols in stretches spread over the data. Flat colour yields few symbols for its bytes, so the
     * stretches are closer where there is little to count. Every symbol gets a code, since the sample may miss it.
     */
    private static int[] sample(byte[] data, int length, int pixelBytes) {
        int[] counts = new int[SYMBOLS];
        Arrays.fill(counts, 1);
        for (int stride = Math.max(SAMPLE_BYTES, length / SAMPLES) | 1; ; stride = Math.max(SAMPLE_BYTES, stride / 4)) {
            int symbols = 0;
            for (int start = pixelBytes; start < length; start += stride) {
                symbols += count(data, start, Math.min(length, start + LONGEST_RUN), pixelBytes, counts);
            }
            if (symbols >= SAMPLES * SAMPLE_BYTES / 8 || stride <= 4 * SAMPLE_BYTES) {
                return counts;
            }
        }
    }

    private static int count(byte[] data, int start, int end, int pixelBytes, int[] counts) {
        int weight = 8;
        int symbols = 0;
        for (int at = start; at + Long.BYTES <= end; ) {
            if (startsRun(data, at, pixelBytes)) {
                int run = runLength(data, at, end, pixelBytes);
                counts[runSymbol(run)] += weight;
                at += run;
            } else {
                for (int left = Long.BYTES; left > 0; left--) {
                    counts[data[at++] & 255] += weight;
                }
                symbols += Long.BYTES;
            }
        }
        return symbols;
    }

    private static int runExtraBits(int run) {
        return run == LONGEST_RUN ? 0 : Math.max(0, 29 - Integer.numberOfLeadingZeros(run - 3));
    }

    private static int runSymbol(int run) {
        int extra = runExtraBits(run);
        return run == LONGEST_RUN ? SYMBOLS - 1 : 257 + 4 * extra + ((run - 3) >> extra);
    }

    private int putRun(Huffman code, byte[] data, int start, int end, int pixelBytes) {
        int left = runLength(data, start, end, pixelBytes);
        int at = start;
        while (left >= 3) {
            int run = Math.min(left, LONGEST_RUN);
            int symbol = runSymbol(run);
            int extra = runExtraBits(run);
            int length = code.lengths()[symbol];
            // The one distance has the code 0, of one bit.
            put(code.codes()[symbol] | (long) ((run - 3) & ((1 << extra) - 1)) << length, length + extra + 1);
            left -= run;
            at += run;
        }
        return at;
    }

    private void tabulate(Huffman code) {
        for (int symbol = 0; symbol < singles.length; symbol++) {
            singles[symbol] = (long) code.codes()[symbol] << LENGTH_BITS | code.lengths()[symbol];
        }
        long[] pairs = new long[1 << 6];
        for (int pair = 0; pair < pairs.length; pair++) {
            pairs[pair] = join(singles[((pair & 7) - 4) & 255], singles[((pair >> 3) - 4) & 255]);
        }
        for (int four = 0; four < fours.length; four++) {
            fours[four] = join(pairs[four & 63], pairs[four >> 6]);
        }
    }

    private static long join(long first, long second) {
        return first + (second & LENGTH_MASK) + ((second & ~LENGTH_MASK) << (first & LENGTH_MASK));
    }

    /** Writes bytes as they are, eight at a time, up to the next run. */
    private int putLiterals(byte[] data, int start, int end, int pixelBytes) {
        int at = putSmallLiterals(data, start, end, pixelBytes);
        if (at > start) {
            return at;
        }
        for (; at < start + Long.BYTES; at += Integer.BYTES) {
            long front = join(singles[data[at] & 255], singles[data[at + 1] & 255]);
            long four = join(front, join(singles[data[at + 2] & 255], singles[data[at + 3] & 255]));
            put(four >>> LENGTH_BITS, (int) four & LENGTH_MASK);
        }
        return at;
    }

    /** The hot loop. It stops at a large difference, or at a run long enough to be worth the break in its stride. */
    private int putSmallLiterals(byte[] data, int start, int end, int pixelBytes) {
        long[] table = fours;
        byte[] output = out;
        long pending = bits;
        int count = held;
        int place = written;
        int at = start;
        for (; at < end - 2 * Long.BYTES; at += Long.BYTES) {
            long word = (long) WORD.get(data, at);
            long small = ((word & LOW_BITS) + SMALL_BIAS) ^ (word & ~LOW_BITS);
            long paired = (small | small >>> 5) & 0x003f003f003f003fL;
            long gathered = paired | paired >>> 10;
            long front = table[(int) gathered & (table.length - 1)];
            long back = table[(int) (gathered >>> Integer.SIZE) & (table.length - 1)];
            int frontLength = (int) front & LENGTH_MASK;
            int length = frontLength + ((int) back & LENGTH_MASK);
            if ((small & ~SMALL_MASK) != 0 || length > 4 * LONGEST_CODE || startsLongRun(data, at, pixelBytes)) {
                break;
            }
            pending |= (front >>> LENGTH_BITS | (back >>> LENGTH_BITS) << frontLength) << count;
            count += length;
            WORD.set(output, place, pending);
            place += count >> 3;
            pending >>>= count & ~7;
            count &= 7;
        }
        bits = pending;
        held = count;
        written = place;
        return at;
    }

    private static boolean startsLongRun(byte[] data, int at, int pixelBytes) {
        return (changes(data, at, pixelBytes) | changes(data, at + Long.BYTES, pixelBytes)) == 0;
    }

    private static long changes(byte[] data, int at, int pixelBytes) {
        return (long) WORD.get(data, at) ^ (long) WORD.get(data, at - pixelBytes);
    }

    private void putHeader(Huffman code, int pixelBytes) {
        // The distances 3 and 4 have codes of their own; a second, unused one makes the code complete.
        int[] lengths = Arrays.copyOf(code.lengths(), SYMBOLS + pixelBytes + 1);
        lengths[lengths.length - 2] = 1;
        lengths[lengths.length - 1] = 1;
        int[] counts = new int[LENGTH_CODE_ORDER.length];
        for (int length : lengths) {
            counts[length]++;
        }
        Huffman lengthCode = Huffman.of(counts, 7);
        put(0b100, 3);
        put(SYMBOLS - 257, 5);
        put(pixelBytes, 5);
        put(LENGTH_CODE_ORDER.length - 4, 4);
        for (int length : LENGTH_CODE_ORDER) {
            put(lengthCode.lengths()[length], 3);
        }
        for (int length : lengths) {
            put(lengthCode, length);
        }
    }

    private void put(Huffman code, int symbol) {
        put(code.codes()[symbol], code.lengths()[symbol]);
    }

    private void put(long value, int length) {
        bits |= value << held;
        held += length;
        WORD.set(out, written, bits);
        written += held >> 3;
        bits >>>= held & ~7;
        held &= 7;
    }
}
