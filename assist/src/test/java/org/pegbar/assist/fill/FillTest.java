package org.pegbar.assist.fill;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.pegbar.assist.region.Lines;
import org.pegbar.assist.region.Mask;
import org.pegbar.cel.Box;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Sketch;
import org.pegbar.cel.tile.Plane;

class FillTest {
    private static final int WHITE = -1;
    private static final int RED = 0xffc03020;
    private static final int BLUE = 0xff2040c0;

    private static Linework linework(Raster drawing, OptionalDouble gap) {
        return Linework.of(Plane.of(drawing), drawing.box(), gap);
    }

    private static Raster filled(Raster drawing, double x, double y, int paint) {
        Linework linework = linework(drawing, OptionalDouble.empty()).seenFrom(new Point(x, y));
        int area = Gestures.click(linework, new Point(x, y));
        Stencil stencil = linework.stencil(other -> other == area);
        Raster ink = linework.inkOverPaint(stencil).read(drawing.box());
        Raster under = stencil.paint(Plane.EMPTY, paint).read(drawing.box());
        Arrays.setAll(ink.pixels(), i -> Pixels.over(ink.pixels()[i], under.pixels()[i]));
        return ink;
    }

    /** A box from 20 to 180, with a gap in its top side and a wall down its middle. */
    private static Raster rooms(int paper, double weight, double gap) {
        return new Sketch(200, 200, paper)
                .pen(weight, 0xff000000)
                .line(60 - gap / 2, 20, 20, 20, 20, 180, 180, 180, 180, 20, 60 + gap / 2, 20)
                .line(100, 20, 100, 180)
                .raster();
    }

    @Test
    void gapsOfFourLineWidthsHoldPaint() {
        for (int paper : new int[] {WHITE, 0, 0xfff0e8c0}) {
            for (double weight : new double[] {1, 2, 3.5, 8}) {
                Raster filled = filled(rooms(paper, weight, 4 * weight), 60, 100, RED);
                assertThat(List.of(filled.get(30, 30), filled.get(90, 170))).containsOnly(RED);
                assertThat(List.of(filled.get(60, 5), filled.get(140, 100))).containsOnly(paper);
            }
        }
    }

    @Test
    void theGapSettingDecidesWhatIsClosed() {
        Raster drawing = rooms(WHITE, 2, 30);
        Linework usual = linework(drawing, OptionalDouble.empty());
        Linework wide = linework(drawing, OptionalDouble.of(30));
        Linework none = linework(rooms(WHITE, 2, 3), OptionalDouble.of(0));
        assertThat(usual.areas().isOutside(usual.areaAt(new Point(60, 100)))).isTrue();
        assertThat(wide.areas().isOutside(wide.areaAt(new Point(60, 100)))).isFalse();
        assertThat(none.areas().isOutside(none.areaAt(new Point(60, 100)))).isTrue();
    }

    @Test
    void paintReachesIntoASharpCornerAndLeavesNoHalo() {
        Raster wedge = new Sketch(260, 80, WHITE)
                .pen(2.5, 0xff000000)
                .line(20, 20, 240, 41, 20, 60, 20, 20)
                .raster();
        Raster filled = filled(wedge, 40, 40, 0xff000080);
        for (int x = 22; x < 236; x++) {
            for (int y = (int) Math.ceil(20 + (x - 20) * 21 / 220.0); y < 59 - (x - 20) * 19 / 220.0; y++) {
                assertThat(filled.get(x, y) >> 16 & 255).as("%d,%d", x, y).isLessThan(24);
            }
            int outside = (int) (20 + (x - 20) * 21 / 220.0) - 2;
            assertThat(filled.get(x, outside)).isEqualTo(wedge.get(x, outside));
        }
    }

    @Test
    void aNarrowPassageBetweenUnbrokenLinesIsNoGap() {
        Raster bottle = new Sketch(200, 100, WHITE)
                .line(
                        20, 20, 60, 20, 90, 46, 110, 46, 140, 20, 180, 20, 180, 80, 140, 80, 110, 54, 90, 54, 60, 80,
                        20, 80, 20, 20)
                .raster();
        assertThat(filled(bottle, 40, 50, RED).get(160, 50)).isEqualTo(RED);
    }

    @Test
    void aShortCreaseDoesNotHoldPaintButALongLineThatStopsAsShortDoes() {
        Raster strand = new Sketch(220, 60, WHITE)
                .pen(3, 0xff000000)
                .line(20, 20, 200, 20, 200, 42, 20, 42, 20, 20)
                .line(110, 20, 110, 26)
                .raster();
        Raster room = new Sketch(220, 200, WHITE)
                .pen(3, 0xff000000)
                .line(20, 20, 200, 20, 200, 180, 20, 180, 20, 20)
                .line(110, 20, 110, 164)
                .raster();
        assertThat(filled(strand, 50, 31, RED).get(170, 31)).isEqualTo(RED);
        assertThat(filled(room, 50, 31, RED).get(170, 31)).isEqualTo(WHITE);
    }

    @Test
    void aFinishedPictureCanBeFilledAgain() {
        for (int first : new int[] {RED, 0xffffeedd}) {
            Raster once = filled(rooms(WHITE, 3, 8), 60, 100, first);
            Raster twice = filled(once, 140, 100, BLUE);
            for (int x = 0; x < 99; x++) {
                assertThat(twice.get(x, 100)).isEqualTo(once.get(x, 100));
            }
            Raster repainted = filled(twice, 60, 100, 0xff30a040);
            assertThat(List.of(repainted.get(60, 100), repainted.get(140, 100), repainted.get(60, 5)))
                    .containsExactly(0xff30a040, BLUE, WHITE);
        }
    }

