package org.pegbar.io.png;

/**
 * Writes {@link Differences#kinds small differences} eight at a time, which is where most of a painted picture's time goes.
 *
 * <p>Each kind's bits lie at the top of a long, and their number at its bottom. A shift heeds only the bottom, so one shift
 * and one "or" add a pixel, and the numbers that this leaves behind are shifted out at the end.
 */
final class SmallPixels {
    static final int GROUP = 8;

    /** So many bits at the top of a long stay clear of the numbers. */
    private static final int ROOM = Long.SIZE - 6;

    /** So many stay clear of their sum. */
    private static final int LONGEST = Long.SIZE - Short.SIZE;

    private static final long UNFIT = ROOM + 1;

    private final long[] table = new long[Differences.LARGE + 1];

    SmallPixels(DeflateCode code) {
        for (int kind = 0; kind < Differences.LARGE; kind++) {
            long entry = code.pixel(Differences.ofKind(kind));
            int length = (int) entry & DeflateCode.LENGTH_MASK;
            table[kind] = length > LONGEST ? UNFIT : entry >>> DeflateCode.LENGTH_BITS << -length | length;
        }
        table[Differences.LARGE] = UNFIT;
    }

    /** Stops before a group that is not whole or has a large difference, and returns where. */
    int put(int[] kinds, int start, int end, Bits out) {
        long[] entries = table;
        int at = start;
        for (; at + GROUP <= end; at += GROUP) {
            long a = entries[kinds[at]];
            long b = entries[kinds[at + 1]];
            long c = entries[kinds[at + 2]];
            long d = entries[kinds[at + 3]];
            long front = ((a >>> b | b) >>> c | c) >>> d | d;
            int frontLength = (char) (a + b + c + d);
            long e = entries[kinds[at + 4]];
            long f = entries[kinds[at + 5]];
            long g = entries[kinds[at + 6]];
            long h = entries[kinds[at + 7]];
            long back = ((e >>> f | f) >>> g | g) >>> h | h;
            int backLength = (char) (e + f + g + h);
            if (frontLength + backLength <= ROOM) {
                out.put((front >>> backLength | back) >>> -(frontLength + backLength), frontLength + backLength);
            } else if (Math.max(frontLength, backLength) <= ROOM) {
                out.put(front >>> -frontLength, frontLength);
                out.put(back >>> -backLength, backLength);
            } else {
                break;
            }
        }
        return at;
    }
}
