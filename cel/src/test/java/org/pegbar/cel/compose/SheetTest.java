package org.pegbar.cel.compose;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Caches;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Size;
import org.pegbar.cel.picture.Picture;
import org.pegbar.cel.picture.Plan;
import org.pegbar.cel.picture.Screen;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Patchwork;
import org.pegbar.cel.tile.Swatches;

class SheetTest {
    private static final Size SIZE = new Size(200, 140);

    private static Raster show(Raster artwork, Affine toScreen, Sampling sampling) {
        return new Picture(SIZE, Sheet.show(Cel.of(artwork), Swatches.NONE, toScreen, sampling)).draw();
    }

    /** The plain version: each pixel averages a footprint, at least one source pixel wide, about its centre. */
    private static Raster plain(Raster artwork, Affine toScreen, double across, double down) {
        Affine toSource = toScreen.inverse();
        Raster result = new Raster(SIZE);
        for (int i = 0; i < result.pixels().length; i++) {
            Point centre = toSource.apply(new Point(i % SIZE.width() + 0.5, Math.floorDiv(i, SIZE.width()) + 0.5));
            Box near = Box.around(centre.x() - across, centre.y() - down, centre.x() + across, centre.y() + down)
                    .intersection(artwork.box());
            for (int shift = 0; shift < 32; shift += 8) {
                double sum = 0;
                for (int y = near.top(); y < near.bottom(); y++) {
                    for (int x = near.left(); x < near.right(); x++) {
                        sum += (artwork.get(x, y) >>> shift & 255)
                                * overlap(x, centre.x(), across)
                                * overlap(y, centre.y(), down);
                    }
                }
                result.pixels()[i] |= (int) Math.rint(sum) << shift;
            }
        }
        return result;
    }

    private static double overlap(int pixel, double centre, double width) {
        return Math.max(0, Math.min(pixel + 1, centre + width / 2) - Math.max(pixel, centre - width / 2)) / width;
    }

    @Property(seed = "1", tries = 30)
    void aPanIsSampledBilinearly(
            @ForAll long seed,
            @ForAll @DoubleRange(min = -130, max = 130) double across,
            @ForAll @DoubleRange(min = -70, max = 70) double down) {
        Raster artwork = Patchwork.of(seed, 260, 200);
        Affine shift = Affine.shift(across, down);
        assertThat(Patchwork.difference(show(artwork, shift, Sampling.SMOOTH), plain(artwork, shift, 1, 1)))
                .isLessThanOrEqualTo(2);
    }

    @Property(seed = "1", tries = 30)
    void aTurnIsSampledBilinearly(
            @ForAll long seed,
            @ForAll @DoubleRange(min = 1, max = 179) double degrees,
            @ForAll @DoubleRange(min = 0.7, max = 4) double scale) {
        Raster artwork = Patchwork.of(seed, 260, 200);
        Affine turn = Affine.turn(degrees).then(Affine.scale(scale, scale)).about(new Point(100, 70));
        assertThat(Patchwork.difference(show(artwork, turn, Sampling.SMOOTH), plain(artwork, turn, 1, 1)))
                .isLessThanOrEqualTo(2);
    }

    @Property(seed = "1", tries = 60)
    void aTurnedSpeckIsSampledLikeAnythingElse(
            @ForAll long seed,
            @ForAll @DoubleRange(min = 1, max = 179) double degrees,
            @ForAll @DoubleRange(min = 0.7, max = 4) double scale,
            @ForAll @DoubleRange(min = 45, max = 80) double place) {
        Raster artwork = new Raster(11, 7);
        Random random = new Random(seed);
        Arrays.setAll(artwork.pixels(), _ -> random.nextInt() | 0xff000000);
        Affine turn = Affine.turn(degrees).then(Affine.scale(scale, scale)).then(Affine.shift(place, place));
        assertThat(Patchwork.difference(show(artwork, turn, Sampling.SMOOTH), plain(artwork, turn, 1, 1)))
                .isLessThanOrEqualTo(2);
    }

