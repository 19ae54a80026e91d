package org.pegbar.assist.colouring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.Graphics2D;
import java.awt.Polygon;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.IntBinaryOperator;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.pegbar.assist.cleanup.CleanUp;
import org.pegbar.assist.colouring.cast.ArmRaise;
import org.pegbar.assist.colouring.cast.InventedDrawing;
import org.pegbar.assist.colouring.cast.InventedShot;
import org.pegbar.assist.region.Ground;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Point;
import org.pegbar.cel.Progress;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Size;
import org.pegbar.cel.Sketch;

class FlatRunTest {
    private static final int WHITE = -1;
    private static final int COAT = 0xff3060c0;
    private static final int SHADOW = 0xff203870;
    private static final int GRASS = 0xff30a040;
    private static final int SKIN = 0xffe8b98a;
    private static final int SLEEVE = 0xffc04040;

    /** A doll, so far to the right, with its arm raised so many degrees. */
    private static Raster doll(int x, double degrees, boolean painted) {
        Sketch sketch = new Sketch(320, 240, WHITE).pen(2, 0xff000000);
        Shape body = new Rectangle2D.Double(x + 70, 80, 60, 120);
        sketch.shape(body, painted ? COAT : WHITE);
        if (painted) {
            sketch.pen(0, SHADOW)
                    .shape(new Rectangle2D.Double(x + 70, 175, 60, 25), SHADOW)
                    .pen(2, 0xff000000)
                    .shape(body, 0);
        }
        sketch.disc(x + 100, 55, 28, painted ? SKIN : WHITE);
        AffineTransform raised = AffineTransform.getRotateInstance(Math.toRadians(-degrees), x + 120, 95);
        sketch.shape(
                raised.createTransformedShape(new RoundRectangle2D.Double(x + 110, 85, 20, 70, 16, 16)),
                painted ? SLEEVE : WHITE);
        sketch.shape(
                raised.createTransformedShape(new RoundRectangle2D.Double(x + 107, 150, 26, 26, 26, 26)),
                painted ? SKIN : WHITE);
        return sketch.raster();
    }

    private static long wrongPixels(Raster found, Raster wanted) {
        return IntStream.range(0, found.pixels().length)
                .filter(i -> Ground.difference(found.pixels()[i], wanted.pixels()[i]) > 32)
                .count();
    }

    private record Painted(Raster picture, List<Point> doubts) {}

    /** By the drawings' indexes. */
    private static Map<Integer, Painted> colour(
            List<Raster> lines, Map<Integer, Raster> keys, List<Raster> sheets, boolean whole) {
        FlatRun run = new FlatRun(
                lines.stream().map(FlatRun.LinePicture::of).toList(), keys, sheets, OptionalDouble.empty(), whole);
        Map<Integer, Painted> painted = new TreeMap<>();
        run.colour(
                Progress.UNWATCHED,
                decision -> painted.put(
                        decision.index(),
                        new Painted(run.picture(decision, whole).draw(), decision.doubts())));
        return painted;
    }

    private static Raster next(Raster lines, Raster painted, Raster next, boolean whole) {
        return colour(List.of(lines, next), Map.of(0, painted), List.of(), whole)
                .get(1)
                .picture();
    }

    @Test
    void paintFollowsPartsAsTheyMoveAndTurn() {
        List<Raster> lines = IntStream.rangeClosed(0, 4)
                .mapToObj(step -> doll(20 * step, 20 + 25 * step, false))
                .toList();
        Map<Integer, Painted> run = colour(lines, Map.of(0, doll(0, 20, true)), List.of(), true);
        assertThat(run).hasSize(4).allSatisfy((step, found) -> {
            assertThat(wrongPixels(found.picture(), doll(20 * step, 20 + 25 * step, true)))
                    .as("step %d", step)
                    .isLessThan(400);
            assertThat(found.picture().get(20 * step + 100, 190)).isEqualTo(SHADOW);
        });
    }

    @Test
    void shadesCanBeLeftOutAndSoCanTheInk() {
        Raster flats = next(doll(0, 40, false), doll(0, 40, true), doll(10, 40, false), false);
        assertThat(Arrays.stream(flats.pixels()).distinct()).containsExactlyInAnyOrder(WHITE, COAT, SKIN, SLEEVE);
    }

