package org.pegbar.assist.lines;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.pegbar.assist.region.Distances;
import org.pegbar.assist.region.Ground;
import org.pegbar.assist.region.Mask;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.brush.Brush;
import org.pegbar.cel.brush.Touch;
import org.pegbar.cel.vector.InkLine;
import org.pegbar.cel.vector.Inking;

/**
 * A picture traced to strokes, which follow the middles of its lines and keep their colours and changing widths.
 *
 * @param paint the areas of the picture that are too broad to be lines
 */
public record Tracing(Inking inking, Raster paint) {
    private static final double TOLERANCE_PX = 0.12;

    /** Traces a picture on some paper. */
    public static Tracing of(Raster picture, Ground paper) {
        Separation parts = Separation.of(picture, paper);
        Mask drawn = parts.lines().minus(parts.rims());
        Distances edges = new Distances(drawn.inverse());
        List<List<Point>> chains = ChainJoining.joined(Centrelines.of(drawn));
        return new Tracing(
                new Inking(chains.stream()
                        .map(chain -> stroke(Centrelines.smoothed(Centrelines.smoothed(chain)), parts.ink(), edges))
                        .toList()),
                parts.paint());
    }

    private static InkLine stroke(List<Point> chain, Raster ink, Distances edges) {
        int[] pixels = chain.stream()
                .mapToInt(point -> ink.get((int) point.x(), (int) point.y()))
                .toArray();
        int typical = Arrays.stream(pixels)
                .boxed()
                .sorted(Comparator.comparingInt(Pixels::alpha))
                .toList()
                .get(pixels.length * 3 / 4);
        List<Point> middles = new ArrayList<>();
        double[] widths = new double[chain.size()];
        for (int i = 0; i < widths.length; i++) {
            Point place = chain.get(i);
            Point along = chain.get(Math.min(widths.length - 1, i + 2)).minus(chain.get(Math.max(0, i - 2)));
            Point across =
                    along.length() == 0 ? new Point(1, 0) : new Point(-along.y(), along.x()).times(1 / along.length());
            double reach = Math.min(ink.width(), edges.at((int) place.x(), (int) place.y())) + 1.5;
            double sum = 1e-9;
            double moment = 0;
            for (int step = (int) (-2 * reach); step <= 2 * reach; step++) {
                Point probe = place.plus(across.times(step / 2.0));
                double cover =
                        Pixels.alpha(Bilinear.at(ink, probe.x(), probe.y())) / 2.0 / Math.max(1, Pixels.alpha(typical));
                sum += cover;
                moment += cover * step / 2;
            }
            widths[i] = sum;
            middles.add(place.plus(across.times(moment / sum)));
        }
        double[] steady = IntStream.range(0, widths.length)
                .mapToDouble(i -> middling(widths, i))
                .toArray();
        double widest = Math.clamp(Arrays.stream(steady).max().orElseThrow(), 0.3, Brush.LARGEST_PX);
        List<Point> smooth = Centrelines.smoothed(middles);
        List<Touch> path = IntStream.range(0, widths.length)
                .mapToObj(i -> new Touch(smooth.get(i), Math.min(1, steady[i] / widest)))
                .toList();
        return InkLine.of(Brush.INK.with(Brush.Setting.THINNING, 1).withSize(widest), Colour.ofPixel(typical), path)
                .simplified(TOLERANCE_PX);
    }

    /** The median of the widths round one, which passes over the bulge where another line joins. */
    private static double middling(double[] widths, int index) {
        double[] near = Arrays.copyOfRange(widths, Math.max(0, index - 7), Math.min(widths.length, index + 8));
        Arrays.sort(near);
        return near[(near.length - 1) / 2];
    }
}
