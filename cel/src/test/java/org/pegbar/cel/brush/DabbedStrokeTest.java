package org.pegbar.cel.brush;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.brush.Brush.Setting;
import org.pegbar.cel.brush.Response.Input;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Plane;
import org.pegbar.cel.tile.Swatches;
import org.pegbar.timing.Refusal;

class DabbedStrokeTest {
    private static final Medium BLACK = new Medium.Ink(Colour.BLACK);
    private static final int RED = 0xffff0000;
    private static final int BLUE = 0xff0000ff;

    /** Red to the left of x = 100, and blue to its right. */
    private static Cel halves() {
        Raster picture = new Raster(200, 100);
        Arrays.setAll(picture.pixels(), i -> i % 200 < 100 ? RED : BLUE);
        return Cel.of(picture);
    }

    private static Cel across(Cel cel, String brush) {
        return Stroke.draw(cel, Brush.parse(brush), BLACK, List.of(Touch.parse("20,50"), Touch.parse("180,50")));
    }

    private static Cel drawn(String brush, String... samples) {
        return Stroke.draw(
                StrokeSurface.of(Cel.BLANK, BLACK, Swatches.NONE),
                Brush.parse(brush),
                Arrays.stream(samples).map(PenSample::parse).toList());
    }

    private static double widthAt(Cel cel, int x) {
        return Arrays.stream(cel.ink().read(Box.of(x, -100, 1, 300)).pixels())
                        .map(Pixels::alpha)
                        .sum()
                / 255.0;
    }

    private static List<PenSample> scribble(Random random) {
        List<PenSample> samples = new ArrayList<>();
        Point at = new Point(random.nextDouble(-20, 200), random.nextDouble(100));
        for (int i = 0; i < 14; i++) {
            at = at.plus(new Point(random.nextDouble(-15, 15), random.nextDouble(-15, 15)).times(i < 2 ? 0.01 : 1));
            samples.add(new PenSample(
                    new Touch(at, random.nextDouble(0.3, 1)),
                    OptionalDouble.of(i * 0.01),
                    new Point(random.nextDouble(-0.7, 0.7), random.nextDouble(-0.7, 0.7))));
        }
        return samples;
    }

    @Test
    void everyPlainBrushStillLeavesAClearMarkWhenItIsGivenATaper() {
        for (Brush plain : Brush.PRESETS) {
            double before = widthAt(drawn(plain.name(), "0,50", "900,50"), 600);
            double after = widthAt(drawn(plain.name() + ":taper-start=2", "0,50", "900,50"), 600);
            assertThat(after).as(plain.name()).isBetween(before / 4, before * 2);
        }
    }

    @Test
    void everyBrushGivesTheSamePixelsWatchedOrNotAndChangesOnlyWhereItSays() {
        Random random = new Random(1);
        for (Brush brush : Brush.bundled()) {
            List<PenSample> samples = scribble(random);
            Stroke watched = new Stroke(halves(), brush, BLACK);
            Box all = Box.of(-250, -250, 700, 600);
            Raster before = halves().ink().read(all);
            for (PenSample sample : samples) {
                Box said = watched.follow(sample);
                Raster after = watched.cel().ink().read(all);
                int[] was = before.pixels();
                assertThat(IntStream.range(0, was.length)
                                .filter(i -> was[i] != after.pixels()[i])
                                .allMatch(i -> said.contains(i % 700 - 250, i / 700 - 250)))
                        .as(brush.name())
                        .isTrue();
                before = after;
            }
            assertThat(watched.cel())
                    .as(brush.name())
                    .isNotEqualTo(halves())
                    .isEqualTo(Stroke.draw(StrokeSurface.of(halves(), BLACK, Swatches.NONE), brush, samples));
        }
    }

    @Property(tries = 60, seed = "3")
    void anyBrushReadsBackFromItsTextAndLeavesSoundPixelsOrIsRefused(@ForAll long seed) {
        Random random = new Random(seed);
        Brush brush =
                Brush.bundled().get(random.nextInt(Brush.bundled().size())).withSize(12);
        for (int change = 0; change < 8; change++) {
            Setting setting = Setting.values()[random.nextInt(2, Setting.values().length)];
            double range = setting.most() - setting.least();
            brush = brush.with(setting, setting.least() + range * random.nextDouble() * random.nextDouble());
            if (setting.varies()) {
                Input input = Input.values()[random.nextInt(Input.values().length)];
                brush = brush.with(brush.extras()
                        .withCurve(
                                setting,
                                input,
                                List.of(
                                        new Point(input.least(), range * random.nextDouble(-0.2, 0.2)),
                                        new Point(input.most(), range * random.nextDouble(-0.2, 0.2)))));
            }
        }
        assertThat(Brush.parse(brush.toString())).isEqualTo(brush);
        Plane ink = Stroke.draw(StrokeSurface.of(halves(), BLACK, Swatches.NONE), brush, scribble(random))
                .ink();
        assertThat(ink.places().stream()
                        .flatMapToInt(place -> Arrays.stream(ink.tile(place).copy()))
                        .filter(pixel ->
                                Math.max(pixel >> 16 & 255, Math.max(pixel >> 8 & 255, pixel & 255)) > pixel >>> 24))
                .isEmpty();
    }

