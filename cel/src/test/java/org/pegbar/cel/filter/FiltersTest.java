package org.pegbar.cel.filter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Rows;
import org.pegbar.cel.Size;
import org.pegbar.cel.compose.Blend;
import org.pegbar.cel.compose.BoxMatte;
import org.pegbar.cel.compose.EdgeSampler;
import org.pegbar.cel.compose.Kept;
import org.pegbar.cel.compose.Level;
import org.pegbar.cel.compose.Matte;
import org.pegbar.cel.compose.Pile;
import org.pegbar.cel.compose.Softened;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.picture.Picture;
import org.pegbar.cel.picture.Plan;

/** Each filter against a plain version, on a picture that crosses the edges of blocks. */
class FiltersTest {
    private static final Size SIZE = new Size(200, 150);
    private static final Raster PICTURE = picture(1);
    private static final Plan PLAN = Picture.of(PICTURE).plan();

    private static Raster picture(long seed) {
        Random random = new Random(seed);
        Raster picture = new Raster(SIZE);
        for (int i = 0; i < 14; i++) {
            Box box = Box.of(random.nextInt(170), random.nextInt(120), random.nextInt(1, 90), random.nextInt(1, 90));
            Rows.fill(
                    Pixels.premultiply(random.nextInt() | (i % 2 == 0 ? 0xff000000 : 0)),
                    picture.pixels(),
                    SIZE.box(),
                    box.intersection(SIZE.box()));
        }
        return picture;
    }

    private static int pixel(int x, int y) {
        return SIZE.box().contains(x, y) ? PICTURE.get(x, y) : 0;
    }

    /** The greatest difference in any channel. */
    private static int difference(Plan plan, IntBinaryOperator plain) {
        Raster drawn = new Picture(SIZE, plan).draw();
        return IntStream.range(0, drawn.pixels().length)
                .map(at ->
                        Pixels.difference(drawn.pixels()[at], plain.applyAsInt(at % SIZE.width(), at / SIZE.width())))
                .max()
                .orElseThrow();
    }

    private interface Channels {
        double of(int shift);
    }

    private static int packed(Channels level) {
        return IntStream.of(0, 8, 16, 24)
                .map(shift -> (int) Math.round(level.of(shift)) << shift)
                .sum();
    }

