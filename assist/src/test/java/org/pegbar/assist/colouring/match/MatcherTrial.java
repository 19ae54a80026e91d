package org.pegbar.assist.colouring.match;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.pegbar.assist.colouring.cast.InventedDrawing;
import org.pegbar.assist.colouring.cast.InventedShot;
import org.pegbar.assist.colouring.score.Networks;
import org.pegbar.assist.inbetween.KeyDrawing;
import org.pegbar.assist.inbetween.match.KeyMatcher;
import org.pegbar.assist.inbetween.paths.KnotPaths;
import org.pegbar.assist.inbetween.web.Bend;
import org.pegbar.assist.region.Ground;
import org.pegbar.cel.Point;

/**
 * Asks whether the in-betweens' matcher would serve colouring: {@code MatcherTrial PAIRS}. On invented pairs of drawings
 * that nothing was trained on, it counts the areas that get the right paint from colouring's matcher, from the
 * in-betweens', and from mixtures of the two.
 */
final class MatcherTrial {
    private static final int FIRST_SEED = 400_000;

    /** The in-betweens' share of the say. */
    private static final double[] MIXTURES = {0, 0.15, 0.3, 0.5, 1};

    private MatcherTrial() {}

    static void main(String[] words) {
        int pairs = Integer.parseInt(words[0]);
        int[] right = new int[MIXTURES.length];
        int areas = 0;
        long[] nanos = new long[2];
        for (int seed = FIRST_SEED; seed < FIRST_SEED + pairs; seed++) {
            List<InventedDrawing> drawings =
                    List.of(new InventedShot(seed).drawing(0), new InventedShot(seed).drawing(1 + seed % 3));
            long start = System.nanoTime();
            List<KnownDrawing> both = MatchTraining.measure(drawings.stream(), Networks.LOOKS);
            KnownDrawing known = both.getFirst();
            KnownDrawing fresh = both.getLast();
            Link link = PartMatcher.link(fresh.measured(), known.measured()).first();
            long linked = System.nanoTime();
            KnotPaths paths = KeyMatcher.of(key(drawings.getLast()), key(drawings.getFirst()))
                    .match()
                    .forth();
            nanos[0] += linked - start;
            nanos[1] += System.nanoTime() - linked;
            for (int part = 0; part < fresh.paints().length; part++) {
                if (fresh.counts()[part]) {
                    areas++;
                    for (int i = 0; i < MIXTURES.length; i++) {
                        right[i] +=
                                verdict(fresh, part, known, link, paths, MIXTURES[i]) == fresh.paints()[part] ? 1 : 0;
                    }
                }
            }
        }
        for (int i = 0; i < MIXTURES.length; i++) {
            System.out.printf(
                    Locale.ROOT,
                    "%3.0f%% in-betweens' matcher: %.1f%% of %d areas right%n",
                    100 * MIXTURES[i],
                    100.0 * right[i] / areas,
                    areas);
        }
        System.out.printf(
                Locale.ROOT,
                "a pair takes %d ms for colouring and %d ms for in-betweens%n",
                nanos[0] / pairs / 1_000_000,
                nanos[1] / pairs / 1_000_000);
    }

    private static KeyDrawing key(InventedDrawing drawing) {
        return KeyDrawing.of(drawing.lines(), Ground.WHITE, Point.ZERO).orElseThrow();
    }

    private static int verdict(
            KnownDrawing fresh, int part, KnownDrawing known, Link link, KnotPaths paths, double mixture) {
        Map<Integer, Double> votes = new HashMap<>(Map.of(InventedDrawing.PAPER, 1e-9));
        link.pairings()
                .get(part)
                .forEach(pairing ->
                        votes.merge(known.paints()[pairing.known()], (1 - mixture) * pairing.chance(), Double::sum));
        List<Point> spots = fresh.measured().parts.get(part).spots();
        Bend rest = paths.mesh().rest();
        for (Point spot : spots) {
            int under = known.measured().partAt(paths.end().carry(rest, rest.nearest(spot), spot));
            if (under != MeasuredDrawing.NO_PART) {
                votes.merge(known.paints()[under], mixture / spots.size(), Double::sum);
            }
        }
        return Collections.max(votes.entrySet(), Map.Entry.comparingByValue()).getKey();
    }
}
