package org.pegbar.io.h264;

import java.util.function.IntPredicate;

/** Reads the fields of one NAL unit of a byte stream (Annex B), highest bit first. */
final class NalReader {
    private final byte[] stream;
    private int at;
    private int bit;

    private NalReader(byte[] stream, int at) {
        this.stream = stream;
        this.at = at;
    }

    /** The first unit of a wanted type. */
    static NalReader first(byte[] stream, IntPredicate wanted) {
        for (int at = 3; at < stream.length; at++) {
            if (stream[at - 3] == 0 && stream[at - 2] == 0 && stream[at - 1] == 1 && wanted.test(stream[at] & 31)) {
                return new NalReader(stream, at + 1);
            }
        }
        throw new IllegalStateException("the encoder left out a unit");
    }

    boolean flag() {
        boolean set = (stream[at] << bit & 0x80) != 0;
        if (++bit == Byte.SIZE) {
            bit = 0;
            // A 3 after two zeros only keeps them from looking like a start code.
            at += stream[at - 1] == 0 && stream[at] == 0 && stream[at + 1] == 3 ? 2 : 1;
        }
        return set;
    }

    int bits(int count) {
        int value = 0;
        for (int left = count; left > 0; left--) {
            value = value << 1 | (flag() ? 1 : 0);
        }
        return value;
    }

    /** An exponential Golomb code. */
    int unsigned() {
        int zeros = 0;
        while (!flag()) {
            zeros++;
        }
        return (1 << zeros) - 1 + bits(zeros);
    }

    int signed() {
        int code = unsigned();
        return code % 2 == 1 ? (code + 1) / 2 : -code / 2;
    }
}
