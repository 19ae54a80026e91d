package org.pegbar.io.gif;

import java.util.stream.IntStream;
import org.pegbar.cel.picture.Patch;

/**
 * The colours of a GIF page, and the index for any pixel. Index 0 is clear, unless all 256 are needed for colours. A
 * pixel between two near colours is dithered in a fixed pattern, which keeps still from frame to frame and leaves
 * colours of the table untouched. Safe on any threads: they can only race to store the same answer.
 */
final class ColourTable {
    private static final int[] BAYER = {0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
    private static final int SHARES = BAYER.length;
    private static final int[] THRESHOLDS = IntStream.range(0, Patch.AREA)
            .map(at -> BAYER[at / Patch.SIDE % 4 * 4 + at % 4])
            .toArray();

    /** Colours farther apart than this, squared, would show as speckle if mixed. */
    private static final int FARTHEST_MIX = 32 * 32;

    /** The bits of a pixel that do not choose its slot. An answer carries them, to say whose it is. */
    private static final int TAG = 0x80808080;

    private final int[] colours;
    private final boolean exact;
    private final int firstColour;
    private final ColourList list;

    /**
     * Answers by the low seven bits of each channel. Between the bits of its tag, an answer has the nearest index,
     * the index to mix in, and that one's share: see {@link #pack}.
     */
    private final int[] answers = new int[1 << 21];

    /** With {@code exact}, these are all the colours of the pictures that it was made for. */
    ColourTable(int[] opaque, boolean exact) {
        this.exact = exact;
        firstColour = opaque.length < Gif.COLOURS ? 1 : 0;
        colours = new int[firstColour + opaque.length];
        System.arraycopy(opaque, 0, colours, firstColour, opaque.length);
        list = new ColourList(opaque.length == 0 ? new int[1] : opaque);
    }

    /** The colours by index, clear being 0. Not to be written to. */
    int[] colours() {
        return colours;
    }

    boolean exact() {
        return exact;
    }

    boolean hasClear() {
        return firstColour == 1;
    }

    /** The bits in an index; GIF has no fewer than two. */
    int bits() {
        return Math.max(2, Integer.SIZE - Integer.numberOfLeadingZeros(colours.length - 1));
    }

    /** The squared error of a block of opaque and clear pixels: measured in full if exact, and otherwise sampled. */
    long error(int[] block) {
        int step = exact ? 1 : 7;
        long error = 0;
        for (int at = 0; at < block.length; at += step) {
            int pixel = block[at];
            int shown = colours[Math.min(colours.length - 1, nearest(answer(pixel)))];
            if (shown != pixel) {
                error += (shown ^ pixel) < 0 ? 3 * 255 * 255 : ColourList.distance(pixel, shown);
            }
        }
        return error * step;
    }

    /** Overwrites the indices with those of a block of opaque and clear pixels. */
    void index(int[] block, int[] indices) {
        for (int at = 0; at < block.length; at++) {
            indices[at] = answer(block[at]);
        }
        for (int at = 0; at < indices.length; at++) {
            int answer = indices[at];
            int mixes = (THRESHOLDS[at] - (answer >> 24 & 31)) >> 31;
            indices[at] = (nearest(answer) & ~mixes) | (other(answer) & mixes);
        }
    }

    private int answer(int pixel) {
        int slot = (pixel >> 2 & 0x1fc000) | (pixel >> 1 & 0x3f80) | (pixel & 0x7f);
        int answer = answers[slot];
        if (((answer ^ pixel) & TAG) != 0) {
            answer = pixel == 0 ? 0 : search(pixel);
            answers[slot] = answer;
        }
        return answer;
    }

    private int search(int pixel) {
        int nearest = Math.min(colours.length - 1, firstColour + list.nearest(pixel));
        int colour = colours[nearest];
        if (exact || colour == pixel) {
            return pack(pixel, nearest, nearest, 0);
        }
        // The colour to mix in lies on the far side of the pixel, so look ever farther that way.
        for (int reach = 2; reach <= 8; reach *= 2) {
            int other = firstColour
                    + list.nearest(
                            beyond(ColourList.red(colour), ColourList.red(pixel), reach),
                            beyond(ColourList.green(colour), ColourList.green(pixel), reach),
                            beyond(ColourList.blue(colour), ColourList.blue(pixel), reach));
            int apart = ColourList.distance(colour, colours[other]);
            if (apart > 0) {
                int share = SHARES * ColourList.along(colour, pixel, colours[other]) / apart;
                return pack(pixel, nearest, other, apart > FARTHEST_MIX ? 0 : Math.clamp(share, 0, SHARES / 2));
            }
        }
        return pack(pixel, nearest, nearest, 0);
    }

    private static int beyond(int from, int through, int reach) {
        return Math.clamp(from + (long) reach * (through - from), -255, 510);
    }

    /** From the top byte down: the share, the high bits of both indices, and the low seven bits of each. */
    private static int pack(int pixel, int nearest, int other, int share) {
        int highBits = (other >> 7) << 17 | (nearest >> 7) << 16;
        return (pixel & TAG) | share << 24 | highBits | (other & 127) << 8 | (nearest & 127);
    }

    private static int nearest(int answer) {
        return (answer & 127) | (answer >> 9 & 128);
    }

    private static int other(int answer) {
        return (answer >> 8 & 127) | (answer >> 10 & 128);
    }
}