    private static Raster balls(int x, int y, int... paints) {
        Sketch sketch = new Sketch(400, 200, WHITE);
        for (int i = 0; i < paints.length; i++) {
            sketch.disc(x + 80 * i, y, 25, paints[i]);
        }
        return sketch.raster();
    }

    @Test
    void likeShapesKeepTheirOwnPaintsThoughTheyMoveFar() {
        Raster found = next(
                balls(50, 50, WHITE, WHITE, WHITE),
                balls(50, 50, COAT, SKIN, SLEEVE),
                balls(130, 80, WHITE, WHITE, WHITE),
                true);
        assertThat(List.of(found.get(130, 80), found.get(210, 80), found.get(290, 80)))
                .containsExactly(COAT, SKIN, SLEEVE);
    }

    /** A doll, joined from the second drawing on by a ball. */
    private static Raster dollAndBall(int step, boolean painted) {
        Raster picture = doll(2 * step, 20, painted);
        Raster ball = new Sketch(320, 240, 0)
                .disc(270, 60 + step, 34, painted ? GRASS : 0)
                .raster();
        Arrays.setAll(
                picture.pixels(),
                i -> step == 0 ? picture.pixels()[i] : Pixels.over(ball.pixels()[i], picture.pixels()[i]));
        return picture;
    }

    @Test
    void somethingNewStaysMarkedUntilItIsPaintedAndThenComesBackFromThere() {
        List<Raster> lines =
                IntStream.range(0, 7).mapToObj(step -> dollAndBall(step, false)).toList();
        assertThat(colour(lines, Map.of(0, dollAndBall(0, true)), List.of(), true)
                        .values())
                .hasSize(6)
                .allSatisfy(found -> assertThat(found.doubts())
                        .singleElement()
                        .matches(doubt -> doubt.distanceTo(new Point(270, 63)) < 34));
        assertThat(colour(lines, Map.of(0, dollAndBall(0, true), 6, dollAndBall(6, true)), List.of(), true)
                        .values())
                .hasSize(5)
                .allSatisfy(found -> {
                    assertThat(found.picture().get(270, 63)).isEqualTo(GRASS);
                    assertThat(found.doubts()).isEmpty();
                });
    }

    @Test
    void theDrawingToPaintIsInTheThickOfTheDoubts() {
        assertThat(NextToPaint.toPaint(new int[] {0, 5, 0, 0, 0, 3, 4, 3, 0})).hasValue(6);
        assertThat(NextToPaint.toPaint(new int[3])).isEmpty();
    }

    @Test
    void theDrawingToMendIsTheDoubtfulOneNearestToAFinishedOne() {
        assertThat(NextToPaint.toMend(new int[] {0, 0, 5, 9, 9, 3, 4, 1, 0}, new TreeSet<>(Set.of(0, 8))))
                .hasValue(7);
        assertThat(NextToPaint.toMend(new int[3], new TreeSet<>(Set.of(0)))).isEmpty();
    }

    @Test
    void aSleeveThatComesIntoViewTakesThePaintOfTheOtherOne() {
        List<InventedDrawing> shot = IntStream.range(0, ArmRaise.DRAWINGS)
                .mapToObj(index -> ArmRaise.drawing(2, index))
                .toList();
        Map<Integer, Painted> run = colour(
                shot.stream().map(InventedDrawing::lines).toList(),
                Map.of(0, shot.getFirst().painted()),
                List.of(),
                false);
        assertThat(IntStream.range(6, 11)
                        .mapToDouble(index -> rightShare(run.get(index).picture(), shot.get(index)))
                        .average()
                        .orElseThrow())
                .isGreaterThan(0.93);
    }

    @Test
    void twinPartsThatArePaintedDifferentlyStaySo() {
        BiFunction<Integer, Boolean, Raster> juggler = (step, painted) -> new Sketch(320, 240, WHITE)
                .disc(160, 120, 45, painted ? COAT : WHITE)
                .disc(90 - 2 * step, 60 + 14 * step, 20, painted ? SLEEVE : WHITE)
                .disc(230 + 2 * step, 186 - 14 * step, 20, painted ? GRASS : WHITE)
                .raster();
        assertThat(colour(
                        IntStream.range(0, 10)
                                .mapToObj(step -> juggler.apply(step, false))
                                .toList(),
                        Map.of(0, juggler.apply(0, true)),
                        List.of(),
                        true))
                .hasSize(9)
                .allSatisfy((step, found) -> assertThat(wrongPixels(found.picture(), juggler.apply(step, true)))
                        .isLessThan(100));
    }

