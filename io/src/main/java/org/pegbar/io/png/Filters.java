package org.pegbar.io.png;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** PNG's row filters, which store each byte as its difference from a guess made from its neighbours. */
final class Filters {
    static final int NONE = 0;
    static final int SUB = 1;
    static final int UP = 2;
    static final int AVERAGE = 3;
    static final int PAETH = 4;

    /** Four bytes of a row as one pixel, red highest. */
    static final VarHandle PIXEL = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.BIG_ENDIAN);

    private static final int LOW_BITS = 0x7f7f7f7f;

    private Filters() {}

    /** Four differences of bytes at once. */
    static int minus(int first, int second) {
        return ((first | ~LOW_BITS) - (second & LOW_BITS)) ^ ((first ^ ~second) & ~LOW_BITS);
    }

    static int plus(int first, int second) {
        return ((first & LOW_BITS) + (second & LOW_BITS)) ^ ((first ^ second) & ~LOW_BITS);
    }

    /** Restores a row of any kind of pixel in place; {@code step} is the bytes in a pixel. */
    static void restoreBytes(int filter, byte[] row, byte[] above, int step) {
        for (int at = 0; filter != NONE && at < row.length; at++) {
            int left = at < step ? 0 : row[at - step] & 255;
            int up = above[at] & 255;
            int guess = switch (filter) {
                case SUB -> left;
                case UP -> up;
                case AVERAGE -> (left + up) >> 1;
                default -> paeth(left, up, at < step ? 0 : above[at - step] & 255);
            };
            row[at] = (byte) (row[at] + guess);
        }
    }

    /** Restores in place a row whose pixels are each packed in an int. */
    static void restorePixels(int filter, int[] row, int[] above) {
        switch (filter) {
            case SUB -> restoreSub(row);
            case UP -> restoreUp(row, above);
            case AVERAGE -> restoreAverage(row, above);
            case PAETH -> restorePaeth(row, above);
            default -> {}
        }
    }

    private static void restoreSub(int[] row) {
        int left = 0;
        for (int x = 0; x < row.length; x++) {
            left = plus(row[x], left);
            row[x] = left;
        }
    }

    private static void restoreUp(int[] row, int[] above) {
        for (int x = 0; x < row.length; x++) {
            row[x] = plus(row[x], above[x]);
        }
    }

    private static void restoreAverage(int[] row, int[] above) {
        int left = 0;
        for (int x = 0; x < row.length; x++) {
            left = plus(row[x], (left & above[x]) + ((left ^ above[x]) >>> 1 & LOW_BITS));
            row[x] = left;
        }
    }

    private static void restorePaeth(int[] row, int[] above) {
        int left = 0;
        int corner = 0;
        for (int x = 0; x < row.length; x++) {
            int up = above[x];
            // In flat colour the corner equals one neighbour, and then the guess is the other in every channel.
            int guess = corner == left ? up : corner == up ? left : paethOfChannels(left, up, corner);
            left = plus(row[x], guess);
            row[x] = left;
            corner = up;
        }
    }

    private static int paethOfChannels(int left, int up, int corner) {
        int guess = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
            guess |= paeth(left >>> shift & 255, up >>> shift & 255, corner >>> shift & 255) << shift;
        }
        return guess;
    }

    /** The neighbour nearest to {@code left + up - corner}, the earliest of them on a tie; without branches. */
    private static int paeth(int left, int up, int corner) {
        int byLeft = Math.abs(up - corner) << 10 | left;
        int byUp = Math.abs(left - corner) << 10 | 1 << 8 | up;
        int byCorner = Math.abs(left + up - 2 * corner) << 10 | 2 << 8 | corner;
        return Math.min(byLeft, Math.min(byUp, byCorner)) & 255;
    }
}
