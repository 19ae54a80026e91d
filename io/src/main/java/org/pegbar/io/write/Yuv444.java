package org.pegbar.io.write;

import java.util.ArrayList;
import java.util.List;
import org.pegbar.cel.Box;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Size;
import org.pegbar.cel.picture.Patch;
import org.pegbar.io.ffmpeg.Movie;

/** Ten bits a sample in little-endian shorts, with colour and straight alpha for every pixel. */
final class Yuv444 extends YuvFrame {
    private static final int SHIFT = FRACTION - 2;
    private static final int ALPHA_PLANE = 3;

    /** Alpha uses the whole range: 255 becomes 1023. */
    private static final int FULL_ALPHA_STEP = (1023 << SHIFT) / 255;

    private final Size size;
    private final List<Movie.Samples> planes = new ArrayList<>();

    Yuv444(Size size) {
        this.size = size;
        int rowBytes = size.width() * Short.BYTES;
        for (int plane = 0; plane <= ALPHA_PLANE; plane++) {
            planes.add(new Movie.Samples(new byte[rowBytes * size.height()], rowBytes));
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
        if (!opaque) {
            Pixels.straighten(desk.pixels);
        }
        for (int plane = 0; plane <= ALPHA_PLANE; plane++) {
            sample(desk.pixels, plane, desk.samples);
            place(desk.samples, planes.get(plane), box);
        }
    }

    private static void sample(int[] pixels, int plane, int[] samples) {
        for (int at = 0; at < pixels.length; at++) {
            int pixel = pixels[at];
            int level = switch (plane) {
                case 0 -> luma(pixel);
                case 1 -> blueDifference(pixel);
                case 2 -> redDifference(pixel);
                default -> Pixels.alpha(pixel) * FULL_ALPHA_STEP;
            };
            samples[at] = (level + (1 << (SHIFT - 1))) >> SHIFT;
        }
    }

    private static void place(int[] samples, Movie.Samples plane, Box box) {
        byte[] bytes = plane.bytes();
        for (int row = 0; row < box.height(); row++) {
            int to = (box.top() + row) * plane.rowBytes() + box.left() * Short.BYTES;
            for (int x = 0; x < box.width(); x++) {
                int sample = samples[row * Patch.SIDE + x];
                bytes[to + 2 * x] = (byte) sample;
                bytes[to + 2 * x + 1] = (byte) (sample >> 8);
            }
        }
    }
}
