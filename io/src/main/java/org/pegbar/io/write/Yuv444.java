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

    private final Size size;
    private final List<Movie.Plane> planes = new ArrayList<>();

    Yuv444(Size size) {
        this.size = size;
        int rowBytes = size.width() * Short.BYTES;
        for (int plane = 0; plane <= ALPHA_PLANE; plane++) {
            planes.add(new Movie.Plane(new byte[rowBytes * size.height()], rowBytes));
        }
    }

    @Override
    Size size() {
        return size;
    }

    @Override
    List<Movie.Plane> planes() {
        return planes;
    }

    @Override
    void convert(Desk desk, Box box, boolean opaque) {
        if (!opaque) {
            Pixels.straighten(desk.pixels);
        }
        Box bytes = new Box(box.left() * Short.BYTES, box.top(), box.right() * Short.BYTES, box.bottom());
        for (int plane = 0; plane <= ALPHA_PLANE; plane++) {
            for (int at = 0; at < Patch.AREA; at++) {
                int sample = sample(desk.pixels[at], plane);
                desk.samples[2 * at] = (byte) sample;
                desk.samples[2 * at + 1] = (byte) (sample >> 8);
            }
            place(desk.samples, Patch.SIDE * Short.BYTES, planes.get(plane), bytes);
        }
    }

    private static int sample(int pixel, int plane) {
        if (plane == ALPHA_PLANE) {
            return Pixels.alpha(pixel) << 2 | Pixels.alpha(pixel) >> 6;
        }
        int level = plane == 0 ? luma(pixel) : plane == 1 ? blueDifference(pixel) : redDifference(pixel);
        return (level + (1 << (SHIFT - 1))) >> SHIFT;
    }
}
