package org.pegbar.cel.brush;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Point;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Patchwork;
import org.pegbar.cel.tile.Swatches;

class StrokeTest {
    private static final Medium BLACK = new Medium.Ink(Colour.BLACK);

    private static List<Touch> touches(String typed) {
        return Stream.of(typed.split(" ", -1)).map(Touch::parse).toList();
    }

    private static double inkPx(Cel cel) {
        return Arrays.stream(cel.ink().read(cel.bounds()).pixels())
                        .map(Pixels::alpha)
                        .sum()
                / 255.0;
    }

    @Property(seed = "1", tries = 30)
    void aLineCoversItsLengthTimesItsWidthAtAnyAngle(
            @ForAll @DoubleRange(min = 1, max = 40) double width, @ForAll @IntRange(max = 359) int degrees) {
        Point end = Affine.turn(degrees).apply(new Point(300, 0));
        Cel cel =
                Stroke.draw(Cel.BLANK, Brush.INK.withSize(width), BLACK, List.of(Touch.of(Point.ZERO), Touch.of(end)));
        assertThat(inkPx(cel)).isCloseTo(300 * width + Math.PI * width * width / 4, within(20 + width));
    }

    @Property(seed = "1", tries = 12)
    void showingAStrokeAsItGrowsDoesNotChangeIt(@ForAll @IntRange(max = 5) int preset, @ForAll long seed) {
        Cel start = Cel.of(Patchwork.of(seed, 200, 200));
        List<Touch> path = Outlines.curve(touches("10,10,0.2 150,40,1 40,160,0.6 120,10,0.1"), false);
        Stroke watched = new Stroke(start, Brush.PRESETS.get(preset), BLACK);
        for (Touch touch : path) {
            watched.add(touch);
            watched.cel();
        }
        assertThat(watched.cel())
                .isNotEqualTo(start)
                .isEqualTo(Stroke.draw(start, Brush.PRESETS.get(preset), BLACK, path));
    }

    @Test
    void aLightTapLeavesNoBlob() {
        Brush wide = Brush.INK.withSize(40);
        assertThat(inkPx(Stroke.draw(Cel.BLANK, wide, BLACK, touches("50,50,0.05"))))
                .isBetween(1.0, 40.0);
        assertThat(inkPx(Stroke.draw(Cel.BLANK, wide, BLACK, touches("50,50,1"))))
                .isCloseTo(Math.PI * 400, within(5.0));
    }

    @Test
    void aStrokeThatCrossesItselfStaysAtItsOpacity() {
        Cel cel = Stroke.draw(Cel.BLANK, Brush.INK.withOpacity(0.5), BLACK, touches("0,0 40,40 40,0 0,40"));
        assertThat(Pixels.alpha(cel.ink().get(20, 20))).isEqualTo(128);
    }

    @Test
    void thePixelBrushLightsOneWholePixelForEachStep() {
        Cel cel = Stroke.draw(Cel.BLANK, Brush.PIXEL, BLACK, touches("0.2,0.9 30.7,11.1"));
        assertThat(cel.ink().read(cel.bounds()).pixels()).containsOnly(0, 0xff000000);
        assertThat(inkPx(cel)).isEqualTo(31);
    }

    @Test
    void theEraserTakesInkAndPaint() {
        List<Touch> square = Outlines.rectangle(new Point(10, 10), new Point(30, 30));
        Cel painted = Outlines.fill(
                Stroke.draw(Cel.BLANK, Brush.INK, BLACK, square),
                square,
                new Medium.Paint(Swatches.pixel(3, 255), false),
                false);
        assertThat(painted.paint().get(20, 20)).isEqualTo(Swatches.pixel(3, 255));
        assertThat(Stroke.draw(painted, Brush.INK.withSize(60), new Medium.Eraser(), touches("20,20")))
                .isEqualTo(Cel.BLANK);
    }

    @Test
    void theStabiliserCalmsAShakeAndEndsWhereThePenDid() {
        Stabiliser stabiliser = new Stabiliser(30);
        List<Touch> tips = IntStream.rangeClosed(0, 100)
                .mapToObj(i -> stabiliser.follow(Touch.of(new Point(i * 2, i % 2 * 4))))
                .toList();
        assertThat(tips.subList(50, 100))
                .allSatisfy(tip -> assertThat(tip.at().y()).isCloseTo(2, within(0.3)));
        assertThat(stabiliser.finish()).contains(Touch.of(new Point(200, 0)));
    }
}
