package org.pegbar.io.write;

import java.util.ArrayList;
import java.util.List;
import org.pegbar.cel.Box;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Size;
import org.pegbar.cel.picture.Patch;
import org.pegbar.io.ffmpeg.Movie;

/** Eight bits a sample, with one colour for every two pixels by two. Without alpha, the picture lies on white. */
final class Yuv420 extends YuvFrame {
    private static final int HALF_SIDE = Patch.SIDE / 2;
    private static final int ROUNDING = 1 << (FRACTION - 1);
    private static final int LOW_BITS = 0x7f7f7f7f;

    private final Size size;
    private final boolean alpha;
    private final List<Movie.Samples> planes = new ArrayList<>();

    /** With {@code even}, an odd width or height is padded by repeating the last column or row. */
    Yuv420(Size picture, boolean even, boolean alpha) {
        int halfWidth = Math.ceilDiv(picture.width(), 2);
        int halfHeight = Math.ceilDiv(picture.height(), 2);
        size = even ? new Size(2 * halfWidth, 2 * halfHeight) : picture;
        this.alpha = alpha;
        planes.add(new Movie.Samples(new byte[size.width() * size.height()], size.width()));
        planes.add(new Movie.Samples(new byte[halfWidth * halfHeight], halfWidth));
        planes.add(new Movie.Samples(new byte[halfWidth * halfHeight], halfWidth));
        if (alpha) {
            planes.add(new Movie.Samples(new byte[size.width() * size.height()], size.width()));
        }
    }

    @Override
    Size size() {
        return size;
    }

    @Override
    List<Movie.Samples> planes() {
        return planes;
    }

    @Override
    void convert(Desk desk, Box box, boolean opaque) {
        int[] pixels = desk.pixels;
        if (!opaque && !alpha) {
            layOnWhite(pixels);
        }
        repeatOddEdges(pixels, box);
        // Averaged while premultiplied, so that clear pixels do not darken the colour of an edge.
        average(pixels, desk.quarter);
        if (!opaque && alpha) {
            Pixels.straighten(desk.quarter);
            straighten(pixels, desk.quarter);
        }
        Box half = new Box(box.left() / 2, box.top() / 2, Math.ceilDiv(box.right(), 2), Math.ceilDiv(box.bottom(), 2));
        Box whole = new Box(box.left(), box.top(), 2 * half.right(), 2 * half.bottom()).intersection(size.box());
        lumas(pixels, desk.samples);
        place(desk, Patch.SIDE, planes.get(0), whole);
        blueDifferences(desk.quarter, desk.samples);
        place(desk, HALF_SIDE, planes.get(1), half);
        redDifferences(desk.quarter, desk.samples);
        place(desk, HALF_SIDE, planes.get(2), half);
        if (alpha) {
            alphas(pixels, desk.samples);
            place(desk, Patch.SIDE, planes.get(3), whole);
        }
    }

    private static void layOnWhite(int[] pixels) {
        for (int at = 0; at < pixels.length; at++) {
            pixels[at] = Pixels.over(pixels[at], 0xffffffff);
        }
    }

    private static void repeatOddEdges(int[] pixels, Box box) {
        for (int row = 0; box.width() % 2 == 1 && row < box.height(); row++) {
            pixels[row * Patch.SIDE + box.width()] = pixels[row * Patch.SIDE + box.width() - 1];
        }
        if (box.height() % 2 == 1) {
            System.arraycopy(pixels, (box.height() - 1) * Patch.SIDE, pixels, box.height() * Patch.SIDE, Patch.SIDE);
        }
    }

    private static void average(int[] pixels, int[] quarter) {
        for (int row = 0; row < HALF_SIDE; row++) {
            averageRows(pixels, 2 * row * Patch.SIDE, quarter, row * HALF_SIDE);
        }
    }

    private static void averageRows(int[] pixels, int from, int[] quarter, int to) {
        for (int column = 0; column < HALF_SIDE; column++) {
            int at = from + 2 * column;
            // Rounding up and then down leaves no bias.
            int left = meanUp(pixels[at], pixels[at + Patch.SIDE]);
            int right = meanUp(pixels[at + 1], pixels[at + Patch.SIDE + 1]);
            quarter[to + column] = (left & right) + ((left ^ right) >>> 1 & LOW_BITS);
        }
    }

    private static int meanUp(int first, int second) {
        return (first | second) - ((first ^ second) >>> 1 & LOW_BITS);
    }

    /** A clear pixel takes the colour of its neighbours, which is what compression will smear into them. */
    private static void straighten(int[] pixels, int[] quarter) {
        for (int at = 0; at < pixels.length; at++) {
            pixels[at] = pixels[at] == 0
                    ? quarter[at / (2 * Patch.SIDE) * HALF_SIDE + at % Patch.SIDE / 2] & 0xffffff
                    : Pixels.straighten(pixels[at]);
        }
    }

    private static void place(Desk desk, int stride, Movie.Samples plane, Box box) {
        narrow(desk.samples, desk.bytes, stride * box.height());
        for (int row = 0; row < box.height(); row++) {
            int to = (box.top() + row) * plane.rowBytes() + box.left();
            System.arraycopy(desk.bytes, row * stride, plane.bytes(), to, box.width());
        }
    }

    private static void narrow(int[] samples, byte[] bytes, int count) {
        for (int at = 0; at < count; at++) {
            bytes[at] = (byte) samples[at];
        }
    }

    private static void lumas(int[] pixels, int[] samples) {
        for (int at = 0; at < pixels.length; at++) {
            samples[at] = (luma(pixels[at]) + ROUNDING) >> FRACTION;
        }
    }

    private static void blueDifferences(int[] pixels, int[] samples) {
        for (int at = 0; at < pixels.length; at++) {
            samples[at] = (blueDifference(pixels[at]) + ROUNDING) >> FRACTION;
        }
    }

    private static void redDifferences(int[] pixels, int[] samples) {
        for (int at = 0; at < pixels.length; at++) {
            samples[at] = (redDifference(pixels[at]) + ROUNDING) >> FRACTION;
        }
    }

    private static void alphas(int[] pixels, int[] samples) {
        for (int at = 0; at < pixels.length; at++) {
            samples[at] = Pixels.alpha(pixels[at]);
        }
    }
}
