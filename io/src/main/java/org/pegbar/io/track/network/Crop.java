package org.pegbar.io.track.network;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.pegbar.body.space.Vec;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;

/** A square of a picture, turned by an angle, as a model is shown it. */
public record Crop(Point centre, double side, double degrees) {

    /** The whole picture, between black bars. */
    public static Crop whole(Raster picture) {
        return new Crop(picture.box().centre(), Math.max(picture.width(), picture.height()), 0);
    }

    /** The square around some points, with its top towards {@code up}, as many times their longer extent as the margin. */
    public static Crop around(List<Point> points, Point up, double margin) {
        Point top = Point.heading(up.degrees());
        Point right = new Point(-top.y(), top.x());
        DoubleSummaryStatistics across = points.stream().mapToDouble(right::dot).summaryStatistics();
        DoubleSummaryStatistics along = points.stream().mapToDouble(top::dot).summaryStatistics();
        return upright(
                right.times(across.getMin() + across.getMax())
                        .plus(top.times(along.getMin() + along.getMax()))
                        .times(0.5),
                margin * Math.max(across.getMax() - across.getMin(), along.getMax() - along.getMin()),
                up);
    }

    /** A square with its top towards {@code up}. */
    public static Crop upright(Point centre, double side, Point up) {
        return new Crop(centre, side, up.degrees() + 90);
    }

    /** Moved towards its top by a share of its side. */
    public Crop raised(double share) {
        return new Crop(centre.plus(Point.heading(degrees - 90).times(share * side)), side, degrees);
    }

    /** The points of a model's output, each x, y and z in its input's pixels, in the picture's: y is down and z away. */
    public List<Vec> points(float[] rows, int inputSide) {
        Affine toPicture = toPicture(inputSide);
        return IntStream.range(0, rows.length / 3)
                .mapToObj(point -> {
                    Point at = toPicture.apply(new Point(rows[3 * point], rows[3 * point + 1]));
                    return new Vec(at.x(), at.y(), rows[3 * point + 2] * side / inputSide);
                })
                .toList();
    }

    /** Where one of those points lies in the picture. */
    public static Point pixel(Vec point) {
        return new Point(point.x(), point.y());
    }

    /** From a model's input, this many pixels wide, to the picture. */
    public Affine toPicture(int inputSide) {
        return Affine.shift(-inputSide / 2.0, -inputSide / 2.0)
                .then(Affine.scale(side / inputSide, side / inputSide))
                .then(Affine.turn(degrees))
                .then(Affine.shift(centre));
    }

    /** Fills a model's input with red, green and blue from {@code black} to 1. */
    public void sample(Raster picture, int inputSide, float black, float[] input) {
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

    /** The colour between pixels, counted from the first one's centre; black outside the picture. */
    public static int bilinear(Raster picture, double x, double y) {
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
