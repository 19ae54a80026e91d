package org.pegbar.io.track.network;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;

/** Looks over a square of a picture for bodies, faces or palms, with one of MediaPipe's single-shot detectors. */
public final class Detector implements Closeable {
    private static final double SAME_THING_OVERLAP = 0.3;

    /** A picture that has hardly changed is not searched again, until this many have been passed over. */
    private static final int MOST_SKIPPED = 8;

    private static final float CHANGE = 0.15f;
    private static final int PIXELS_A_CHANGE = 200;

    /**
     * What a model takes and gives.
     *
     * @param black its input for black, where white is 1
     * @param points how many key points follow each box
     * @param anchors how many anchors each cell has, in grids whose cells are 8, 16 and 32 pixels wide
     */
    public record Layout(int side, float black, int points, List<Integer> anchors) {
        public static final Layout BODY = new Layout(224, -1, 4, List.of(2, 2, 6));
        public static final Layout FACE = new Layout(128, -1, 6, List.of(2, 6));
        public static final Layout PALM = new Layout(192, 0, 7, List.of(2, 6));

        /** Cell centres, row by row. */
        private List<Point> centres() {
            List<Point> centres = new ArrayList<>();
            for (int grid = 0; grid < anchors.size(); grid++) {
                int stride = 8 << grid;
                for (int y = stride / 2; y < side; y += stride) {
                    for (int x = stride / 2; x < side; x += stride) {
                        centres.addAll(Collections.nCopies(anchors.get(grid), new Point(x, y)));
                    }
                }
            }
            return centres;
        }
    }

    /** Something that was found: how likely it is, the square that holds it, and its key points. */
    public record Detection(double score, Point centre, double side, List<Point> points) {
        private boolean overlaps(Detection other) {
            Point gap = centre.minus(other.centre);
            double reach = (side + other.side) / 2;
            double most = Math.min(side, other.side);
            double shared = Math.max(0, Math.min(most, reach - Math.abs(gap.x())))
                    * Math.max(0, Math.min(most, reach - Math.abs(gap.y())));
            return equals(other) || shared > SAME_THING_OVERLAP * (side * side + other.side * other.side - shared);
        }
    }

    private final Network network;
    private final Layout layout;
    private final List<Point> anchors;
    private float[] input;
    private float[] searched;
    private int skipped = MOST_SKIPPED;

    public Detector(ModelFile model, Layout layout, int threads) throws IOException {
        network = new Network(model, threads);
        this.layout = layout;
        anchors = layout.centres();
        input = new float[3 * layout.side() * layout.side()];
        searched = new float[input.length];
    }

    /** What is there, the likeliest first, in the picture's pixels; nothing if it is much like what was last searched. */
    public List<Detection> find(Raster picture, Crop crop) {
        crop.sample(picture, layout.side(), layout.black(), input);
        if (skipped++ < MOST_SKIPPED && changes() < layout.side() * layout.side() / PIXELS_A_CHANGE) {
            return List.of();
        }
        network.run(input);
        float[] spare = searched;
        searched = input;
        input = spare;
        skipped = 0;
        List<Detection> left = candidates();
        left.sort(Comparator.comparingDouble(Detection::score).reversed());
        List<Detection> found = new ArrayList<>();
        while (!left.isEmpty()) {
            Detection best = left.getFirst();
            found.add(average(left.stream().filter(best::overlaps).toList(), crop.toPicture(layout.side())));
            left.removeIf(best::overlaps);
        }
        return found;
    }

    private int changes() {
        int changes = 0;
        for (int i = 0; i < input.length; i++) {
            changes += Math.abs(input[i] - searched[i]) > CHANGE ? 1 : 0;
        }
        return changes;
    }

    private List<Detection> candidates() {
        int width = 4 + 2 * layout.points();
        float[] rows = network.output(0, width * anchors.size());
        float[] logits = network.output(1, anchors.size());
        List<Detection> candidates = new ArrayList<>();
        for (int anchor = 0; anchor < logits.length; anchor++) {
            if (logits[anchor] >= 0) {
                int row = width * anchor;
                Point origin = anchors.get(anchor);
                IntFunction<Point> at = column -> origin.plus(new Point(rows[row + column], rows[row + column + 1]));
                candidates.add(new Detection(
                        Network.probability(logits[anchor]),
                        at.apply(0),
                        Math.max(rows[row + 2], rows[row + 3]),
                        IntStream.range(0, layout.points())
                                .mapToObj(point -> at.apply(4 + 2 * point))
                                .toList()));
            }
        }
        return candidates;
    }

    private Detection average(List<Detection> same, Affine toPicture) {
        double total = same.stream().mapToDouble(Detection::score).sum();
        Function<Function<Detection, Point>, Point> mean = point -> toPicture.apply(same.stream()
                .map(each -> point.apply(each).times(each.score() / total))
                .reduce(Point.ZERO, Point::plus));
        return new Detection(
                same.getFirst().score(),
                mean.apply(Detection::centre),
                toPicture.magnification()
                        * same.stream()
                                .mapToDouble(each -> each.side() * each.score())
                                .sum()
                        / total,
                IntStream.range(0, layout.points())
                        .mapToObj(point -> mean.apply(each -> each.points().get(point)))
                        .toList());
    }

    @Override
    public void close() {
        network.close();
    }
}