    /** Of the figure's pixels between the lines. */
    private static double rightShare(Raster found, InventedDrawing drawing) {
        int[] wanted = drawing.painted().pixels();
        return IntStream.range(0, wanted.length)
                .filter(i -> drawing.lines().pixels()[i] == WHITE && wanted[i] != WHITE)
                .map(i -> Ground.difference(found.pixels()[i], wanted[i]) < 24 ? 1 : 0)
                .average()
                .orElseThrow();
    }

    @Test
    void inventedCharactersThatNothingWasTrainedOnAreMostlyColouredRight() {
        double right = 0;
        for (int seed = 500_000; seed < 500_004; seed++) {
            InventedDrawing first = new InventedShot(seed).drawing(0);
            InventedDrawing second = new InventedShot(seed).drawing(1);
            right += rightShare(next(first.lines(), first.painted(), second.lines(), true), second) / 4;
        }
        assertThat(right).isGreaterThan(0.85);
    }

    @Test
    void whereTwoPaintedDrawingsDisagreeEachRulesThoseNearIt() {
        List<Raster> lines = IntStream.range(0, 8)
                .mapToObj(step -> balls(50 + 9 * step, 80, WHITE))
                .toList();
        Map<Integer, Painted> run =
                colour(lines, Map.of(0, balls(50, 80, COAT), 7, balls(113, 80, SKIN)), List.of(), true);
        assertThat(IntStream.of(1, 2, 5, 6).map(step -> run.get(step).picture().get(50 + 9 * step, 80)))
                .containsExactly(COAT, COAT, SKIN, SKIN);
    }

    @Test
    void aBadDrawingDoesNotSpoilThoseBeyondIt() {
        Raster scrawl = new Sketch(320, 240, WHITE)
                .disc(90, 120, 60, WHITE)
                .line(30, 120, 150, 120)
                .raster();
        for (Raster bad : List.of(scrawl, new Sketch(320, 240, WHITE).raster())) {
            Map<Integer, Painted> run = colour(
                    List.of(doll(0, 40, false), doll(5, 50, false), bad, doll(10, 60, false)),
                    Map.of(0, doll(0, 40, true)),
                    List.of(),
                    true);
            assertThat(wrongPixels(run.get(3).picture(), doll(10, 60, true))).isLessThan(400);
        }
    }

    @Test
    void aModelSheetMayBeOfAnotherSizeFaceTheOtherWayAndHaveSwatches() {
        Raster sheet = new Sketch(700, 500, 0xffd0d0d0)
                .disc(620, 60, 14, GRASS)
                .disc(620, 110, 14, SLEEVE)
                .raster();
        Raster figure = doll(0, 70, true);
        Arrays.setAll(figure.pixels(), i -> Ground.WHITE.contrast(figure.pixels()[i]) < 40 ? 0 : figure.pixels()[i]);
        Graphics2D pen = sheet.pen();
        pen.drawImage(figure.image(), new AffineTransform(-1.8, 0, 0, 1.8, 560, 20), null);
        pen.dispose();
        Map<Integer, Painted> run =
                colour(List.of(doll(0, 50, false), doll(0, 80, false)), Map.of(), List.of(sheet), true);
        assertThat(run.values())
                .hasSize(2)
                .allSatisfy(found -> assertThat(List.of(
                                found.picture().get(90, 130),
                                found.picture().get(100, 55),
                                found.picture().get(300, 200)))
                        .containsExactly(COAT, SKIN, WHITE));
        assertThat(run.get(1).picture().get(155, 101)).isEqualTo(SLEEVE);
    }

    @Test
    void aModelSheetWithNoPaintIsRefused() {
        for (Raster sheet : List.of(doll(0, 20, false), new Raster(1, 1))) {
            assertThatThrownBy(() -> colour(List.of(doll(0, 50, false)), Map.of(), List.of(sheet), true))
                    .hasMessageContaining("no painted figure");
        }
    }