    @Property(seed = "1", tries = 30)
    void shrinkingAveragesEachPixelsArea(
            @ForAll long seed,
            @ForAll @DoubleRange(min = 0.51, max = 0.99) double across,
            @ForAll @DoubleRange(min = 0.51, max = 0.99) double down,
            @ForAll boolean flipped) {
        Raster artwork = Patchwork.of(seed, 300, 240);
        Affine shrink = Affine.scale(flipped ? -across : across, down).about(new Point(110.3, 40));
        assertThat(Patchwork.difference(
                        show(artwork, shrink, Sampling.SMOOTH), plain(artwork, shrink, 1 / across, 1 / down)))
                .isLessThanOrEqualTo(2);
    }

    @Property(seed = "1", tries = 10)
    void anEighthOfTheSizeAveragesEightByEight(@ForAll long seed) {
        Raster artwork = Patchwork.of(seed, 400, 400);
        Affine shrink = Affine.scale(0.125, 0.125);
        assertThat(Patchwork.difference(show(artwork, shrink, Sampling.SMOOTH), plain(artwork, shrink, 8, 8)))
                .isLessThanOrEqualTo(1);
    }

    @ParameterizedTest
    @EnumSource(value = Sampling.class, names = "LAMPS", mode = EnumSource.Mode.EXCLUDE)
    void aPictureThatFillsTheFieldStillDoesWhenEnlarged(Sampling sampling) {
        Raster artwork = new Raster(50, 35);
        Arrays.fill(artwork.pixels(), 0xff336699);
        assertThat(show(artwork, Affine.scale(4, 4), sampling).pixels()).containsOnly(0xff336699);
    }

    @Test
    void theSharpFilterKeepsMoreContrastThanTheSmoothOne() {
        Raster line = new Raster(9, 9);
        IntStream.range(0, 9).forEach(y -> line.set(4, y, 0xff000000));
        Affine halfway = Affine.shift(0.5, 0);
        assertThat(Pixels.alpha(show(line, halfway, Sampling.SMOOTH).get(4, 4))).isEqualTo(128);
        assertThat(Pixels.alpha(show(line, halfway, Sampling.SHARP).get(4, 4))).isEqualTo(143);
    }

    @Property(seed = "1", tries = 15)
    void aScreenThatRedrawsOnlyChangedBlocksShowsWhatAFreshOneDoes(@ForAll long seed) {
        Random random = new Random(seed);
        List<Cel> cels = List.of(Cel.of(Patchwork.of(seed, 200, 140)), Cel.of(Patchwork.of(seed + 1, 90, 90)));
        Screen screen = new Screen(SIZE);
        for (int frame = 0; frame < 12; frame++) {
            double scale = List.of(1.0, 1.0, 0.4, 3.0).get(random.nextInt(4));
            Affine move = Affine.scale(scale, scale)
                    .then(Affine.turn(random.nextInt(2) * 30))
                    .then(Affine.shift(random.nextInt(4) * 21.5, random.nextInt(2) * 64));
            Plan plan = Pile.of(
                    Sheet.show(cels.get(0), Swatches.NONE, Affine.IDENTITY, Sampling.SMOOTH),
                    Sheet.show(cels.get(random.nextInt(2)), Swatches.NONE, move, Sampling.SMOOTH));
            screen.show(plan);
            assertThat(screen.raster().pixels())
                    .isEqualTo(new Picture(SIZE, plan).draw().pixels());
        }
    }

    @Property(seed = "1", tries = 10)
    void keptBlocksAreTheSameWithTheCacheOff(@ForAll long seed) {
        Plan plan = Sheet.show(Cel.of(Patchwork.of(seed, 200, 140)), Swatches.NONE, Affine.turn(10), Sampling.SMOOTH);
        Raster uncached;
        try (Caches _ = Caches.open(0)) {
            uncached = new Picture(SIZE, new Kept(plan)).draw();
        }
        assertThat(new Picture(SIZE, new Kept(plan)).draw().pixels()).isEqualTo(uncached.pixels());
        assertThat(new Picture(SIZE, new Kept(plan)).draw().pixels()).isEqualTo(uncached.pixels());
    }
}
