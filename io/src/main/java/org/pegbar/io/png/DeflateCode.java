package org.pegbar.io.png;

import java.util.Arrays;

/**
 * The codes of one block of deflate (RFC 1951), ready for writing whole pixels.
 *
 * <p>It gives each string of bits as an entry: a long with the string's length in its low byte, and the string above that.
 */
final class DeflateCode {
    static final int LENGTH_BITS = 8;
    static final int LENGTH_MASK = (1 << LENGTH_BITS) - 1;
    static final int SHORTEST_MATCH = 3;
    static final int LONGEST_MATCH = 258;
    static final int FARTHEST_MATCH = 1 << 15;

    /** The four codes of a pixel fit in an entry. */
    static final int LONGEST_CODE = 14;

    private static final int END_OF_BLOCK = 256;
    private static final int SYMBOLS = 286;
    private static final int DISTANCES = 30;
    private static final int[] LENGTH_CODE_ORDER = {16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15};

    private final long[] symbols;
    private final long[] distances;
    private final boolean alpha;
    private final long[] header;
    private final int headerLength;

    /** How often each symbol comes. Only those that do get a code. */
    static final class Weights implements Symbols {
        private final int[] symbols = new int[SYMBOLS];
        private final int[] distances = new int[DISTANCES];
        private final boolean alpha;

        Weights(boolean alpha) {
            this.alpha = alpha;
            // No code is complete with fewer than two symbols.
            symbols[END_OF_BLOCK] = 1;
            distances[0] = 1;
            distances[1] = 1;
        }

        /** Gives every symbol a code. */
        void expectAll() {
            Arrays.fill(symbols, 1);
            Arrays.fill(distances, 1);
        }

        void literal(int value, int weight) {
            symbols[value & 255] += weight;
        }

        void length(int bytes, int weight) {
            symbols[lengthSymbol(bytes)] += weight;
        }

        void distance(int bytes, int weight) {
            distances[distanceSymbol(bytes)] += weight;
        }

        @Override
        public void literal(int value) {
            literal(value, 1);
        }

        @Override
        public void pixel(int difference) {
            literal(difference >> 24, alpha ? 1 : 0);
            literal(difference >> 16);
            literal(difference >> 8);
            literal(difference);
        }

        @Override
        public void match(int length, int distance) {
            length(length, 1);
            distance(distance, 1);
        }

        @Override
        public void coded(long[] words, int firstWord, int bits) {
            throw new IllegalStateException("what is coded already cannot be counted");
        }

        DeflateCode code() {
            return new DeflateCode(Huffman.of(symbols, LONGEST_CODE), Huffman.of(distances, LONGEST_CODE), alpha);
        }
    }

    /** Writes symbols in a code. */
    record Writer(DeflateCode code, Bits out) implements Symbols {
        @Override
        public void literal(int value) {
            out.put(code.literal(value));
        }

        @Override
        public void pixel(int difference) {
            out.put(code.pixel(difference));
        }

        @Override
        public void match(int length, int distance) {
            out.put(code.match(length, distance));
        }

        @Override
        public void coded(long[] words, int firstWord, int bits) {
            out.put(words, firstWord, bits);
        }
    }

    private DeflateCode(Huffman symbolCode, Huffman distanceCode, boolean alpha) {
        this.alpha = alpha;
        symbols = entries(symbolCode);
        distances = entries(distanceCode);
        Bits bits = header(symbolCode, distanceCode);
        header = bits.words();
        headerLength = bits.length();
    }

    private static long[] entries(Huffman code) {
        long[] entries = new long[code.codes().length];
        for (int symbol = 0; symbol < entries.length; symbol++) {
            entries[symbol] = entry(code.codes()[symbol], code.lengths()[symbol]);
        }
        return entries;
    }

    private static Bits header(Huffman symbols, Huffman distances) {
        int[] lengths = Arrays.copyOf(symbols.lengths(), SYMBOLS + DISTANCES);
        System.arraycopy(distances.lengths(), 0, lengths, SYMBOLS, DISTANCES);
        int[] counts = new int[LENGTH_CODE_ORDER.length];
        for (int length : lengths) {
            counts[length]++;
        }
        Huffman lengthCode = Huffman.of(counts, 7);
        Bits bits = new Bits();
        bits.clear(Byte.SIZE * (lengths.length + LENGTH_CODE_ORDER.length));
        bits.put(0b100, 3);
        bits.put(SYMBOLS - 257, 5);
        bits.put(DISTANCES - 1, 5);
        bits.put(LENGTH_CODE_ORDER.length - 4, 4);
        for (int length : LENGTH_CODE_ORDER) {
            bits.put(lengthCode.lengths()[length], 3);
        }
        for (int length : lengths) {
            bits.put(lengthCode.codes()[length], lengthCode.lengths()[length]);
        }
        return bits;
    }

    /** The bits that {@link #open} and {@link #close} add at most. */
    int framingLength() {
        return headerLength + Long.SIZE;
    }

    /** Begins a block that is not the stream's last. */
    void open(Bits out) {
        out.put(header, 0, headerLength);
    }

    /** Ends it, and adds an empty stored block, which brings the stream to a whole byte so that pieces can be joined. */
    void close(Bits out) {
        out.put(symbols[END_OF_BLOCK]);
        out.put(0, 3);
        out.pad(Byte.SIZE);
        out.put(0xffff0000L, Integer.SIZE);
    }

    long literal(int value) {
        return symbols[value & 255];
    }

    /** A pixel's channels in the file's order. */
    long pixel(int difference) {
        long colour = join(join(literal(difference >> 16), literal(difference >> 8)), literal(difference));
        return alpha ? join(colour, literal(difference >> 24)) : colour;
    }

    /** Takes its length and distance in bytes. */
    long match(int length, int distance) {
        return join(
                join(symbols[lengthSymbol(length)], lowBits(length - SHORTEST_MATCH, lengthExtraBits(length))),
                join(distances[distanceSymbol(distance)], lowBits(distance - 1, distanceExtraBits(distance))));
    }

    private static long entry(long bits, int length) {
        return bits << LENGTH_BITS | length;
    }

    private static long lowBits(int value, int count) {
        return entry(value & ((1 << count) - 1), count);
    }

    private static long join(long first, long second) {
        return first + (second & LENGTH_MASK) + ((second & ~LENGTH_MASK) << first);
    }

    private static int lengthExtraBits(int length) {
        return length == LONGEST_MATCH ? 0 : Math.max(0, 29 - Integer.numberOfLeadingZeros(length - SHORTEST_MATCH));
    }

    private static int lengthSymbol(int length) {
        int extra = lengthExtraBits(length);
        return length == LONGEST_MATCH
                ? SYMBOLS - 1
                : END_OF_BLOCK + 1 + 4 * extra + ((length - SHORTEST_MATCH) >> extra);
    }

    private static int distanceExtraBits(int distance) {
        return Math.max(0, 30 - Integer.numberOfLeadingZeros(distance - 1));
    }

    private static int distanceSymbol(int distance) {
        int extra = distanceExtraBits(distance);
        return 2 * extra + ((distance - 1) >> extra);
    }
}
