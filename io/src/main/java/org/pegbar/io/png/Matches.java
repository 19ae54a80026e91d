package org.pegbar.io.png;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * Finds the repeats in filtered rows that are worth storing as matches. Drawn art is runs and recurring edges, and is
 * searched pixel by pixel; the longer nothing is found, as in painted texture, the longer the search's stride.
 */
final class Matches {
    /** Eight bytes, the first lowest. */
    static final VarHandle WORD = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    static final int LONGEST = 258;

    private static final int SHORTEST = 3;
    private static final int FARTHEST = 1 << 15;
    private static final int SLOT_BITS = 12;
    private static final int LONGEST_STRIDE_PIXELS = 48;

    /** Small differences cost a bit or two each as they are, so a match must cover more of them to pay. */
    private static final int SHORTEST_OF_SMALL = 20;

    private static final long LOW_BITS = 0x7f7f7f7f7f7f7f7fL;

    /** Where the pixel, and the eight bytes, with each hash were last seen. */
    private final int[] pixelsSeen = new int[1 << SLOT_BITS];

    private final int[] wordsSeen = new int[1 << SLOT_BITS];
    private int[] found = new int[3 << 10];
    private int count;
    private int covered;
    private int textureStridePixels;

    /** Each byte plus 4. A difference from -4 to 3 is small, and then has three bits. */
    static long biased(long word) {
        return ((word & LOW_BITS) + 0x0404040404040404L) ^ (word & ~LOW_BITS);
    }

    static boolean isSmall(long word) {
        return (biased(word) & ~0x0707070707070707L) == 0;
    }

    int count() {
        return count;
    }

    int start(int match) {
        return found[3 * match];
    }

    int length(int match) {
        return found[3 * match + 1];
    }

    int distance(int match) {
        return found[3 * match + 2];
    }

    void find(byte[] data, int end, int pixelBytes) {
        Arrays.fill(pixelsSeen, 0);
        Arrays.fill(wordsSeen, 0);
        count = 0;
        covered = 0;
        textureStridePixels = 1;
        for (int at = pixelBytes; at + Long.BYTES <= end; ) {
            at = probe(data, at, end, pixelBytes);
        }
    }

    /** Looks for a match at a place, and returns the next place to look. */
    private int probe(byte[] data, int at, int end, int pixelBytes) {
        long word = (long) WORD.get(data, at);
        int distance = word == 0 && data[at - 1] == 0 ? 1 : pixelBytes;
        int length = agreement(data, at, distance, end);
        boolean small = isSmall(word);
        boolean pays = length >= (small ? SHORTEST_OF_SMALL : SHORTEST);
        if (length < SHORTEST_OF_SMALL && word != 0) {
            int reach = Math.min(end, at + LONGEST);
            int far = exchange(wordsSeen, word, at);
            int farLength = agreement(data, at, far, reach);
            if (farLength < Long.BYTES && !small) {
                far = exchange(pixelsSeen, word << (Long.SIZE - Byte.SIZE * pixelBytes), at);
                farLength = agreement(data, at, far, reach);
            }
            if (farLength >= Math.max(pays ? length + SHORTEST : 0, small ? SHORTEST_OF_SMALL : SHORTEST)) {
                distance = far;
                length = farLength;
                pays = true;
            }
        }
        if (!small || length > LONGEST / 2) {
            textureStridePixels = 1;
        }
        if (pays) {
            add(data, at, length, distance);
            return Math.max(covered, at + 1);
        }
        if (word == 0 && at == covered) {
            return at + 1;
        }
        int stride = Math.max(textureStridePixels++, 1 + ((at - covered) >> 4));
        return at + pixelBytes * Math.min(LONGEST_STRIDE_PIXELS, stride);
    }

    /** Notes where a value is, and returns how far back its hash was last seen. */
    private static int exchange(int[] seen, long value, int at) {
        int slot = (int) (((value ^ value >>> 29) * 0x9e3779b97f4a7c15L) >>> (Long.SIZE - SLOT_BITS));
        int distance = at - seen[slot];
        seen[slot] = at;
        return distance;
    }

    /** How many bytes from a place on equal those a distance back. */
    private static int agreement(byte[] data, int at, int distance, int end) {
        if (distance > FARTHEST) {
            return 0;
        }
        long differences = (long) WORD.get(data, at) ^ (long) WORD.get(data, at - distance);
        if (differences != 0) {
            return Long.numberOfTrailingZeros(differences) / Byte.SIZE;
        }
        int differs = Arrays.mismatch(data, at, end, data, at - distance, end - distance);
        return differs < 0 ? end - at : differs;
    }

    /** Takes in what the stride stepped over, and cuts a long run into matches. */
    private void add(byte[] data, int at, int length, int distance) {
        int start = at;
        while (start > Math.max(covered, distance) && data[start - 1] == data[start - 1 - distance]) {
            start--;
        }
        for (int end = at + length; end - start >= SHORTEST; start = covered) {
            if (3 * count == found.length) {
                found = Arrays.copyOf(found, 2 * found.length);
            }
            covered = Math.min(end, start + LONGEST);
            found[3 * count] = start;
            found[3 * count + 1] = covered - start;
            found[3 * count++ + 2] = distance;
        }
    }
}
