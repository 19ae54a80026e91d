package org.pegbar.puppet.face;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.pegbar.assist.region.Distances;
import org.pegbar.assist.region.Mask;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Plane;
import org.pegbar.puppet.FlattenedCel;
import org.pegbar.timing.Refusal;

/**
 * An eye or a mouth that is lifted off a drawing, pixel for pixel, so that it keeps its swatches and can be put back exactly.
 *
 * @param host the drawing, with skin where the feature was
 * @param skin the colour around the feature
 */
record LiftedFeature(Cel host, Cel feature, int skin) {
    /** @param flat the host as the blot was found on it */
    static LiftedFeature of(Cel host, FlattenedCel flat, Blot blot) {
        int margin = 1 + (int) (0.04 * blot.size());
        Box near = blot.box().grown(margin + 3);
        Distances from = new Distances(new Mask(near.width(), near.height())
                .inverse()
                .where((x, y) -> blot.has(near.left() + x, near.top() + y)));
        Affine toCel = flat.toLayer().then(host.placement().inverse());
        List<Point> ring = new ArrayList<>();
        new Mask(near.width(), near.height())
                .inverse()
                .where((x, y) -> from.at(x, y) > margin
                        && from.at(x, y) <= margin + 2
                        && flat.raster().box().contains(near.left() + x, near.top() + y))
                .forEachRun((y, left, right) -> IntStream.range(left, right)
                        .forEach(x -> ring.add(near.corner().plus(new Point(x + 0.5, y + 0.5)))));
        if (ring.isEmpty()) {
            throw new Refusal("that is not on the puppet");
        }
        ToIntFunction<Point> colour = at -> flat.raster().get((int) at.x(), (int) at.y());
        ring.sort(Comparator.comparingInt(at -> Blots.shade(colour.applyAsInt(at))));
        Point usual = ring.get(ring.size() / 2);

        Box area = toCel.apply(near);
        Affine toNear = Affine.shift(area.corner())
                .then(toCel.inverse())
                .then(Affine.shift(near.corner().times(-1)));
        Mask lifted = new Mask(area.width(), area.height()).inverse().where((x, y) -> {
            Point at = toNear.apply(new Point(x + 0.5, y + 0.5));
            return at.x() >= 0
                    && at.y() >= 0
                    && at.x() < near.width()
                    && at.y() < near.height()
                    && from.at((int) at.x(), (int) at.y()) <= margin
                    && (host.ink().get(area.left() + x, area.top() + y)
                                    | host.paint().get(area.left() + x, area.top() + y))
                            != 0;
        });
        Point sample = toCel.apply(usual);
        return new LiftedFeature(
                planes(host, plane -> filled(plane, area, lifted, plane.get((int) sample.x(), (int) sample.y()))),
                planes(
                        host,
                        plane -> filled(
                                Plane.EMPTY.with(plane.read(area), area.left(), area.top()),
                                area,
                                lifted.inverse(),
                                0)),
                colour.applyAsInt(usual));
    }

    private static Cel planes(Cel cel, UnaryOperator<Plane> change) {
        return cel.withPaint(change.apply(cel.paint())).withInk(change.apply(cel.ink()));
    }

    private static Plane filled(Plane plane, Box area, Mask where, int pixel) {
        Raster pixels = plane.read(area);
        where.forEachRun((y, left, right) ->
                Arrays.fill(pixels.pixels(), y * area.width() + left, y * area.width() + right, pixel));
        return plane.with(pixels, area.left(), area.top());
    }

    /** A drawing with what was lifted off it put back. */
    static Cel putBack(Cel host, Cel feature) {
        Box area = feature.bounds();
        if (area.isEmpty()) {
            return host;
        }
        int[] ink = feature.ink().read(area).pixels();
        int[] paint = feature.paint().read(area).pixels();
        BiFunction<Plane, int[], Plane> laid = (plane, own) -> {
            Raster pixels = plane.read(area);
            Arrays.setAll(pixels.pixels(), at -> (ink[at] | paint[at]) == 0 ? pixels.pixels()[at] : own[at]);
            return plane.with(pixels, area.left(), area.top());
        };
        return host.withPaint(laid.apply(host.paint(), paint)).withInk(laid.apply(host.ink(), ink));
    }
}
