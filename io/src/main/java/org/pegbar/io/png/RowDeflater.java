package org.pegbar.io.png;

import java.util.Arrays;

/**
 * Deflate (RFC 1951) for filtered rows, in one block with codes of its own. Its output is whole bytes and not the last
 * block, so pieces can be joined.
 */
final class RowDeflater {
    private static final int END_OF_BLOCK = 256;
    private static final int SYMBOLS = 286;
    private static final int DISTANCES = 30;
    private static final int[] LENGTH_CODE_ORDER = {16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15};

    /** Four codes and the bits left from before fit in one long. */
    private static final int LONGEST_CODE = 14;

    /** About so many literals are counted, however many there are. */
    private static final int SAMPLES = 1 << 12;

    /** A table's entry has a length in its low bits, and the code above them. */
    private static final int LENGTH_BITS = 6;

    private static final int LENGTH_MASK = (1 << LENGTH_BITS) - 1;

    private final Matches matches = new Matches();
    private final long[] singles = new long[256];

    /** The joined codes of any four small differences, which is most of what painted pictures leave. */
    private final long[] fours = new long[1 << 12];

    private byte[] out = new byte[0];
    private int written;
    private long bits;
    private int held;

    /** Compresses the first {@code length} bytes, whose pixels are 3 or 4 bytes each. */
    byte[] deflate(byte[] data, int length, int pixelBytes) {
        int room = 2 * length + 2 * SYMBOLS;
        out = out.length < room ? new byte[room] : out;
        written = 0;
        matches.find(data, length, pixelBytes);
        int[] symbolCounts = new int[SYMBOLS];
        int[] distanceCounts = new int[DISTANCES];
        count(data, length, symbolCounts, distanceCounts);
        Huffman symbols = Huffman.of(symbolCounts, LONGEST_CODE);
        Huffman distances = Huffman.of(distanceCounts, LONGEST_CODE);
        tabulate(symbols);
        putHeader(symbols, distances);
        int at = 0;
        for (int match = 0; match < matches.count(); match++) {
            at = putMatch(data, at, match, symbols, distances);
        }
        putLiterals(data, at, length);
        put(symbols, END_OF_BLOCK);
        // An empty stored block brings the stream to a whole byte.
        put(0, 3);
        put(0, -held & 7);
        put(0xffff0000L, Integer.SIZE);
        return Arrays.copyOf(out, written);
    }

    private void count(byte[] data, int length, int[] symbols, int[] distances) {
        int literals = length;
        for (int match = 0; match < matches.count(); match++) {
            symbols[lengthSymbol(matches.length(match))]++;
            distances[distanceSymbol(matches.distance(match))]++;
            literals -= matches.length(match);
        }
        // A step that no pixel's size divides meets every channel alike.
        int step = literals / SAMPLES / 6 * 6 + 1;
        int at = 0;
        for (int match = 0; match < matches.count(); match++) {
            at = countLiterals(data, at, matches.start(match), step, symbols) + matches.length(match);
        }
        countLiterals(data, at, length, step, symbols);
        // What a sample missed needs a code too, and no code is complete with fewer than two symbols.
        for (int literal = 0; step > 1 && literal < END_OF_BLOCK; literal++) {
            symbols[literal]++;
        }
        symbols[END_OF_BLOCK]++;
        distances[0]++;
        distances[1]++;
    }

    /** Returns where its next step lands, at or past the end. */
    private static int countLiterals(byte[] data, int start, int end, int step, int[] counts) {
        int at = start;
        for (; at < end; at += step) {
            counts[data[at] & 255] += step;
        }
        return at;
    }

    private static int lengthExtraBits(int length) {
        return length == Matches.LONGEST ? 0 : Math.max(0, 29 - Integer.numberOfLeadingZeros(length - 3));
    }

    private static int lengthSymbol(int length) {
        int extra = lengthExtraBits(length);
        return length == Matches.LONGEST ? SYMBOLS - 1 : END_OF_BLOCK + 1 + 4 * extra + ((length - 3) >> extra);
    }

    private static int distanceExtraBits(int distance) {
        return Math.max(0, 30 - Integer.numberOfLeadingZeros(distance - 1));
    }

