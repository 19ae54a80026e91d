package org.pegbar.cel;

/**
 * Arithmetic on premultiplied {@code 0xAARRGGBB} pixels. Two channels are worked at once and the common operations
 * have no branches, so that loops over them become vector instructions.
 */
public final class Pixels {
    private static final int PAIR = 0x00ff00ff;
    private static final int HALVES = 0x00800080;

    private Pixels() {}

    public static int alpha(int pixel) {
        return pixel >>> 24;
    }

    /** Every channel times {@code share / 255}, rounded to the nearest. */
    public static int fade(int pixel, int share) {
        int redBlue = (pixel & PAIR) * share + HALVES;
        int alphaGreen = (pixel >>> 8 & PAIR) * share + HALVES;
        return ((redBlue + (redBlue >>> 8 & PAIR)) >>> 8 & PAIR) | ((alphaGreen + (alphaGreen >>> 8 & PAIR)) & ~PAIR);
    }

    public static int over(int top, int under) {
        return top + fade(under, 255 - (top >>> 24));
    }

    /** The pixel {@code weight / 256} of the way from one to another. */
    public static int mix(int from, int to, int weight) {
        int redBlue = (from & PAIR) * (256 - weight) + (to & PAIR) * weight + HALVES;
        int alphaGreen = (from >>> 8 & PAIR) * (256 - weight) + (to >>> 8 & PAIR) * weight + HALVES;
        return (redBlue >>> 8 & PAIR) | (alphaGreen & ~PAIR);
    }

    public static int premultiply(int argb) {
        return fade(argb | 0xff000000, argb >>> 24);
    }

    public static void premultiply(int[] pixels) {
        for (int at = 0; at < pixels.length; at++) {
            pixels[at] = premultiply(pixels[at]);
        }
    }

    public static void straighten(int[] pixels) {
        for (int at = 0; at < pixels.length; at++) {
            pixels[at] = straighten(pixels[at]);
        }
    }

    /** The colour that a pixel would be if it were opaque, with its alpha beside it. */
    public static int straighten(int pixel) {
        int alpha = pixel >>> 24;
        if (alpha == 255 || alpha == 0) {
            return alpha == 0 ? 0 : pixel;
        }
        int red = Math.min(255, ((pixel >> 16 & 255) * 255 + alpha / 2) / alpha);
        int green = Math.min(255, ((pixel >> 8 & 255) * 255 + alpha / 2) / alpha);
        int blue = Math.min(255, ((pixel & 255) * 255 + alpha / 2) / alpha);
        return alpha << 24 | red << 16 | green << 8 | blue;
    }

    /** The greatest difference between two pixels in any channel, alpha included. */
    public static int difference(int one, int other) {
        int alpha = Math.abs((one >>> 24) - (other >>> 24));
        int red = Math.abs((one >> 16 & 255) - (other >> 16 & 255));
        int green = Math.abs((one >> 8 & 255) - (other >> 8 & 255));
        int blue = Math.abs((one & 255) - (other & 255));
        return Math.max(Math.max(alpha, red), Math.max(green, blue));
    }

    /** Brightness from 0 to 255, as seen over black. */
    public static int luma(int pixel) {
        return ((pixel >> 16 & 255) * 54 + (pixel >> 8 & 255) * 183 + (pixel & 255) * 19) >> 8;
    }
}
