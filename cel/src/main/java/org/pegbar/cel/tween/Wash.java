package org.pegbar.cel.tween;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.match.Bend;
import org.pegbar.cel.match.Web;
import org.pegbar.cel.trace.Bilinear;

/** A key's paint, cut into the triangles between the knots of its lines, so that it goes wherever they go. */
final class Wash {
    private static final double SLIVER_PX = 1.5;

    /** A triangle with paint. {@code flat} is its one colour, or clear if it has several. */
    private record Pane(int a, int b, int c, int flat) {}

    private final Bend rest;
    private final Raster paint;
    private final Point origin;
    private final List<Pane> panes = new ArrayList<>();

    Wash(Web web, Raster paint, Point origin) {
        this.paint = paint;
        this.origin = origin;
        rest = web.fine().rest();
        int[] corners = web.triangles();
        for (int at = 0; at < corners.length; at += 3) {
            Point middle = rest.at(corners[at])
                    .plus(rest.at(corners[at + 1]))
                    .plus(rest.at(corners[at + 2]))
                    .times(1 / 3.0);
            Optional<Point> beside = besideSliver(
                    Arrays.stream(corners, at, at + 3).mapToObj(rest::at).toList());
            int colour = colourAt(beside.orElse(middle));
            boolean flat = beside.isPresent()
                    || Arrays.stream(corners, at, at + 3)
                            .allMatch(corner -> colourAt(middle.towards(rest.at(corner), 0.4)) == colour);
            if (colour != 0) {
                panes.add(new Pane(corners[at], corners[at + 1], corners[at + 2], flat ? colour : 0));
            }
        }
    }

    /** Triangles that keep their shape are drawn last, over those that are only dragged along between parts. */
    void draw(Bend bend, Raster page, Box window) {
        panes.stream()
                .sorted(Comparator.comparingDouble(pane -> -stretch(bend, pane.a(), pane.b())
                        - stretch(bend, pane.b(), pane.c())
                        - stretch(bend, pane.c(), pane.a())))
                .forEachOrdered(pane -> draw(pane, bend, page, window));
    }

    private void draw(Pane pane, Bend bend, Raster page, Box window) {
        Affine placed = frame(bend, pane);
        if (Math.abs(placed.determinant()) < 1e-3) {
            return;
        }
        Affine back = placed.inverse().then(frame(rest, pane)).then(Affine.shift(origin.times(-1)));
        Point[] corners = {bend.at(pane.a()), bend.at(pane.b()), bend.at(pane.c())};
        Arrays.sort(corners, Comparator.comparingDouble(Point::y));
        int bottom = Math.min(window.bottom(), pixelAfter(corners[2].y()));
        for (int y = Math.max(window.top(), pixelAfter(corners[0].y())); y < bottom; y++) {
            double level = y + 0.5;
            double one = crossing(corners[0], corners[2], level);
            double other = level < corners[1].y()
                    ? crossing(corners[0], corners[1], level)
                    : crossing(corners[1], corners[2], level);
            int right = Math.min(window.right(), pixelAfter(Math.max(one, other)));
            int row = (y - window.top()) * page.width() - window.left();
            for (int x = Math.max(window.left(), pixelAfter(Math.min(one, other))); x < right; x++) {
                page.pixels()[row + x] = pane.flat() != 0
                        ? pane.flat()
                        : sample(back.apply(new Point(x + 0.5, level)), page.pixels()[row + x]);
            }
        }
    }

    /** A sliver lies under a line, so its colour is that of the area beyond its long side. */
    private static Optional<Point> besideSliver(List<Point> corners) {
        return IntStream.range(0, 3)
                .mapToObj(apex -> {
                    Point from = corners.get((apex + 1) % 3);
                    Point along = corners.get((apex + 2) % 3).minus(from);
                    Point tip = corners.get(apex).minus(from);
                    double height = along.cross(tip) / along.length();
                    boolean sliver =
                            Math.abs(height) < SLIVER_PX && tip.dot(along) > 0 && tip.dot(along) < along.dot(along);
                    Point away =
                            new Point(along.y(), -along.x()).times(Math.copySign(SLIVER_PX, height) / along.length());
                    return Optional.of(from.plus(along.times(0.5)).plus(away)).filter(_ -> sliver);
                })
                .flatMap(Optional::stream)
                .findFirst();
    }

    private int sample(Point place, int under) {
        int pixel = Bilinear.at(paint, place.x(), place.y());
        return Pixels.alpha(pixel) >= Pixels.alpha(under) ? pixel : under;
    }

    private int colourAt(Point place) {
        return paint.get((int) (place.x() - origin.x()), (int) (place.y() - origin.y()));
    }

    private double stretch(Bend bend, int from, int to) {
        return Math.abs(Math.log(
                (bend.at(from).distanceTo(bend.at(to)) + 1) / (rest.at(from).distanceTo(rest.at(to)) + 1)));
    }

    private static Affine frame(Bend bend, Pane pane) {
        Point corner = bend.at(pane.a());
        Point one = bend.at(pane.b()).minus(corner);
        Point other = bend.at(pane.c()).minus(corner);
        return new Affine(one.x(), other.x(), corner.x(), one.y(), other.y(), corner.y());
    }

    private static double crossing(Point upper, Point lower, double level) {
        return upper.x() + (lower.x() - upper.x()) * (level - upper.y()) / (lower.y() - upper.y());
    }

    private static int pixelAfter(double edge) {
        return (int) Math.ceil(edge - 0.5);
    }
}
