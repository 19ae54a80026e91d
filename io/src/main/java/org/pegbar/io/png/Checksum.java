package org.pegbar.io.png;

/**
 * The two sums that Adler-32 (RFC 1950) follows from. Unlike it, they can be added up from parts of a stream in any order.
 *
 * @param sum the sum of the bytes
 * @param moment the sum of each byte times its place, counted from 0
 */
record Checksum(long sum, long moment) {
    static final Checksum NONE = new Checksum(0, 0);

    private static final int MODULUS = 65_521;
    private static final int PAIR = 0x00ff00ff;

    /** For a pixel, whose channels the file has in the order red, green, blue, alpha. */
    static Checksum ofPixel(int pixel) {
        return new Checksum(sumOfChannels(pixel), momentOfChannels(pixel));
    }

    static int sumOfChannels(int pixel) {
        int pairs = (pixel & PAIR) + (pixel >>> 8 & PAIR);
        return (pairs & 0xffff) + (pairs >>> 16);
    }

    static int momentOfChannels(int pixel) {
        return (pixel >>> 8 & 255) + 2 * (pixel & 255) + 3 * (pixel >>> 24);
    }

    /** With a part whose own places count from an offset. */
    Checksum plus(Checksum part, long offset) {
        return new Checksum((sum + part.sum) % MODULUS, (moment + part.moment + offset % MODULUS * part.sum) % MODULUS);
    }

    /** For a stream of so many bytes. */
    int adler32(long length) {
        return Math.floorMod(length % MODULUS * (1 + sum) - moment, MODULUS) << 16 | Math.floorMod(1 + sum, MODULUS);
    }
}
