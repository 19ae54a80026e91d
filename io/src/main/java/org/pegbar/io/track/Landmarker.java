package org.pegbar.io.track;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.bytedeco.javacpp.FloatPointer;
import org.pegbar.body.space.Vec;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.io.track.network.Crop;
import org.pegbar.io.track.network.ModelFile;
import org.pegbar.io.track.network.Network;

/** Finds the points of the body that a crop is centred on. */
final class Landmarker implements Closeable {
    private static final int SIDE = 256;
    private static final int POINTS = 39;
    private static final int ROW = 5;
    private static final int HEAT_SIDE = 64;
    private static final int HEAT_REACH = 3;
    private static final double MARGIN = 1.25;

    /** @param next where the body is likely to be in the following picture */
    record Found(BodySighting sighting, double likelihood, Crop next) {}

    private final Network network;
    private final float[] input = new float[3 * SIDE * SIDE];

    Landmarker(ModelFile model, int threads) throws IOException {
        network = new Network(model, threads);
    }

    /** The square around a body, from its hips and a point above its head. */
    static Crop around(Point hips, Point above) {
        return Crop.upright(hips, 2 * MARGIN * hips.distanceTo(above), above.minus(hips));
    }

    Found find(Raster picture, Crop crop) {
        crop.sample(picture, SIDE, 0, input);
        network.run(input);
        float[] rows = network.output(0, ROW * POINTS);
        float[] world = network.output(3, 3 * POINTS);
        FloatPointer heat = network.output(2);
        Affine toPicture = crop.toPicture(SIDE);
        Affine upright = Affine.turn(crop.degrees());
        IntFunction<Point> pixel =
                point -> toPicture.apply(refined(heat, point, new Point(rows[ROW * point], rows[ROW * point + 1])));
        List<BodySighting.Mark> marks = new ArrayList<>();
        for (int point = 0; point < Landmark.ALL.size(); point++) {
            Point flat = upright.apply(new Point(world[3 * point], world[3 * point + 1]));
            marks.add(new BodySighting.Mark(
                    pixel.apply(point),
                    new Vec(flat.x(), -flat.y(), -world[3 * point + 2]),
                    Network.probability(rows[ROW * point + 3]),
                    Network.probability(rows[ROW * point + 4])));
        }
        // The two points after the named ones are there to place the next crop.
        Crop next = around(pixel.apply(marks.size()), pixel.apply(marks.size() + 1));
        return new Found(
                new BodySighting(picture.size(), marks), network.output(1).get(), next);
    }

    /** The centre of the heat around a point, where there is a clear peak. */
    private static Point refined(FloatPointer heat, int point, Point rough) {
        double cellPx = (double) SIDE / HEAT_SIDE;
        int column = (int) Math.floor(rough.x() / cellPx);
        int row = (int) Math.floor(rough.y() / cellPx);
        Box all = new Box(0, 0, HEAT_SIDE, HEAT_SIDE);
        if (!all.contains(column, row)) {
            return rough;
        }
        Box near = Box.of(column, row, 1, 1).grown(HEAT_REACH).intersection(all);
        Point sum = Point.ZERO;
        double total = 0;
        double peak = 0;
        for (int y = near.top(); y < near.bottom(); y++) {
            for (int x = near.left(); x < near.right(); x++) {
                double weight = Network.probability(heat.get(((long) y * HEAT_SIDE + x) * POINTS + point));
                sum = sum.plus(new Point(x, y).times(weight));
                total += weight;
                peak = Math.max(peak, weight);
            }
        }
        return peak >= 0.5 ? sum.times(cellPx / total) : rough;
    }

    @Override
    public void close() {
        network.close();
    }
}
