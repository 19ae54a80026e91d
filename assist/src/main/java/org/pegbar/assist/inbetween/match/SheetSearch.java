package org.pegbar.assist.inbetween.match;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pegbar.assist.inbetween.paths.Momentum;
import org.pegbar.assist.inbetween.web.AllowedMatches;
import org.pegbar.assist.inbetween.web.Hint;
import org.pegbar.assist.inbetween.web.InkCovariance;
import org.pegbar.assist.inbetween.web.LineWeb;
import org.pegbar.cel.Affine;

/** Lays two drawings on each other as elastic sheets. Two methods are tried in both directions, and the best attempt is kept. */
final class SheetSearch {
    /** A smaller change in the spread of the ink is taken for a change of pose, not of size. */
    private static final double LEAST_ZOOM = 1.15;

    private static final double LEAST_STRETCH = 0.1;
    private static final double DOUBT_OF_SURPRISE = 0.5;

    private final List<DrawingSearch> searches;
    private final List<SheetMatch> attempts;

    SheetSearch(LineWeb first, LineWeb last, AllowedMatches allowed, MarkMeasure measure) {
        double zoom = InkCovariance.of(first.fine()).zoomTo(InkCovariance.of(last.fine()));
        Affine stretch = InkCovariance.stretch(first.fine(), last.fine());
        List<Supplier<DrawingSearch>> ways = new ArrayList<>(List.of(
                () -> new DrawingSearch(first, last, Affine.IDENTITY, true, allowed, measure),
                () -> new DrawingSearch(last, first, Affine.IDENTITY, false, allowed, measure)));
        if (Math.max(zoom, 1 / zoom) > LEAST_ZOOM) {
            ways.add(() -> new DrawingSearch(first, last, Affine.scale(zoom, zoom), true, allowed, measure));
        }
        if (Math.hypot(stretch.xx() - stretch.yy(), 2 * stretch.xy()) > LEAST_STRETCH) {
            ways.add(() -> new DrawingSearch(first, last, stretch, true, allowed, measure));
        }
        attempts = ways.parallelStream().flatMap(way -> way.get().afresh()).toList();
        searches = attempts.stream().map(SheetMatch::search).distinct().toList();
    }

    /** Each side of the momentum leads one more attempt, and decides between those that fit about as well. */
    SheetMatch best(Momentum momentum) {
        List<List<Hint>> sides = List.of(momentum.ofFirst(), momentum.ofLast());
        Stream<SheetMatch> led = IntStream.range(0, 2)
                .parallel()
                .filter(side -> !sides.get(side).isEmpty())
                .mapToObj(side -> searches.get(side).following(sides.get(side)));
        return Stream.concat(attempts.stream(), led)
                .min(Comparator.comparingDouble(attempt ->
                        attempt.doubt() + DOUBT_OF_SURPRISE * attempt.search().surprise(attempt.bend(), momentum)))
                .orElseThrow();
    }
}
