package org.pegbar.io.track;

import org.pegbar.cel.Affine;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;

/** A square of a picture, turned by an angle, as a model is shown it. */
record Crop(Point centre, double side, double degrees) {
    private static final double BODY_MARGIN = 1.25;

    /** The whole picture, between black bars. */
    static Crop whole(Raster picture) {
        return new Crop(picture.box().centre(), Math.max(picture.width(), picture.height()), 0);
    }

    /** The square around a body, from its hips and a point above its head, turned so that it stands upright. */
    static Crop around(Point hips, Point above) {
        return new Crop(
                hips,
                2 * BODY_MARGIN * hips.distanceTo(above),
                above.minus(hips).degrees() + 90);
    }

    /** From a model's input, this many pixels wide, to the picture. */
    Affine toPicture(int inputSide) {
        return Affine.shift(-inputSide / 2.0, -inputSide / 2.0)
                .then(Affine.scale(side / inputSide, side / inputSide))
                .then(Affine.turn(degrees))
                .then(Affine.shift(centre));
    }

    /** Fills a model's input with red, green and blue from {@code black} to 1. */
    void sample(Raster picture, int inputSide, float black, float[] input) {
        Affine toPicture = toPicture(inputSide);
        float gain = (1 - black) / 255;
        int at = 0;
        for (int row = 0; row < inputSide; row++) {
            Point start = toPicture.apply(new Point(0.5, row + 0.5));
            for (int column = 0; column < inputSide; column++) {
                int pixel = bilinear(
                        picture, start.x() + column * toPicture.xx() - 0.5, start.y() + column * toPicture.yx() - 0.5);
                input[at++] = black + gain * (pixel >> 16 & 255);
                input[at++] = black + gain * (pixel >> 8 & 255);
                input[at++] = black + gain * (pixel & 255);
            }
        }
    }

    private static int bilinear(Raster picture, double x, double y) {
        if (!(x >= 0 && y >= 0 && x < picture.width() - 1 && y < picture.height() - 1)) {
            return 0;
        }
        int left = (int) x;
        int top = (int) y;
        int across = (int) ((x - left) * 256);
        int upper = Pixels.mix(picture.get(left, top), picture.get(left + 1, top), across);
        int lower = Pixels.mix(picture.get(left, top + 1), picture.get(left + 1, top + 1), across);
        return Pixels.mix(upper, lower, (int) ((y - top) * 256));
    }
}
