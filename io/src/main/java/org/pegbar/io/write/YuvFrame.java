package org.pegbar.io.write;

import java.util.List;
import org.pegbar.cel.Box;
import org.pegbar.cel.Size;
import org.pegbar.cel.picture.Patch;
import org.pegbar.io.ffmpeg.Movie;

/** A video frame in limited-range BT.709, which is brought up to date block by block, on any threads. */
abstract sealed class YuvFrame permits Yuv420, Yuv444 {
    static final ThreadLocal<Desk> DESK = ThreadLocal.withInitial(Desk::new);

    /** The conversions give 8-bit levels with this many bits of fraction. */
    static final int FRACTION = 16;

    /** A thread's working space for one block. */
    static final class Desk {
        final int[] pixels = new int[Patch.AREA];
        final int[] quarter = new int[Patch.AREA / 4];
        /** Worked out as ints and narrowed afterwards: the compiler makes no vectors of a loop that does both. */
        final int[] samples = new int[Patch.AREA];

        final byte[] bytes = new byte[Patch.AREA];
    }

    /** The size of the planes, with any padding. */
    abstract Size size();

    abstract List<Movie.Samples> planes();

    /** Converts the premultiplied block on a desk, and may spoil it. */
    abstract void convert(Desk desk, Box box, boolean opaque);

    /** 219/255 of 0.2126 R + 0.7152 G + 0.0722 B, from 16. */
    static int luma(int pixel) {
        return 11_966 * (pixel >> 16 & 255) + 40_254 * (pixel >> 8 & 255) + 4_064 * (pixel & 255) + (16 << FRACTION);
    }

    static int blueDifference(int pixel) {
        return 28_784 * (pixel & 255) - 6_596 * (pixel >> 16 & 255) - 22_188 * (pixel >> 8 & 255) + (128 << FRACTION);
    }

    static int redDifference(int pixel) {
        return 28_784 * (pixel >> 16 & 255) - 26_145 * (pixel >> 8 & 255) - 2_639 * (pixel & 255) + (128 << FRACTION);
    }
}
