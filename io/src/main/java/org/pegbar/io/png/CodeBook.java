package org.pegbar.io.png;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.pegbar.cel.picture.Patch;

/**
 * A few dozen Huffman codes, for bands with paint in them: from smooth to grainy, and with few drawn edges or many. Choosing among
 * them rather than fitting a code costs a few hundredths in size. In return a band's code seldom changes from one frame to the
 * next, so its coded blocks can be used again, and yet a picture always gives the same bytes, whatever was written before it.
 */
final class CodeBook {
    /** The mean magnitudes of the differences in paint. */
    private static final double[] SPREADS = {0.25, 0.8, 1.3, 2.2, 4, 8, 18};

    private static final List<Drawn> DRAWN = List.of(
            new Drawn(0.003, 0.002),
            new Drawn(0.03, 0.01),
            new Drawn(0.01, 0.04),
            new Drawn(0.15, 0.06),
            new Drawn(0.4, 0.2));

    /** How many of the longest runs there are for each other match. */
    private static final double RUNS_A_MATCH = 0.3;

    private static final int WEIGHT = 1 << 24;
    private static final int PRICE_OF_A_BIT = 64;
    private static final Map<Integer, CodeBook> BY_PIXEL_BYTES = new ConcurrentHashMap<>();

    private final int pixelBytes;
    private final List<Page> pages = new ArrayList<>();

    /** The shares of the symbols that are the literals of drawn edges, which may be of any size, and that are matches. */
    private record Drawn(double edges, double matches) {}

    /** A code that has every symbol. */
    record PaintCode(DeflateCode all, SmallPixels small) {}

    private CodeBook(int pixelBytes) {
        this.pixelBytes = pixelBytes;
        for (double spread : SPREADS) {
            for (Drawn drawn : DRAWN) {
                pages.add(new Page(spread, drawn));
            }
        }
    }

    /** The code that writes these symbols shortest. */
    static PaintCode choose(Census census, Layout layout) {
        List<Page> pages = BY_PIXEL_BYTES.computeIfAbsent(layout.pixelBytes(), CodeBook::new).pages;
        Page best = pages.getFirst();
        long least = Long.MAX_VALUE;
        for (Page page : pages) {
            long cost = census.cost(page.prices);
            if (cost < least) {
                least = cost;
                best = page;
            }
        }
        return best.code();
    }

    private final class Page {
        final int[] prices = new int[Census.SORTS];
        private final Drawn drawn;

        /** The shares of the paint's literals that are 0 and 1, and what each further step from 0 leaves of a share. */
        private final double zero;

        private final double one;
        private final double ratio;
        private @Nullable PaintCode code;

        /** Differences in paint fall off geometrically on both sides of 0, and their alphas are 0. */
        Page(double spread, Drawn drawn) {
            this.drawn = drawn;
            ratio = (StrictMath.sqrt(1 + spread * spread) - 1) / spread;
            double paint = 1 - drawn.edges() - drawn.matches() * (1 + RUNS_A_MATCH);
            // However common 0 is, its code is a bit long, and takes up half of all the codes.
            zero = Math.min(0.5, paint * (3 * (1 - ratio) / (1 + ratio) + pixelBytes - 3) / pixelBytes);
            one = (paint - zero) * (1 - ratio) / 2;
            for (int sort = 0; sort < Census.MATCHES; sort++) {
                // The middle of the magnitudes that have so many bits.
                prices[sort] = price(shareOfLiteral(Math.min(128, (3 << sort) / 4)));
            }
            prices[Census.MATCHES] = price(drawn.matches());
            prices[Census.RUNS] = price(drawn.matches() * RUNS_A_MATCH);
        }

        private static int price(double share) {
            double bits = -StrictMath.log(share) / StrictMath.log(2);
            return (int) (PRICE_OF_A_BIT * Math.min(bits, DeflateCode.LONGEST_CODE));
        }

        private double shareOfLiteral(int magnitude) {
            return drawn.edges() / 256 + (magnitude == 0 ? zero : one * StrictMath.pow(ratio, magnitude - 1));
        }

        synchronized PaintCode code() {
            if (code == null) {
                DeflateCode all = weights().code();
                code = new PaintCode(all, new SmallPixels(all));
            }
            return code;
        }

        private DeflateCode.Weights weights() {
            DeflateCode.Weights weights = new DeflateCode.Weights(pixelBytes == 4);
            weights.expectAll();
            for (int value = Byte.MIN_VALUE; value <= Byte.MAX_VALUE; value++) {
                weights.literal(value, (int) (WEIGHT * shareOfLiteral(Math.abs(value))));
            }
            // A match of n pixels is taken to have a weight of 1 / (n (n + 3)) + 0.002, and these sum to 0.75.
            double matches = WEIGHT * drawn.matches() / 0.75;
            for (int pixels = 1; pixels * pixelBytes < DeflateCode.LONGEST_MATCH; pixels++) {
                weights.length(pixels * pixelBytes, (int) (matches * (1.0 / (pixels * (pixels + 3)) + 0.002)));
            }
            weights.length(DeflateCode.LONGEST_MATCH, (int) (WEIGHT * drawn.matches() * RUNS_A_MATCH));
            // Half are runs. The others come from along the row or, twice as often, from the rows above.
            weights.distance(Patch.SIDE * pixelBytes, 1 << 7);
            weights.distance(1, 1 << 8);
            weights.distance(pixelBytes, 3 << 8);
            for (int distance = 8; distance <= DeflateCode.FARTHEST_MATCH / 2; distance *= 2) {
                int weight = distance < 256 ? 16 : distance < 2048 ? 8 : 96;
                weights.distance(distance + 1, weight);
                weights.distance(2 * distance, weight);
            }
            return weights;
        }
    }
}
