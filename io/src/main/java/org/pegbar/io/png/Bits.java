package org.pegbar.io.png;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** A string of bits that is written from its start, lowest bit first, as deflate has them. */
final class Bits {
    private long[] words = new long[0];
    private int length;

    /** Starts again, with room for so many bits. */
    void clear(int room) {
        if (words.length < room / Long.SIZE + 2) {
            words = new long[room / Long.SIZE + 2];
        }
        words[0] = 0;
        length = 0;
    }

    int length() {
        return length;
    }

    /** Adds up to 64 bits. The value has none set above them. */
    void put(long value, int count) {
        words[length >>> 6] |= value << length;
        words[(length >>> 6) + 1] = spill(value, length);
        length += count;
    }

    /** Adds one of a {@link DeflateCode}'s entries. */
    void put(long entry) {
        put(entry >>> DeflateCode.LENGTH_BITS, (int) entry & DeflateCode.LENGTH_MASK);
    }

    /** Adds a string that starts at a word of an array and has only zeros after it in its last word. */
    void put(long[] source, int firstWord, int count) {
        long[] to = words;
        int place = length;
        int at = place >>> 6;
        long pending = to[at];
        int word = firstWord;
        for (int left = count; left > 0; left -= Long.SIZE) {
            to[at++] = pending | source[word] << place;
            pending = spill(source[word++], place);
        }
        to[at] = pending;
        length = place + count;
    }

    /** What does not fit in the word of a place. It takes two steps, since Java cannot shift by 64. */
    private static long spill(long value, int place) {
        return value >>> 1 >>> ~place;
    }

    /** Adds zeros up to a multiple of a power of two. */
    void pad(int multiple) {
        put(0, -length & (multiple - 1));
    }

    long[] words() {
        return Arrays.copyOf(words, Math.ceilDiv(length, Long.SIZE));
    }

    byte[] bytes() {
        byte[] bytes = new byte[Math.ceilDiv(length, Byte.SIZE)];
        int whole = bytes.length / Long.BYTES;
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asLongBuffer().put(words, 0, whole);
        for (int at = whole * Long.BYTES; at < bytes.length; at++) {
            bytes[at] = (byte) (words[whole] >>> (at * Byte.SIZE));
        }
        return bytes;
    }
}
