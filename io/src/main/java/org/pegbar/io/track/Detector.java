package org.pegbar.io.track;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;

/** Looks over a whole picture for the most likely person. */
final class Detector implements Closeable {
    static final String MODEL = "pose_solution_packed_assets.data";

    private static final int SIDE = 224;
    private static final int ROW = 12;
    private static final List<Point> ANCHORS = anchors();
    private static final double SAME_PERSON_OVERLAP = 0.3;

    /** A picture that has hardly changed is not searched again, until this many have been passed over. */
    private static final int MOST_SKIPPED = 8;

    private static final float CHANGE = 0.15f;
    private static final int FEWEST_CHANGES = SIDE * SIDE / 200;

    private record Candidate(double score, Box box, Point hips, Point above) {}

    private final Network network;
    private float[] input = new float[3 * SIDE * SIDE];
    private float[] searched = new float[3 * SIDE * SIDE];
    private int skipped = MOST_SKIPPED;

    Detector(int threads) throws IOException {
        network = new Network(MODEL, threads);
    }

    /** Cell centres, row by row: three grids, with 2, 2 and 6 anchors a cell. */
    private static List<Point> anchors() {
        List<Point> anchors = new ArrayList<>();
        for (int stride = 8; stride <= 32; stride *= 2) {
            for (int y = stride / 2; y < SIDE; y += stride) {
                for (int x = stride / 2; x < SIDE; x += stride) {
                    anchors.addAll(Collections.nCopies(stride == 32 ? 6 : 2, new Point(x, y)));
                }
            }
        }
        return anchors;
    }

    /** Where to look for a body, unless there is none or the picture is much like the last one searched. */
    Optional<Crop> find(Raster picture) {
        Crop whole = Crop.whole(picture);
        whole.sample(picture, SIDE, -1, input);
        if (skipped++ < MOST_SKIPPED && changes() < FEWEST_CHANGES) {
            return Optional.empty();
        }
        network.run(input);
        float[] spare = searched;
        searched = input;
        input = spare;
        skipped = 0;
        List<Candidate> candidates = candidates();
        return candidates.stream()
                .max(Comparator.comparingDouble(Candidate::score))
                .map(best -> average(best, candidates, whole.toPicture(SIDE)));
    }

    private int changes() {
        int changes = 0;
        for (int i = 0; i < input.length; i++) {
            changes += Math.abs(input[i] - searched[i]) > CHANGE ? 1 : 0;
        }
        return changes;
    }

    private List<Candidate> candidates() {
        float[] rows = network.output(0, ROW * ANCHORS.size());
        float[] logits = network.output(1, ANCHORS.size());
        List<Candidate> candidates = new ArrayList<>();
        for (int anchor = 0; anchor < logits.length; anchor++) {
            if (logits[anchor] >= 0) {
                int row = ROW * anchor;
                Point origin = ANCHORS.get(anchor);
                Point centre = origin.plus(new Point(rows[row], rows[row + 1]));
                double across = rows[row + 2] / 2;
                double down = rows[row + 3] / 2;
                candidates.add(new Candidate(
                        Network.probability(logits[anchor]),
                        Box.around(centre.x() - across, centre.y() - down, centre.x() + across, centre.y() + down),
                        origin.plus(new Point(rows[row + 4], rows[row + 5])),
                        origin.plus(new Point(rows[row + 6], rows[row + 7]))));
            }
        }
        return candidates;
    }

    private static Crop average(Candidate best, List<Candidate> candidates, Affine toPicture) {
        Point hips = Point.ZERO;
        Point above = Point.ZERO;
        double total = 0;
        for (Candidate other : candidates) {
            double shared = area(best.box().intersection(other.box()));
            if (other == best || shared > SAME_PERSON_OVERLAP * (area(best.box()) + area(other.box()) - shared)) {
                hips = hips.plus(other.hips().times(other.score()));
                above = above.plus(other.above().times(other.score()));
                total += other.score();
            }
        }
        return Crop.around(toPicture.apply(hips.times(1 / total)), toPicture.apply(above.times(1 / total)));
    }

    private static double area(Box box) {
        return (double) box.width() * box.height();
    }

    @Override
    public void close() {
        network.close();
    }
}