    /** A plank, moved and turned, filled with a pattern that is fixed to it. */
    private static Raster plank(int step, IntBinaryOperator pattern) {
        Affine place = Affine.turn(12 * step).then(Affine.shift(110 + 20 * step, 120));
        AffineTransform turned =
                new AffineTransform(place.xx(), place.yx(), place.xy(), place.yy(), place.dx(), place.dy());
        Shape outline = turned.createTransformedShape(
                new Polygon(new int[] {-70, 70, 50, -70}, new int[] {-35, -35, 35, 35}, 4));
        Raster picture =
                new Sketch(320, 240, WHITE).pen(2, 0xff000000).shape(outline, 0).raster();
        Arrays.setAll(picture.pixels(), i -> {
            Point at = new Point(i % 320 + 0.5, Math.floorDiv(i, 320) + 0.5);
            Point own = place.inverse().apply(at);
            return outline.contains(at.x(), at.y())
                    ? Pixels.over(Ground.WHITE.lift(picture.pixels()[i]), pattern.applyAsInt((int) (own.x() + 70), (int)
                            (own.y() + 35)))
                    : picture.pixels()[i];
        });
        return picture;
    }

    @Test
    void gradientsAndTexturesMoveAndTurnWithTheirArea() {
        IntBinaryOperator gradient = (x, _) -> Pixels.mix(SKIN, COAT, 256 * x / 141);
        IntBinaryOperator mottled =
                (x, y) -> Pixels.mix(SKIN, COAT, (int) (128 + 60 * Math.sin(x / 9.0) + 60 * Math.sin(y / 7.0)));
        List<Raster> lines = IntStream.range(0, 4)
                .mapToObj(step -> plank(step, (_, _) -> WHITE))
                .toList();
        for (IntBinaryOperator pattern : List.of(gradient, mottled)) {
            Map<Integer, Raster> key = Map.of(0, plank(0, pattern));
            assertThat(wrongPixels(colour(lines, key, List.of(), true).get(3).picture(), plank(3, pattern)))
                    .isLessThan(600);
            assertThat(wrongPixels(colour(lines, key, List.of(), false).get(3).picture(), plank(3, pattern)))
                    .isGreaterThan(2000);
        }
    }

    @Test
    void aRunLongerThanOneStretchIsColouredToItsEnds() {
        Supplier<Sketch> paper = () -> new Sketch(96, 64, WHITE);
        List<Raster> lines = IntStream.range(0, 200)
                .mapToObj(step -> paper.get()
                        .disc(25 + step / 20.0, 32, 18, WHITE)
                        .disc(72, 20 + step / 10.0, 9, WHITE)
                        .raster())
                .toList();
        Raster key = paper.get().disc(30, 32, 18, COAT).disc(72, 30, 9, SKIN).raster();
        assertThat(colour(lines, Map.of(100, key), List.of(), true))
                .hasSize(199)
                .allSatisfy((step, found) -> assertThat(List.of(
                                found.picture().get(30, 32), found.picture().get(72, 20 + step / 10)))
                        .containsExactly(COAT, SKIN));
    }

    @Property(seed = "1", tries = 12)
    void dustOnTheSheetsLeavesThePaintRight(@ForAll long seed, @ForAll @IntRange(min = 1, max = 200) int motes) {
        Random random = new Random(seed);
        List<Raster> sheets = List.of(doll(0, 20, false), doll(10, 30, false));
        sheets.forEach(
                sheet -> random.ints(motes, 0, sheet.pixels().length).forEach(i -> sheet.pixels()[i] = 0xff000000));
        Raster found = next(sheets.getFirst(), doll(0, 20, true), sheets.getLast(), false);
        assertThat(List.of(found.get(95, 150), found.get(110, 55))).containsExactly(COAT, SKIN);
    }

    @Test
    void picturesWithNothingToGoOnAreStillWritten() {
        for (Raster odd : List.of(
                new Raster(1, 1), new Sketch(3, 70, 0xff000000).raster(), new Sketch(70, 2, 0xff808080).raster())) {
            assertThat(next(odd, odd, odd, true).pixels()).isEqualTo(odd.pixels());
            assertThat(next(odd, odd, doll(0, 0, false), true).size()).isEqualTo(new Size(320, 240));
            assertThat(new CleanUp(true, 1).apply(odd).size()).isEqualTo(odd.size());
        }
    }

    @Test
    void aBlankDrawingStaysBlank() {
        Raster blank = new Sketch(320, 240, WHITE).raster();
        assertThat(wrongPixels(next(doll(0, 40, false), doll(0, 40, true), blank, true), blank))
                .isZero();
    }

    @Test
    void aPaintedDrawingOfAnotherSizeIsRefused() {
        assertThatThrownBy(() -> next(doll(0, 0, false), new Raster(32, 24), doll(0, 0, false), true))
                .hasMessage("the painted drawing is 32x24, but its lines are 320x240");
    }
}
