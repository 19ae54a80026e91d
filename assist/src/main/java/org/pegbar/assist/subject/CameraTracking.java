package org.pegbar.assist.subject;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;

/** Finds how the camera moves over a run of pictures, by the scenery that goes along together. */
final class CameraTracking {
    private static final int PROBES = 6;
    /** Every other probe looks this many pictures on, to catch a slow drift. */
    private static final int LONG_PROBE = 6;

    private static final double LEAST_MOVE_PX = 1.5;
    /** Scenery covers these shares of the picture, where a subject or a row of falling balls does not. */
    private static final double LEAST_WIDTH = 0.4;

    private static final double LEAST_HEIGHT = 0.3;
    /** One rigid thing that is this tall, such as a post, is scenery by itself. */
    private static final double WHOLE_HEIGHT = 0.7;

    private static final int COLUMNS = 10;
    private static final int FEWEST_COLUMNS = 3;

    private static final int ROW_STRIDE = 3;
    private static final int PLAIN_CHANGE = 12;
    private static final double OVERLAP = 0.5;

    private CameraTracking() {}

    /** For each picture, the way from its pixels to the first one's; empty if the camera is still. */
    static Optional<List<Affine>> through(List<Raster> pictures) {
        int probes = Math.min(PROBES, pictures.size() - 1);
        long moving = IntStream.range(0, probes)
                .parallel()
                .filter(probe -> {
                    int from = probe * (pictures.size() - 1) / probes;
                    return moves(
                            pictures.get(from),
                            pictures.get(Math.min(pictures.size() - 1, from + (probe % 2 == 0 ? LONG_PROBE : 1))));
                })
                .count();
        if (moving < 2) {
            return Optional.empty();
        }
        List<Affine> toFirst = new ArrayList<>(List.of(Affine.IDENTITY));
        PictureCorners before = new PictureCorners(pictures.getFirst());
        PictureCorners key = before;
        Affine keyToFirst = Affine.IDENTITY;
        Affine step = Affine.IDENTITY;
        for (Raster picture : pictures.subList(1, pictures.size())) {
            PictureCorners now = new PictureCorners(picture);
            Optional<PictureCorners.Agreement> next = before.matchIn(now, step);
            // Through a blurred picture, the camera is taken to go on as it was.
            step = next.map(PictureCorners.Agreement::move).orElse(step);
            Affine chained = step.inverse().then(toFirst.getLast());
            // Small errors add up from step to step, so each picture is also held to an earlier one while they overlap.
            int agreeing = next.map(match -> match.agreeing().size()).orElse(0);
            Optional<PictureCorners.Agreement> held = key.matchNear(now, keyToFirst.then(chained.inverse()))
                    .filter(match -> match.agreeing().size() > OVERLAP * agreeing);
            toFirst.add(held.isPresent() ? held.get().move().inverse().then(keyToFirst) : chained);
            if (held.isEmpty()) {
                key = now;
                keyToFirst = chained;
            }
            before = now;
        }
        return Optional.of(toFirst);
    }

    private static boolean moves(Raster from, Raster to) {
        return changesWidely(from, to)
                && new PictureCorners(from)
                        .matchIn(new PictureCorners(to), Affine.IDENTITY)
                        .filter(match -> {
                            Point step = match.agreeing().stream()
                                    .map(corner -> match.move().apply(corner).minus(corner))
                                    .max(Comparator.comparingDouble(Point::length))
                                    .orElseThrow();
                            boolean tilts = Math.abs(step.y()) > Math.abs(step.x());
                            boolean towers = span(match, Point::y) > WHOLE_HEIGHT * from.height();
                            boolean spreads = span(match, Point::x) > LEAST_WIDTH * from.width()
                                    && (!tilts || span(match, Point::y) > LEAST_HEIGHT * from.height())
                                    && match.agreeing().stream()
                                                    .map(corner -> (int) (corner.x() * COLUMNS / from.width()))
                                                    .distinct()
                                                    .count()
                                            >= FEWEST_COLUMNS;
                            return step.length() > LEAST_MOVE_PX && (spreads || towers);
                        })
                        .isPresent();
    }

    /** Whether more strips of the picture change than one small subject's move would account for. */
    private static boolean changesWidely(Raster from, Raster to) {
        BitSet strips = new BitSet();
        for (int y = CleanPlate.nextUnlike(from, to, 0);
                y < from.height();
                y = CleanPlate.nextUnlike(from, to, y + ROW_STRIDE)) {
            for (int x = 0; x < from.width(); x++) {
                if (Pixels.difference(from.get(x, y), to.get(x, y)) > PLAIN_CHANGE) {
                    strips.set(2 * COLUMNS * x / from.width());
                }
            }
        }
        return strips.cardinality() > FEWEST_COLUMNS + 1;
    }

    private static double span(PictureCorners.Agreement match, ToDoubleFunction<Point> measure) {
        DoubleSummaryStatistics all =
                match.agreeing().stream().mapToDouble(measure).summaryStatistics();
        return all.getMax() - all.getMin();
    }
}
