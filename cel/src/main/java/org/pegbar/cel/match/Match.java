package org.pegbar.cel.match;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.pegbar.cel.Affine;

/** How two drawings answer each other. Two methods are tried in both directions, and the best attempt is kept. */
public final class Match {
    /** A smaller change in the spread of the ink is taken for a change of pose, not of size. */
    private static final double LEAST_ZOOM = 1.15;

    private static final double LEAST_STRETCH = 0.1;

    private final Web first;
    private final Web last;
    private final Attempt best;
    private final List<Journey> journeys;

    private Match(Web first, Web last, Attempt best, List<Hint> hints) {
        this.first = first;
        this.last = last;
        this.best = best;
        journeys = best.search().journeys(best.bend().copy(), hints);
    }

    public static Match of(Web first, Web last) {
        Spread from = Spread.of(first.fine());
        Spread to = Spread.of(last.fine());
        double zoom = from.zoomTo(to);
        Affine stretch = from.stretchTo(to);
        List<Supplier<Search>> searches = new ArrayList<>(List.of(
                () -> new Search(first, last, Affine.IDENTITY, true),
                () -> new Search(last, first, Affine.IDENTITY, false)));
        if (Math.max(zoom, 1 / zoom) > LEAST_ZOOM) {
            searches.add(() -> new Search(first, last, Affine.scale(zoom, zoom), true));
        }
        if (Math.hypot(stretch.xx() - stretch.yy(), 2 * stretch.xy()) > LEAST_STRETCH) {
            searches.add(() -> new Search(first, last, stretch, true));
        }
        return new Match(
                first,
                last,
                least(searches.parallelStream().flatMap(search -> search.get().afresh())),
                List.of());
    }

    /** The match corrected by hints. It starts from this one, and so takes a part of the time. */
    public Match hinted(List<Hint> hints) {
        return new Match(first, last, least(best.search().again(best, hints)), hints);
    }

    /** The way from the first drawing to the last. */
    public Journey forth() {
        return journeys.getFirst();
    }

    public Journey back() {
        return journeys.getLast();
    }

    /** From 0, when one drawing is the other moved, upwards. */
    public double doubt() {
        return best.doubt() + Math.max(forth().trouble(), back().trouble());
    }

    private static Attempt least(Stream<Attempt> attempts) {
        return attempts.min(Comparator.comparingDouble(Attempt::doubt)).orElseThrow();
    }
}
