package org.pegbar.cel.compose;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pegbar.cel.Box;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.picture.Plan;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Place;
import org.pegbar.cel.tile.Plane;
import org.pegbar.cel.tile.Swatches;
import org.pegbar.cel.tile.Tile;

/**
 * Gives a picture that was made from cels its ink, paint and swatches back, however they were bent, faded or laid
 * together. The picture is made again with the ink and each swatch tinted pure red, green or blue, and all else black,
 * which tells how much of each shows in every pixel. A pixel that cannot be split and look the same is kept whole.
 */
public final class PlaneSplit {
    /** The most that rounding may change a channel. */
    private static final int TOLERANCE = 2;

    /** Stands for the ink among the swatches' numbers, which count from 1. */
    private static final int INK = 0;

    private static final int CHANNELS = 3;

    /** Further than any artwork lies, so that only grounds show there. */
    private static final int FAR = 1 << 28;

    private final Swatches colours;

    /** {@link #INK}, then the swatches that are used. */
    private final List<Integer> pigments;

    private final Plan picture;
    private final Plan inkAlone;

    /** Each has in its channels how much shows of three pigments. */
    private final List<Plan> amounts;

    private record Pair(int paint, int ink) {}

    private PlaneSplit(Plan picture, List<Cel> sources, Function<UnaryOperator<Cel>, Plan> remade, Swatches colours) {
        this.colours = colours;
        this.picture = picture;
        pigments =
                IntStream.concat(IntStream.of(INK), swatches(sources)).boxed().toList();
        inkAlone =
                remade.apply(cel -> tinted(cel, this::black, pixel -> Swatches.isSwatch(pixel) ? black(pixel) : pixel));
        amounts = IntStream.range(0, Math.ceilDiv(pigments.size(), CHANNELS))
                .mapToObj(probe -> remade.apply(cel -> tinted(cel, tint(probe, false), tint(probe, true))))
                .toList();
    }

    /**
     * Some places of a picture, and its ground, as a cel.
     *
     * @param sources the cels that it was made from
     * @param remade makes it again, with a change made to each of those cels
     */
    public static Cel of(
            Plan picture,
            List<Cel> sources,
            Function<UnaryOperator<Cel>, Plan> remade,
            Swatches colours,
            Collection<Place> places) {
        int ground = pixels(picture, FAR, FAR)[0];
        if (ground == 0
                && sources.stream().allMatch(cel -> cel.paint().isEmpty())
                && swatches(sources).findAny().isEmpty()) {
            return Cel.BLANK.withInk(Plane.of(picture, places));
        }
        PlaneSplit split = new PlaneSplit(picture, sources, remade, colours);
        Map<Place, Tile> inks = new ConcurrentHashMap<>();
        Plane paint = Plane.filled(ground).withTiles(places, place -> {
            int[] paints = new int[Patch.AREA];
            int[] lines = new int[Patch.AREA];
            split.block(place.box(), paints, lines);
            inks.put(place, Tile.of(lines));
            return Tile.of(paints);
        });
        return Cel.BLANK
                .withPaint(paint)
                .withInk(Plane.EMPTY.withTiles(places, place -> inks.getOrDefault(place, Tile.CLEAR)));
    }

    private static IntStream swatches(List<Cel> cels) {
        BitSet numbers = new BitSet();
        cels.stream()
                .flatMap(cel -> Stream.of(cel.paint(), cel.ink()))
                .flatMap(plane -> plane.places().stream().map(plane::tile))
                .filter(Tile::swatches)
                .forEach(tile -> {
                    for (int pixel : tile.copy()) {
                        if (Swatches.isSwatch(pixel)) {
                            numbers.set(Swatches.number(pixel));
                            numbers.set(Swatches.otherNumber(pixel));
                        }
                    }
                });
        return numbers.stream();
    }

    private static Cel tinted(Cel cel, IntUnaryOperator paint, IntUnaryOperator ink) {
        return new Cel(cel.paint().map(paint), cel.ink().map(ink), cel.placement());
    }

    private int black(int pixel) {
        return colours.resolve(pixel) & 0xff000000;
    }

    private IntUnaryOperator tint(int probe, boolean inkPlane) {
        int[] sought = pigments.stream()
                .skip((long) probe * CHANNELS)
                .limit(CHANNELS)
                .mapToInt(Integer::intValue)
                .toArray();
        return pixel -> {
            int tinted = black(pixel);
            int alpha = Pixels.alpha(tinted);
            for (int channel = 0; channel < sought.length; channel++) {
                tinted |= amount(sought[channel], pixel, alpha, inkPlane) << (channel * Byte.SIZE);
            }
            return tinted;
        };
    }