    private static int distanceSymbol(int distance) {
        int extra = distanceExtraBits(distance);
        return 2 * extra + ((distance - 1) >> extra);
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

    /** Writes the literals before a match and then the match, and returns where it ends. */
    private int putMatch(byte[] data, int from, int match, Huffman symbols, Huffman distances) {
        int length = matches.length(match);
        int distance = matches.distance(match);
        putLiterals(data, from, matches.start(match));
        put(symbols, lengthSymbol(length), length - 3, lengthExtraBits(length));
        put(distances, distanceSymbol(distance), distance - 1, distanceExtraBits(distance));
        return matches.start(match) + length;
    }

    private void putLiterals(byte[] data, int start, int end) {
        int at = start;
        while (at + Integer.BYTES <= end) {
            int next = putSmallLiterals(data, at, end);
            if (next == at) {
                long front = join(singles[data[at] & 255], singles[data[at + 1] & 255]);
                putEntry(join(front, join(singles[data[at + 2] & 255], singles[data[at + 3] & 255])));
                next += Integer.BYTES;
            }
            at = next;
        }
        for (; at < end; at++) {
            putEntry(singles[data[at] & 255]);
        }
    }

    /** The hot loop: eight bytes at a time, for as long as they are small. */
    private int putSmallLiterals(byte[] data, int start, int end) {
        long[] table = fours;
        byte[] output = out;
        long pending = bits;
        int count = held;
        int place = written;
        int at = start;
        for (; at <= end - Long.BYTES; at += Long.BYTES) {
            long word = (long) Matches.WORD.get(data, at);
            long small = Matches.biased(word);
            long paired = (small | small >>> 5) & 0x003f003f003f003fL;
            long gathered = paired | paired >>> 10;
            long front = table[(int) gathered & (table.length - 1)];
            long back = table[(int) (gathered >>> Integer.SIZE) & (table.length - 1)];
            int frontLength = (int) front & LENGTH_MASK;
            int length = frontLength + ((int) back & LENGTH_MASK);
            if (!Matches.isSmall(word) || length > 4 * LONGEST_CODE) {
                break;
            }
            pending |= (front >>> LENGTH_BITS | (back >>> LENGTH_BITS) << frontLength) << count;
            count += length;
            Matches.WORD.set(output, place, pending);
            place += count >> 3;
            pending >>>= count & ~7;
            count &= 7;
        }
        bits = pending;
        held = count;
        written = place;
        return at;
    }

    private void putHeader(Huffman symbols, Huffman distances) {
        int[] lengths = Arrays.copyOf(symbols.lengths(), SYMBOLS + DISTANCES);
        System.arraycopy(distances.lengths(), 0, lengths, SYMBOLS, DISTANCES);
        int[] counts = new int[LENGTH_CODE_ORDER.length];
        for (int length : lengths) {
            counts[length]++;
        }
        Huffman lengthCode = Huffman.of(counts, 7);
        put(0b100, 3);
        put(SYMBOLS - 257, 5);
        put(DISTANCES - 1, 5);
        put(LENGTH_CODE_ORDER.length - 4, 4);
        for (int length : LENGTH_CODE_ORDER) {
            put(lengthCode.lengths()[length], 3);
        }
        for (int length : lengths) {
            put(lengthCode, length);
        }
    }

    private void putEntry(long entry) {
        put(entry >>> LENGTH_BITS, (int) entry & LENGTH_MASK);
    }

    private void put(Huffman code, int symbol) {
        put(code.codes()[symbol], code.lengths()[symbol]);
    }

    /** Writes a symbol and then the low bits of a value. */
    private void put(Huffman code, int symbol, int value, int extraBits) {
        int length = code.lengths()[symbol];
        put(code.codes()[symbol] | (long) (value & ((1 << extraBits) - 1)) << length, length + extraBits);
    }

    private void put(long value, int length) {
        bits |= value << held;
        held += length;
        Matches.WORD.set(out, written, bits);
        written += held >> 3;
        bits >>>= held & ~7;
        held &= 7;
    }
}
