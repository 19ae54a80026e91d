package org.pegbar.cel.tile;

/**
 * A wholly covered pixel that is shared by two swatches, as the soft edge of one painted over the other is. It is stored
 * as a pixel that no premultiplied colour comes near: an alpha from 1 to 128, and a red of at least 192. The alpha gives
 * the greater share, and the 22 bits that the red leaves free hold the two swatches' numbers.
 */
final class SwatchPair {
    private static final int BITS = 11;
    private static final int HIGHEST_MEMBER = (1 << BITS) - 1;
    private static final int MARK = 0b11 << (2 * BITS);
    private static final int SHARE_LESS_ALPHA = 127;

    private SwatchPair() {}

    static boolean is(int pixel) {
        return sign(pixel) < 0;
    }

    /** Negative for a pair, and for nothing else. It has no branch, so a loop over a tile is vectorised. */
    static int sign(int pixel) {
        return ~(pixel - (1 << 24)) & pixel << 8 & pixel << 9;
    }

    static boolean canHold(int one, int other) {
        return Math.max(one, other) <= HIGHEST_MEMBER;
    }

    /** {@code share} is that of the greater, from 128 to 255. */
    static int of(int greater, int lesser, int share) {
        return (share - SHARE_LESS_ALPHA) << 24 | MARK | greater << BITS | lesser;
    }

    static int greater(int pair) {
        return pair >> BITS & HIGHEST_MEMBER;
    }

    static int lesser(int pair) {
        return pair & HIGHEST_MEMBER;
    }

    static int share(int pair) {
        return (pair >>> 24) + SHARE_LESS_ALPHA;
    }
}
