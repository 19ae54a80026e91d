package org.pegbar.assist.inbetween;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.pegbar.assist.inbetween.paths.KnotMesh;
import org.pegbar.assist.inbetween.web.LevelMap;
import org.pegbar.assist.inbetween.web.Triangle;
import org.pegbar.assist.lines.Bilinear;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;

/** A key's paint, cut into the triangles between the knots of its lines, so that it goes wherever they go. */
final class PaintTriangles {
    private static final double SLIVER_PX = 1.5;

    /** A triangle with paint. {@code flat} is its one colour, or clear if it has several. */
    private record Pane(int number, Triangle rest, int flat) {}

    private final KeyPlanes key;
    private final List<Pane> panes = new ArrayList<>();

    PaintTriangles(KnotMesh mesh, KeyPlanes key) {
        this.key = key;
        for (int number = 0; number < mesh.triangles().length / 3; number++) {
            Triangle rest = Triangle.of(mesh.triangles(), number, mesh.rest());
            Optional<Point> beside = besideSliver(rest.onLongestSide());
            int colour = key.paintAt(beside.orElse(rest.middle()));
            boolean flat = beside.isPresent()
                    || rest.corners().stream()
                            .allMatch(corner -> key.paintAt(rest.middle().towards(corner, 0.4)) == colour);
            if (colour != 0) {
                panes.add(new Pane(number, rest, flat ? colour : 0));
            }
        }
    }

    /** Triangles that keep their shape are drawn last, over those that are only dragged along between parts. */
    void draw(TravellingKey side, IntPredicate chosen, LevelMap cover, Raster page, Box window) {
        record Placed(Pane pane, Triangle now, double stretch) {}
        panes.stream()
                .filter(pane -> chosen.test(pane.number()))
                .map(pane -> {
                    Triangle now = Triangle.of(side.journey().mesh().triangles(), pane.number(), side.bend());
                    return new Placed(pane, now, stretch(pane.rest(), now));
                })
                .sorted(Comparator.comparingDouble(placed -> -placed.stretch()))
                .forEachOrdered(placed -> draw(
                        placed.pane(),
                        placed.now(),
                        side.levelOfTriangle(placed.pane().number()),
                        cover,
                        page,
                        window));
    }

    private void draw(Pane pane, Triangle now, int level, LevelMap cover, Raster page, Box window) {
        if (Math.abs(now.frame().determinant()) < 1e-3) {
            return;
        }
        Affine back = now.frame()
                .inverse()
                .then(pane.rest().frame())
                .then(Affine.shift(key.origin().times(-1)));
        now.forEachRun(window, (y, left, right) -> {
            int row = (y - window.top()) * page.width() - window.left();
            for (int x = left; x < right; x++) {
                if (cover.at(x, y) <= level) {
                    page.pixels()[row + x] = pane.flat() != 0
                            ? pane.flat()
                            : sample(back.apply(new Point(x + 0.5, y + 0.5)), page.pixels()[row + x]);
                }
            }
        });
    }

    /** A sliver lies under a line, so its colour is that of the area beyond its long side. */
    private static Optional<Point> besideSliver(Triangle lying) {
        return Optional.of(
                        lying.a().towards(lying.b(), 0.5).plus(lying.downwards().times(SLIVER_PX)))
                .filter(_ -> lying.heightPx() < SLIVER_PX);
    }

    private int sample(Point place, int under) {
        int pixel = Bilinear.at(key.paint(), place.x(), place.y());
        return Pixels.alpha(pixel) >= Pixels.alpha(under) ? pixel : under;
    }

    private static double stretch(Triangle rest, Triangle now) {
        return IntStream.range(0, 3)
                .mapToDouble(corner -> Math.abs(Math.log((side(now, corner) + 1) / (side(rest, corner) + 1))))
                .sum();
    }

    private static double side(Triangle triangle, int corner) {
        return triangle.corners().get(corner).distanceTo(triangle.corners().get((corner + 1) % 3));
    }
}