    @Test
    void aSettingFollowsTiltSpeedDirectionAndDistance() {
        String pen = "liner:size=10:thinning=0:";
        assertThat(widthAt(drawn(pen + "size@tilt=0,0/60,0.693", "0,0,1,0,1,0", "100,0,1,1,1,0"), 50))
                .isBetween(19.0, 21.0);
        assertThat(widthAt(drawn(pen + "size@tilt=0,0/60,0.693", "0,0,1,0", "100,0,1,1"), 50))
                .isBetween(9.0, 11.0);
        assertThat(widthAt(drawn(pen + "size@speed=0,0/4,-1", "0,0,1,0", "300,0,1,0.3"), 200))
                .isLessThan(0.6 * widthAt(drawn(pen + "size@speed=0,0/4,-1", "0,0,1,0", "300,0,1,4"), 200));
        assertThat(widthAt(drawn(pen + "size@heading=0,0/360,1.386", "100,0", "0,0"), 50))
                .isBetween(19.0, 21.0);
        Cel fading = drawn(pen + "distance-length=3:size@distance=0,0/1,-0.693", "0,0", "200,0");
        assertThat(widthAt(fading, 150)).isBetween(4.5, 5.5);
    }

    @Test
    void aStrokeTapersAtBothEndsAndATapIsAFullDot() {
        String pen = "liner:size=10:taper-start=4:taper-end=4";
        Cel line = across(Cel.BLANK, pen);
        assertThat(widthAt(line, 100)).isBetween(9.0, 11.0);
        assertThat(List.of(widthAt(line, 24), widthAt(line, 175))).allMatch(width -> width > 0.5 && width < 4);
        assertThat(widthAt(drawn(pen, "50,50"), 50)).isBetween(9.0, 11.0);
    }

    @Test
    void grainStaysPutOnThePaper() {
        String pencil = "liner:size=40:grain=1:feather=0";
        Box middle = Box.of(90, 45, 20, 10);
        int[] level = across(Cel.BLANK, pencil).ink().read(middle).pixels();
        assertThat(Arrays.stream(level).distinct().count()).isGreaterThan(50);
        int[] upright = drawn(pencil, "103,-40", "97,130").ink().read(middle).pixels();
        assertThat(IntStream.range(0, level.length).map(i -> Pixels.difference(level[i], upright[i])))
                .allMatch(off -> off <= 1);
    }

    @Test
    void smudgingAndSmearingCarryColourOnwardsOnly() {
        for (String brush : List.of("blender:size=30:smudge-length=0.9", "finger:size=30")) {
            Plane ink = across(halves(), brush).ink();
            assertThat(ink.get(115, 50) >> 16 & 255).as(brush).isGreaterThan(100);
            assertThat(ink.get(60, 50)).as(brush).isEqualTo(RED);
            assertThat(ink.get(115, 5)).as(brush).isEqualTo(BLUE);
        }
    }

    @Test
    void blurringSoftensAnEdgeBothWays() {
        Plane ink = across(halves(), "blur").ink();
        assertThat(ink.get(97, 50) & 255).isBetween(40, 128);
        assertThat(ink.get(102, 50) & 255).isBetween(128, 215);
        assertThat(ink.get(40, 50)).isEqualTo(RED);
    }

    @Test
    void aMixingBrushPicksUpSwatchesAndLeavesTheRestFollowingThem() {
        int swatch = Swatches.pixel(1, 255);
        Cel painted = Cel.BLANK.withPaint(halves().ink().map(pixel -> pixel == RED ? swatch : pixel));
        Plane paint = Stroke.draw(
                        StrokeSurface.of(
                                painted, new Medium.Paint(BLUE, false), new Swatches(Map.of(1, new Colour(RED)))),
                        Brush.parse("finger"),
                        List.of(PenSample.parse("80,50"), PenSample.parse("140,50")))
                .paint();
        assertThat(paint.get(112, 50) >> 16 & 255).isGreaterThan(100);
        assertThat(paint.get(90, 5)).isEqualTo(swatch);
    }

    @Test
    void aDabbedStrokeLooksTheSameOnAFinerCel() {
        Cel fine = across(Cel.BLANK.moved(Affine.scale(0.5, 0.5)), "calligraphy");
        assertThat(widthAt(fine, 200) / widthAt(across(Cel.BLANK, "calligraphy"), 100))
                .isBetween(1.9, 2.1);
    }

    @Test
    void aBrushThatAsksForMillionsOfDabsIsRefused() {
        assertThatThrownBy(() -> drawn("liner:size=0.4:dabs=200", "0,0", "5000,0"))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("too many dabs");
        assertThatThrownBy(() -> drawn("liner:size=2000:dabs=200:aspect=40:angle=90", "0,0", "5000,0"))
                .hasMessageContaining("too many dabs");
    }

    @Test
    void badSettingsCurvesAndTipsAreRefusedByName() {
        Map.of(
                        "ink:dabs=1000000", "dabs runs from 0 to 200",
                        "ink:size@mood=0,0/1,1", "no brush input 'mood'",
                        "ink:size@tilt=1,0/0,1", "from left to right",
                        "ink:wet-edge@tilt=0,0/1,1", "whole stroke",
                        "ink:tip=fern", "no tip 'fern'")
                .forEach((text, cause) ->
                        assertThatThrownBy(() -> Brush.parse(text)).hasMessageContaining(cause));
    }
}
