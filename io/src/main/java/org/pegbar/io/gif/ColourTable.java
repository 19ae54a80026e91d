package org.pegbar.io.gif;

import org.pegbar.cel.picture.Patch;

/**
 * The colours of a GIF page, and the index for any pixel. Index 0 is clear, unless all 256 are needed for colours. A
 * pixel between two near colours is dithered in a fixed pattern, which keeps still from frame to frame and leaves
 * colours of the table untouched. Safe on any threads: they can only race to store the same answer.
 */
final class ColourTable {
    private static final int[] BAYER = {0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
    private static final int SHARES = BAYER.length;
    private static final int[] THRESHOLDS = thresholds();

    /** Colours farther apart than this, squared, would show as speckle if mixed. */
    private static final int FARTHEST_MIX = 32 * 32;

    /** The bits of an answer that say whose it is. */
    private static final int TAG = 0xf0000000;

    private final int[] colours;
    private final boolean exact;
    private final int firstColour;
    private final ColourList list;

    /** Answers by the low seven bits of each channel: see {@link #pack}. */
    private final int[] answers = new int[1 << 21];

    /** With {@code exact}, these are all the colours of the pictures that it was made for. */
    ColourTable(int[] opaque, boolean exact) {
        this.exact = exact;
        firstColour = opaque.length < Gif.COLOURS ? 1 : 0;
        colours = new int[firstColour + opaque.length];
        System.arraycopy(opaque, 0, colours, firstColour, opaque.length);
        list = new ColourList(opaque.length == 0 ? new int[1] : opaque);
    }

    private static int[] thresholds() {
        int[] thresholds = new int[Patch.AREA];
        for (int at = 0; at < Patch.AREA; at++) {
            thresholds[at] = BAYER[at / Patch.SIDE % 4 * 4 + at % 4];
        }
        return thresholds;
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

    /** Overwrites the indices with those of a block of opaque and clear pixels, and returns about their squared error. */
    int index(int[] block, int[] spare, byte[] indices) {
        slots(block, spare);
        gather(answers, spare);
        if (anyAmiss(block, spare)) {
            mend(block, spare);
        }
        int error = error(spare);
        dither(spare);
        narrow(spare, indices);
        return error;
    }

    /** For each index of another table, that of the same colour in this one, or else 0. */
    byte[] translation(ColourTable from) {
        byte[] translation = new byte[from.colours.length];
        for (int index = 0; index < translation.length; index++) {
            int same = Math.min(colours.length - 1, firstColour + list.nearest(from.colours[index]));
            translation[index] = (byte) (colours[same] == from.colours[index] ? same : 0);
        }
        return translation;
    }

    /** The channels' bits are interleaved, so that like colours lie close together in memory. */
    private static int slot(int pixel) {
        int fine = ((pixel & 0x030303) * 0x1041) >>> 12 & 0x3f;
        int middle = ((pixel & 0x0c0c0c) * 0x1041) >>> 8 & 0xfc0;
        return (pixel >> 2 & 0x1c0000) | (pixel << 3 & 0x38000) | (pixel << 8 & 0x7000) | middle | fine;
    }

    private static void slots(int[] block, int[] slots) {
        for (int at = 0; at < Patch.AREA; at++) {
            slots[at] = slot(block[at]);
        }
    }

    /** The one step that cannot be done with vector instructions. */
    private static void gather(int[] answers, int[] slots) {
        for (int at = 0; at < Patch.AREA; at++) {
            slots[at] = answers[slots[at] & (answers.length - 1)];
        }
    }

    private static boolean anyAmiss(int[] block, int[] found) {
        int differences = 0;
        for (int at = 0; at < Patch.AREA; at++) {
            differences |= tag(block[at]) ^ found[at];
        }
        return (differences & TAG) != 0;
    }

    private void mend(int[] block, int[] found) {
        for (int at = 0; at < Patch.AREA; at++) {
            if (((tag(block[at]) ^ found[at]) & TAG) != 0) {
                found[at] = answer(block[at]);
            }
        }
    }

    private static int error(int[] found) {
        int error = 0;
        for (int at = 0; at < Patch.AREA; at++) {
            int distance = found[at] >> 20 & 255;
            error += distance * distance;
        }
        return error;
    }

    /** Leaves the chosen index in the lowest byte. */
    private static void dither(int[] found) {
        for (int at = 0; at < Patch.AREA; at++) {
            int answer = found[at];
            found[at] = answer ^ ((answer ^ answer >> Byte.SIZE) & (THRESHOLDS[at] - (answer >> 16 & 15)) >> 31);
        }
    }

    private static void narrow(int[] found, byte[] indices) {
        for (int at = 0; at < Patch.AREA; at++) {
            indices[at] = (byte) found[at];
        }
    }

    private int answer(int pixel) {
        int slot = slot(pixel);
        int answer = answers[slot];
        if (((answer ^ tag(pixel)) & TAG) != 0) {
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

    /** Gathers in {@link #TAG} the top bit of each channel, which a slot leaves out. The other bits mean nothing. */
    private static int tag(int pixel) {
        return (pixel & 0x80808080) * 0x204081;
    }

    /** From the top down: the tag, the distance to the nearest colour, the other's share, the other, and the nearest. */
    private int pack(int pixel, int nearest, int other, int share) {
        int colour = colours[nearest];
        int distance =
                colour == 0 ? 255 : (int) Math.min(255, Math.rint(Math.sqrt(ColourList.distance(pixel, colour))));
        return (tag(pixel) & TAG) | distance << 20 | share << 16 | other << 8 | nearest;
    }
}