    private static IntBinaryOperator blurred(double deviation) {
        double[] bell = IntStream.range(0, 5000)
                .mapToDouble(i -> Math.exp(-(double) i * i / (2 * deviation * deviation)))
                .toArray();
        double sum = 2 * Arrays.stream(bell).sum() - 1;
        double[][][] across = new double[4][SIZE.width()][SIZE.height()];
        for (int channel = 0; channel < 4; channel++) {
            for (int x = 0; x < SIZE.width(); x++) {
                for (int y = 0; y < SIZE.height(); y++) {
                    for (int from = 0; from < SIZE.width(); from++) {
                        across[channel][x][y] +=
                                (pixel(from, y) >>> (8 * channel) & 255) * bell[Math.abs(from - x)] / sum;
                    }
                }
            }
        }
        return (x, y) -> packed(shift -> {
            double level = 0;
            for (int from = 0; from < SIZE.height(); from++) {
                level += across[shift / 8][x][from] * bell[Math.abs(from - y)] / sum;
            }
            return level;
        });
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.4, 1, 3.9, 4, 7, 8, 20, 33, 70, 200})
    void aBlurOfAnyRadiusIsAGaussianWithNoSeams(double deviation) {
        IntBinaryOperator plain = blurred(deviation);
        for (Keeping keeping : Keeping.values()) {
            assertThat(difference(Gaussian.blur(PLAN, deviation, 1, keeping), plain))
                    .isLessThanOrEqualTo(3);
        }
        Colour colour = new Colour(0xff4080c0);
        assertThat(difference(
                        Gaussian.shape(PLAN, deviation, colour, 0.5, Keeping.PASSING),
                        (x, y) -> Pixels.fade(colour.pixel(), Pixels.alpha(plain.applyAsInt(x, y)) / 2)))
                .isLessThanOrEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(doubles = {2, 9, 150})
    void aBlurOfAnEvenColourThatIsContinuedLeavesItExactlyAsItWas(double deviation) {
        Raster even = new Raster(SIZE);
        Arrays.fill(even.pixels(), 0xff3c81fe);
        Plan continued = EdgeSampler.beyond(SIZE.box(), Picture.of(even).plan());
        assertThat(difference(Gaussian.blur(continued, deviation, 1, Keeping.PASSING), (_, _) -> 0xff3c81fe))
                .isZero();
    }

    @Test
    void twoRecolouringsInTurnEachChangeEveryPixelAsIfItWereOpaque() {
        Plan soft = Gaussian.blur(PLAN, 5, 1, Keeping.PASSING);
        Raster before = new Picture(SIZE, soft).draw();
        Plan twice = new Recoloured(new Recoloured(soft, 1, rgb -> ~rgb), 2, rgb -> rgb & 0xff00ff);
        assertThat(difference(
                        twice,
                        (x, y) -> Pixels.premultiply((Pixels.straighten(before.get(x, y)) ^ 0xffffff) & 0xffff00ff)))
                .isLessThanOrEqualTo(1);
    }

    @Test
    void aContinuedPictureRepeatsItsEdges() {
        Box box = new Box(70, 30, 131, 60);
        assertThat(difference(
                        new Kept(EdgeSampler.beyond(box, PLAN)),
                        (x, y) -> pixel(Math.clamp(x, 70, 130), Math.clamp(y, 30, 59))))
                .isZero();
    }

    @Test
    void screeningAndToningFollowTheirFormulas() {
        Raster other = picture(2);
        Plan second = Picture.of(other).plan();
        assertThat(difference(
                        Joined.screened(PLAN, second), (x, y) -> Blend.SCREEN.apply(other.get(x, y), pixel(x, y))))
                .isLessThanOrEqualTo(1);
        Colour colour = new Colour(0xff4080c0);
        for (Blend blend : List.of(Blend.MULTIPLY, Blend.SCREEN)) {
            Plan shade = Matte.masked(new Patch.Solid(colour.pixel()), second);
            Raster plain =
                    new Picture(SIZE, new Pile(List.of(Level.of(PLAN), new Level(shade, blend, 0.6, true)))).draw();
            assertThat(difference(Joined.toned(PLAN, second, colour, 0.6, blend == Blend.SCREEN), plain::get))
                    .isLessThanOrEqualTo(2);
        }
    }

    @Test
    void aStreakIsTheMeanOfThePictureAllAlongItsWay() {
        Plan streak = Streaks.along(PLAN, share -> Affine.shift(32 * share, 0), -0.5, 32, Keeping.PASSING);
        assertThat(difference(
                        streak,
                        (x, y) -> packed(shift -> IntStream.rangeClosed(-16, 16)
                                .mapToDouble(
                                        by -> (pixel(x + by, y) >>> shift & 255) / (Math.abs(by) == 16 ? 64.0 : 32))
                                .sum())))
                .isLessThanOrEqualTo(2);
    }

    @Test
    void aWarpTakesEachPixelFromWhereItsWayLeads() {
        Plan sheared = new Displacement(1, 160, at -> new Point(at.y() - 80.5, 3)).of(PLAN);
        assertThat(difference(sheared, (x, y) -> pixel(x + y - 80, y + 3))).isZero();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 7, -1, -5})
    void aSpreadTakesTheMostOrLeastInkWithinADisc(int radius) {
        int size = Math.abs(radius);
        IntBinaryOperator plain = (x, y) -> {
            Channels ink = shift -> {
                IntStream disc = IntStream.range(0, (2 * size + 1) * (2 * size + 1))
                        .filter(i -> Math.pow(i % (2 * size + 1) - size, 2)
                                        + Math.pow(Math.floorDiv(i, 2 * size + 1) - size, 2)
                                <= size * (size + 0.75))
                        .map(i -> pixel(x + i % (2 * size + 1) - size, y + i / (2 * size + 1) - size))
                        .map(pixel -> Pixels.alpha(pixel) - (shift == 24 ? 0 : pixel >>> shift & 255));
                return (radius > 0 ? disc.max() : disc.min()).orElseThrow();
            };
            double alpha = ink.of(24);
            return packed(shift -> shift == 24 ? alpha : alpha - ink.of(shift));
        };
        assertThat(difference(new Spread(radius, false).of(PLAN), plain)).isZero();
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.5, 1, 1.5, 7.3, 80})
    void grainRunsEvenlyBetweenItsPointsAndAcrossBlocks(double size) {
        Point corner = new Point(70.25, -13.5);
        Grain grain = new Grain(9, corner, size, 0.8);
        IntBinaryOperator point = (column, row) -> {
            int[] level = new int[1];
            grain.levels(column, row, level);
            return level[0];
        };
        IntBinaryOperator plain = (x, y) -> {
            Point at = new Point(x + 0.5, y + 0.5).minus(corner).times(1 / Math.max(1, size));
            double noise = 0;
            for (int i = 0; i < 4; i++) {
                int column = (int) Math.floor(at.x()) + i % 2;
                int row = (int) Math.floor(at.y()) + i / 2;
                noise += point.applyAsInt(column, row) * (1 - Math.abs(at.x() - column)) * (1 - Math.abs(at.y() - row));
            }
            double share = noise / 256 * 0.8 * Math.min(1, size);
            return packed(shift -> {
                int level = pixel(x, y) >>> shift & 255;
                return level + share * Math.min(level, Pixels.alpha(pixel(x, y)) - level);
            });
        };
        Plan grained = new Retouched(PLAN, 1, grain);

        assertThat(difference(grained, plain)).isLessThanOrEqualTo(1);
        assertThat(difference(grained, FiltersTest::pixel)).isGreaterThan(8);
    }

    @ParameterizedTest
    @ValueSource(doubles = {2, 5, 20, 150})
    void aGlowScreensTheBlurOverThePicture(double deviation) {
        IntBinaryOperator light = blurred(deviation);

        assertThat(difference(
                        Joined.screened(PLAN, Gaussian.blur(PLAN, deviation, 0.6, Keeping.PASSING)),
                        (x, y) -> Blend.SCREEN.apply(Pixels.fade(light.applyAsInt(x, y), 153), pixel(x, y))))
                .isLessThanOrEqualTo(3);
    }

    /** Grey to the left of 100, and black from there on. */
    private static Plan step(int grey) {
        return new Matte(
                new Patch.Solid(0xff000000),
                new Patch.Solid(0xff000000 | grey * 0x010101),
                new BoxMatte(new Box(-9999, -9999, 100, 9999)));
    }

    /** In a band, the mean of a few columns strays by up to half a level from the curve that it should follow. */
    private static void assertNoBands(Plan plan, DoubleUnaryOperator curve) {
        Raster drawn = new Picture(SIZE, plan).draw();
        for (int x = 0; x < SIZE.width(); x += 4) {
            assertThat(Arrays.stream(drawn.cut(Box.of(x, 0, 4, 128), 0).pixels())
                            .map(pixel -> pixel & 255)
                            .average()
                            .orElseThrow())
                    .as("at %d", x)
                    .isCloseTo(curve.applyAsDouble(x + 2), within(0.26));
        }
    }

    @Test
    void aDarkBlurGlowToneShadowOrStreakHasNoBands() {
        DoubleUnaryOperator share = x -> IntStream.range(0, 400)
                        .mapToDouble(i -> Math.exp(-Math.pow(x - (99.5 - i), 2) / (2 * 40 * 40)))
                        .sum()
                / (40 * Math.sqrt(2 * Math.PI));
        Plan grey = new Patch.Solid(0xff646464);

        assertNoBands(Gaussian.blur(step(6), 40, 1, Keeping.PASSING), x -> 6 * share.applyAsDouble(x));
        assertNoBands(
                Joined.screened(grey, Gaussian.blur(step(20), 40, 0.5, Keeping.PASSING)),
                x -> 100 + 10 * share.applyAsDouble(x) * 155 / 255);
        Plan matte =
                Gaussian.shape(new BoxMatte(new Box(-9999, -9999, 100, 9999)), 40, Colour.BLACK, 1, Keeping.PASSING);
        assertNoBands(
                Joined.toned(grey, matte, Colour.BLACK, 1 / 16.0, false),
                x -> 100 - 100 / 16.0 * share.applyAsDouble(x));
        assertNoBands(Pile.of(new Patch.Solid(0xff080808), new Softened(matte)), x -> 8 - 8 * share.applyAsDouble(x));
        assertNoBands(
                Streaks.along(step(6), part -> Affine.shift(256 * part, 0), -0.5, 256, Keeping.PASSING),
                x -> 6 * (0.5 - (x - 100) / 256));
    }

    @ParameterizedTest
    @ValueSource(doubles = {5, 9})
    void flatColourBeyondTheReachOfAnEdgeIsNotDithered(double deviation) {
        Plan glowing = Joined.screened(step(77), Gaussian.blur(step(77), deviation, 0.3, Keeping.PASSING));

        assertThat(new Picture(SIZE, glowing)
                        .draw()
                        .cut(Box.of(0, 0, 100 - (int) Gaussian.reach(deviation) - 8, 150), 0)
                        .pixels())
                .containsOnly(0xff5d5d5d);
    }

    @Test
    void aVignetteHasNoBandsSinceItsMeanFollowsTheCurve() {
        Vignette vignette = new Vignette(Point.ZERO, new Point(200, 1e9), 0, Colour.BLACK, 0.5);
        Raster drawn = new Picture(SIZE, new Retouched(new Patch.Solid(0xff080808), 1, vignette)).draw();
        for (int x = 0; x < SIZE.width(); x++) {
            int column = x;
            assertThat(IntStream.range(0, 128)
                            .map(y -> drawn.get(column, y) & 255)
                            .average()
                            .orElseThrow())
                    .isCloseTo(8 * (1 - 0.5 * Wander.eased((x + 0.5) / 200)), within(0.1));
        }
    }
}