    @Test
    void whiteLinesOnAClearCelHoldPaint() {
        Raster filled =
                filled(new Sketch(100, 100, 0).pen(3, WHITE).disc(50, 50, 30, 0).raster(), 50, 50, RED);
        assertThat(List.of(filled.get(50, 50), filled.get(2, 2))).containsExactly(RED, 0);
    }

    @Test
    void aPointOnALineOrOffThePictureIsRefused() {
        assertThatThrownBy(() -> filled(rooms(WHITE, 6, 0), 100, 100, RED)).hasMessageContaining("on a line");
        assertThatThrownBy(() -> filled(rooms(WHITE, 6, 0), 200, 100, RED)).hasMessageContaining("off the picture");
    }

    @Test
    void aDragTakesWhatItCrossesAndALassoWhatItEncloses() {
        Linework linework = linework(rooms(0, 3, 0), OptionalDouble.empty());
        int left = linework.areaAt(new Point(60, 100));
        int right = linework.areaAt(new Point(140, 100));
        assertThat(Gestures.drag(linework, List.of(new Point(60, 100), new Point(195, 100))).stream())
                .containsExactlyInAnyOrder(left, right);
        assertThat(Gestures.lasso(
                        linework, List.of(new Point(5, 5), new Point(130, 5), new Point(130, 195), new Point(5, 195)))
                        .stream())
                .containsExactly(left);
    }

    @Test
    void scribblesMayStrayAndStopAtWideOpenings() {
        Linework linework = linework(rooms(0, 2, 30), OptionalDouble.empty());
        Raster paint = Stencil.paint(
                        Plane.EMPTY,
                        Scribbles.spread(
                                linework,
                                List.of(
                                        new Scribbles.Scribble(
                                                List.of(new Point(50, 60), new Point(70, 150), new Point(106, 150)),
                                                RED),
                                        new Scribbles.Scribble(
                                                List.of(new Point(140, 60), new Point(150, 190)), BLUE))))
                .read(linework.window());
        assertThat(List.of(paint.get(25, 25), paint.get(104, 150), paint.get(5, 100), paint.get(150, 190)))
                .containsExactly(RED, BLUE, 0, 0);
    }

    @Test
    void twoScribblesInAnAreaWithNoNeckMeetBetweenThem() {
        Linework linework = linework(rooms(0, 2, 0), OptionalDouble.empty());
        Raster paint = Stencil.paint(
                        Plane.EMPTY,
                        Scribbles.spread(
                                linework,
                                List.of(
                                        new Scribbles.Scribble(List.of(new Point(40, 50), new Point(80, 50)), RED),
                                        new Scribbles.Scribble(List.of(new Point(40, 170), new Point(80, 170)), BLUE))))
                .read(linework.window());
        assertThat(List.of(paint.get(25, 25), paint.get(95, 80), paint.get(25, 125), paint.get(95, 175)))
                .containsExactly(RED, RED, BLUE, BLUE);
    }

    @Test
    void bareSpecksAmongPaintAreFound() {
        Linework linework = linework(
                new Sketch(200, 200, 0)
                        .disc(100, 100, 70, 0)
                        .disc(90, 90, 5, 0)
                        .disc(15, 15, 5, 0)
                        .raster(),
                OptionalDouble.empty());
        int body = linework.areaAt(new Point(130, 100));
        assertThat(Specks.find(linework, linework.stencil(area -> area == body).paint(Plane.EMPTY, RED)))
                .singleElement()
                .matches(speck -> speck.paint() == RED && speck.at().distanceTo(new Point(90, 90)) < 5);
    }

    @Property(seed = "1", tries = 20)
    void aStencilPaintsItsOwnPixelsWhereverItsWindowLies(
            @ForAll @IntRange(min = -130, max = 130) int left, @ForAll @IntRange(min = -130, max = 130) int top) {
        Mask mask = Lines.of(new Sketch(210, 190, WHITE)
                        .disc(100, 100, 99, 0xff000000)
                        .raster())
                .mask();
        Box window = Box.of(left, top, 210, 190);
        Plane plane = new Stencil(mask, window).paint(Plane.EMPTY, RED);
        int[] wanted = IntStream.range(0, 210 * 190)
                .map(i -> mask.get(i % 210, i / 210) ? RED : 0)
                .toArray();
        assertThat(plane.read(window).pixels()).isEqualTo(wanted);
        assertThat(window.contains(plane.bounds())).isTrue();
    }

    @Test
    void paleLinesOnPaperStillBoundPaintWhenMostOfThePaperHasBeenCleared() {
        Raster drawing = new Sketch(128, 128, -1)
                .pen(1, 0xff808080)
                .disc(64, 64, 58, -1)
                .disc(64, 64, 20, -1)
                .raster();
        Linework before = Linework.of(Plane.of(drawing), drawing.box(), OptionalDouble.empty());
        Plane cleared =
                before.inkOverPaint(before.stencil(area -> !before.areas().isOutside(area)));
        Linework after = Linework.of(cleared, drawing.box(), OptionalDouble.empty());
        assertThat(after.areas().walls().count())
                .isEqualTo(before.areas().walls().count());
    }
}