    /** How much of a pixel's alpha is one pigment. */
    private static int amount(int pigment, int pixel, int alpha, boolean inkPlane) {
        if (!Swatches.isSwatch(pixel)) {
            return inkPlane && pigment == INK ? alpha : 0;
        }
        return pigment == INK ? 0 : alpha * Swatches.shareOf(pigment, pixel) / Math.max(1, Swatches.coverage(pixel));
    }

    private static int[] pixels(Plan plan, int left, int top) {
        return Patch.pixels(plan.patch(left, top), new int[Patch.AREA]);
    }

    private void block(Box box, int[] paints, int[] inks) {
        int[] whole = pixels(picture, box.left(), box.top());
        int[] lines = pixels(inkAlone, box.left(), box.top());
        int[][] probes = amounts.stream()
                .map(plan -> pixels(plan, box.left(), box.top()))
                .toArray(int[][]::new);
        int[] shares = new int[pigments.size()];
        for (int i = 0; i < Patch.AREA; i++) {
            if (whole[i] != 0) {
                for (int pigment = 0; pigment < shares.length; pigment++) {
                    shares[pigment] = probes[pigment / CHANNELS][i] >> (pigment % CHANNELS * Byte.SIZE) & 255;
                }
                Pair pair = split(whole[i], lines[i], shares);
                paints[i] = pair.paint();
                inks[i] = pair.ink();
            }
        }
    }

    private Pair split(int whole, int line, int[] shares) {
        int first = greatest(shares, INK);
        int alpha = Pixels.alpha(whole);
        int plain = alpha - Arrays.stream(shares).sum();
        if (first != INK && shares[first] >= plain) {
            Pair live = withSwatch(whole, shares, first);
            if (shows(live, whole)) {
                return live;
            }
        }
        Pair fixed = withPlainPaint(whole, line, Math.min(alpha, shares[INK]));
        if (shows(fixed, whole)) {
            return fixed;
        }
        return 2 * shares[INK] >= alpha ? new Pair(0, whole) : new Pair(whole, 0);
    }

    /** The index of the swatch that shows most, but for one; {@link #INK} if none shows. */
    private static int greatest(int[] shares, int but) {
        int greatest = INK;
        for (int pigment = 1; pigment < shares.length; pigment++) {
            if (pigment != but && shares[pigment] > (greatest == INK ? 0 : shares[greatest])) {
                greatest = pigment;
            }
        }
        return greatest;
    }

    /** A pixel holds one swatch, so all else goes in the ink: as a swatch too, where just two meet. */
    private Pair withSwatch(int whole, int[] shares, int first) {
        int above = Math.max(0, Pixels.alpha(whole) - shares[first]);
        int paint = swatch(first, shares[first] * 255.0 / (255 - above));
        int second = greatest(shares, first);
        return new Pair(
                paint,
                second != INK && shares[second] >= above - TOLERANCE
                        ? swatch(second, above)
                        : WithoutGround.remainder(whole, colours.resolve(paint), above));
    }

    /** The pixel of a swatch that comes to some alpha. */
    private int swatch(int pigment, double alpha) {
        int number = pigments.get(pigment);
        int full = Math.max(1, Pixels.alpha(colours.resolve(Swatches.pixel(number, 255))));
        return Swatches.pixel(number, Math.clamp(Math.round(alpha * 255 / full), 0, 255));
    }

    private static Pair withPlainPaint(int whole, int line, int above) {
        if (above == Pixels.alpha(whole)) {
            return new Pair(0, whole);
        }
        double showing = (255 - above) / 255.0;
        int alpha = Math.clamp(Math.round((Pixels.alpha(whole) - above) / showing), 0, 255);
        int paint = alpha;
        for (int shift = 16; shift >= 0; shift -= 8) {
            int level = (whole >> shift & 255) - (line >> shift & 255);
            paint = paint << 8 | Math.clamp(Math.round(level / showing), 0, alpha);
        }
        return new Pair(paint, WithoutGround.remainder(whole, paint, above));
    }

    private boolean shows(Pair pair, int whole) {
        return Pixels.difference(Pixels.over(colours.resolve(pair.ink()), colours.resolve(pair.paint())), whole)
                <= TOLERANCE;
    }
}
