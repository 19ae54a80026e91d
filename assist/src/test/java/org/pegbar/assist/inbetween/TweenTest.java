package org.pegbar.assist.inbetween;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleBinaryOperator;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.pegbar.assist.inbetween.match.KeyMatcher;
import org.pegbar.assist.inbetween.paths.Match;
import org.pegbar.assist.inbetween.web.Hint;
import org.pegbar.assist.region.Ground;
import org.pegbar.assist.region.Mask;
import org.pegbar.assist.region.Regions;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Sketch;

class TweenTest {
    private static final int BLACK = 0xff000000;
    private static final int RED = 0xffcc3322;
    private static final Box SHEET = new Box(0, 0, 400, 400);
    private static final Point SHOULDER = new Point(160, 200);
    private static final double ARM_PX = 170;

    /** A body, and an arm with a red hand, so many degrees below the level. */
    private static Sketch figure(double degrees) {
        Affine swing = Affine.turn(degrees).then(Affine.shift(SHOULDER));
        double[] arm = Stream.of(
                        new Point(-25, -12), new Point(ARM_PX - 18, -9), new Point(ARM_PX - 18, 9), new Point(-25, 12))
                .map(swing::apply)
                .flatMapToDouble(point -> Arrays.stream(new double[] {point.x(), point.y()}))
                .toArray();
        Point hand = swing.apply(new Point(ARM_PX, 0));
        return paper().line(arm)
                .shape(new Rectangle2D.Double(70, 160, 90, 190), -1)
                .disc(115, 115, 42, -1)
                .disc(hand.x(), hand.y(), 20, RED);
    }

    private static Sketch paper() {
        return new Sketch(400, 400, -1).pen(3, BLACK);
    }

    private static Tween tween(Sketch first, Sketch last, Hint... hints) {
        return new Tween(
                key(first),
                key(last),
                KeyMatcher.of(key(first), key(last)).hinted(List.of(hints)).match());
    }

    private static KeyMatcher matcher(Sketch first, Sketch last) {
        return KeyMatcher.of(key(first), key(last));
    }

    private static KeyDrawing key(Sketch sketch) {
        return KeyDrawing.of(sketch.raster(), Ground.WHITE, Point.ZERO).orElseThrow();
    }

    private static Raster at(Tween tween, double share, Point... arc) {
        return tween.at(share, new TweenSteering(List.of(arc), Optional.empty(), List.of()))
                .planes()
                .on(Ground.WHITE, SHEET);
    }

    private static Point middleOf(Raster picture, int colour) {
        return Mask.of(picture, pixel -> pixel == colour).bounds().centre();
    }

    private static Mask ink(Raster picture) {
        return Mask.of(picture, pixel -> Pixels.luma(pixel) < 60);
    }

    @Test
    void anArmSwungThroughARightAngleKeepsItsLengthAndItsPaint() {
        Point arm = middleOf(at(tween(figure(45), figure(-45)), 0.5), RED).minus(SHOULDER);
        assertThat(arm.length()).isCloseTo(ARM_PX, within(0.03 * ARM_PX));
        assertThat(arm.degrees()).isCloseTo(0, within(4.0));
    }

    @Test
    void joinsStayJoinedAndInkStaysBlack() {
        Tween tween = tween(figure(30), figure(-20));
        for (double share : new double[] {0.25, 0.5, 0.75}) {
            Raster between = at(tween, share);
            Regions areas = new Regions(ink(between).inverse());
            Point onArm = SHOULDER.plus(Point.heading(30 - 50 * share).times(90));
            assertThat(areas.touchesEdge(areas.at((int) onArm.x(), (int) onArm.y())))
                    .isFalse();
            assertThat((double) ink(between).count() / ink(figure(30).raster()).count())
                    .isBetween(0.85, 1.15);
        }
    }

    @Test
    void aLineThatOneKeyLacksGrowsFromWhereItJoins() {
        Tween tween = tween(figure(0), figure(0).line(70, 250, 15, 250));
        int[] reaches = Stream.of(0.2, 0.5, 0.8)
                .mapToInt(share ->
                        ink(at(tween, share)).cut(new Box(0, 240, 66, 260)).count())
                .toArray();
        assertThat(reaches).isSorted().doesNotHaveDuplicates();
        assertThat(new Regions(ink(at(tween, 0.5)).cut(new Box(0, 230, 90, 270))).count())
                .isEqualTo(1);
    }

    @Test
    void aHintSendsAPartWhereTheAnimatorSays() {
        Sketch first = paper().disc(100, 100, 30, RED).disc(300, 200, 30, -1);
        Sketch last = paper().disc(100, 200, 30, -1).disc(300, 100, 30, RED);
        Tween hinted = tween(
                first,
                last,
                new Hint(new Point(100, 70), new Point(300, 70)),
                new Hint(new Point(300, 170), new Point(100, 170)));
        assertThat(middleOf(at(hinted, 0.4), RED).distanceTo(new Point(180, 100)))
                .isLessThan(10);
    }

    @Test
    void anArcIsFollowedWhicheverWayItWasDrawn() {
        Tween tween = tween(paper().disc(60, 300, 25, RED), paper().disc(340, 300, 25, RED));
        Point top = new Point(200, 100);
        assertThat(middleOf(at(tween, 0.5), RED).distanceTo(new Point(200, 300)))
                .isLessThan(3);
        assertThat(middleOf(at(tween, 0.5, new Point(60, 300), top, new Point(340, 300)), RED)
                        .distanceTo(top))
                .isLessThan(3);
        assertThat(middleOf(at(tween, 0.25, new Point(340, 300), top, new Point(60, 300)), RED)
                        .distanceTo(new Point(130, 200)))
                .isLessThan(3);
    }

    @Test
    void aShapeThatGrowsOrChangesStillHasInbetweens() {
        Tween growing = tween(paper().disc(200, 200, 40, RED), paper().disc(200, 200, 120, RED));
        assertThat(matcher(paper().disc(200, 200, 40, RED), paper().disc(200, 200, 120, RED))
                        .convincing())
                .isTrue();
        assertThat(Mask.of(at(growing, 0.5), pixel -> pixel == RED).bounds().width())
                .isBetween(148, 166);
        assertThat(matcher(
                                paper().disc(100, 100, 60, -1),
                                paper().shape(new Rectangle2D.Double(200, 200, 120, 120), -1))
                        .convincing())
                .isTrue();
    }

    @Test
    void aSquashedBallStaysAnEllipse() {
        Tween tween = tween(
                paper().shape(new Ellipse2D.Double(160, 135, 80, 130), RED),
                paper().shape(new Ellipse2D.Double(110, 170, 180, 60), RED));
        Mask ink = ink(at(tween, 0.5));
        assertThat(ink.count()).isGreaterThan(700);
        assertThat(ink.where((x, y) -> Math.abs(Math.hypot((x - 199.5) / 65, (y - 199.5) / 47.5) - 1) > 0.08)
                        .count())
                .isZero();
    }

    @Test
    void aMouthOpensAsOneLoop() {
        Tween tween = tween(
                paper().shape(new Ellipse2D.Double(20, 90, 210, 210), -1)
                        .shape(new Ellipse2D.Double(93, 216, 63, 31), -1),
                paper().shape(new Ellipse2D.Double(200, 40, 178, 303), -1)
                        .shape(new Ellipse2D.Double(263, 197, 63, 105), -1));
        for (double share : new double[] {0.3, 0.7}) {
            assertThat(new Regions(ink(at(tween, share)).inverse()).count()).isEqualTo(3);
        }
    }

    @Test
    void aYawnGrowsWithinAFaceThatStaysStill() {
        Function<Ellipse2D, Sketch> face = mouth -> paper().disc(200, 200, 180, -1)
                .disc(135, 120, 16, -1)
                .disc(265, 120, 16, -1)
                .shape(mouth, RED);
        Tween tween = tween(
                face.apply(new Ellipse2D.Double(165, 240, 70, 53)),
                face.apply(new Ellipse2D.Double(138, 190, 124, 160)));
        for (double share : new double[] {0.3, 0.7}) {
            Raster between = at(tween, share);
            assertThat(new Regions(ink(between).inverse()).count()).isEqualTo(5);
            assertThat((double) Mask.of(between, pixel -> pixel == RED).bounds().height())
                    .isCloseTo(50 + share * 107, within(8.0));
        }
    }

    @Test
    void aSmallDarkMouthOpensWholeThoughATongueComesIntoView() {
        int skin = 0xffffe9a3;
        int throat = 0xff7a2e4a;
        Supplier<Sketch> face = () -> paper().pen(6, 0xff2b2440)
                .disc(200, 200, 180, skin)
                .line(110, 110, 170, 100)
                .line(230, 100, 290, 110);
        Tween tween = tween(
                face.get().shape(new Ellipse2D.Double(180, 260, 41, 49), throat),
                face.get()
                        .shape(new Ellipse2D.Double(150, 170, 100, 154), throat)
                        .shape(new Ellipse2D.Double(165, 276, 70, 46), 0xfff27a8a));
        for (double share : new double[] {0.2, 0.35, 0.45, 0.55}) {
            Mask mouth =
                    Mask.of(at(tween, share), pixel -> Pixels.luma(pixel) < 190).cut(new Box(120, 150, 280, 345));
            assertThat(List.of(new Regions(mouth).count(), new Regions(mouth.inverse()).count()))
                    .as("pieces of mouth and of skin at %s", share)
                    .containsExactly(1, 1);
        }
    }

    @Test
    void aSmallRingIsMatchedLikeALargeOne() {
        assertThat(matcher(paper().disc(14, 14, 10, -1), paper().shape(new Ellipse2D.Double(20, 14, 24, 26), -1))
                        .convincing())
                .isTrue();
    }

    @Test
    void keysWithNothingInCommonAreNotConvincing() {
        Sketch hatching = paper();
        IntStream.range(0, 12).forEach(line -> hatching.line(20 + 25 * line, 30, 60 + 25 * line, 370));
        assertThat(matcher(figure(0), hatching).convincing()).isFalse();
        assertThat(matcher(figure(40), figure(-40)).convincing()).isTrue();
    }

    /** A face that is turned so many degrees to the right. */
    private static Sketch face(double degrees) {
        DoubleBinaryOperator across = (longitude, latitude) ->
                200 + 140 * Math.sin(Math.toRadians(longitude + degrees)) * Math.cos(Math.toRadians(latitude));
        Sketch face = paper().disc(200, 200, 140, -1);
        for (int side : new int[] {-22, 22}) {
            double left = across.applyAsDouble(side - 7, 0);
            face.shape(
                            new Ellipse2D.Double(left, 180, across.applyAsDouble(side + 7, 0) - left, 34),
                            side < 0 ? RED : -1)
                    .line(across.applyAsDouble(side - 9, 17), 158, across.applyAsDouble(side + 9, 17), 158);
        }
        return face.line(across.applyAsDouble(0, 5), 212, across.applyAsDouble(0, 18), 245)
                .line(
                        across.applyAsDouble(-20, 32),
                        272,
                        across.applyAsDouble(0, 35),
                        282,
                        across.applyAsDouble(20, 32),
                        272);
    }

    @Test
    void theFeaturesOfATurningHeadSlideAcrossItTogether() {
        Mask between = ink(at(tween(face(-22), face(22)), 0.5));
        Mask truth = ink(face(0).raster());
        UnaryOperator<Mask> near = mask -> mask.grown().grown().grown().grown().grown();

        assertThat(between.minus(near.apply(truth)).count()
                        + truth.minus(near.apply(between)).count())
                .isLessThan(truth.count() / 50);
    }

    @Test
    void paintTellsLikeThingsApartWhenTheyCross() {
        int blue = 0xff3344cc;
        Tween tween = tween(
                paper().disc(100, 150, 30, RED).disc(280, 230, 30, blue),
                paper().disc(100, 230, 30, blue).disc(280, 150, 30, RED));

        assertThat(middleOf(at(tween, 0.4), RED).distanceTo(new Point(172, 150)))
                .isLessThan(10);
    }

    @Test
    void linesThatDifferBetweenTheKeysDoNotPopHalfway() {
        KeyDrawing first =
                key(paper().line(40, 100, 190, 100, 200, 112, 210, 100, 360, 100, 360, 300, 40, 300, 40, 100));
        KeyDrawing last = key(paper().line(40, 120, 360, 120, 360, 320, 110, 320, 100, 308, 90, 320, 40, 320, 40, 120));
        ToIntFunction<Match> popped = match -> {
            Tween tween = new Tween(first, last, match);
            Mask one = Mask.of(at(tween, 0.499), pixel -> Pixels.luma(pixel) < 200);
            Mask next = Mask.of(at(tween, 0.501), pixel -> Pixels.luma(pixel) < 200);
            return one.minus(next.grown().grown()).count()
                    + next.minus(one.grown().grown()).count();
        };

        int allAtOnce = popped.applyAsInt(
                KeyMatcher.asFirstReleased(first, last, List.of()).orElseThrow());
        assertThat(popped.applyAsInt(KeyMatcher.of(first, last).match())).isLessThan(allAtOnce / 3);
    }

    @Test
    void aThinPenBecomesAThickOneOnTheWay() {
        Tween tween = tween(
                paper().pen(2, BLACK).disc(150, 200, 80, -1),
                paper().pen(8, BLACK).disc(250, 200, 80, -1));

        double[] widths = Stream.of(0.25, 0.49, 0.51, 0.75)
                .mapToDouble(share -> Arrays.stream(at(tween, share).pixels())
                                .map(pixel -> 255 - Pixels.luma(pixel))
                                .sum()
                        / (255 * 160 * Math.PI))
                .toArray();
        assertThat(widths).containsExactly(new double[] {3.5, 5, 5, 6.5}, within(0.5));
    }

    @Test
    void aPlaceThatFindsNoAnswerIsDoubtfulUntilItIsHinted() {
        Sketch tangle = figure(0).line(200, 330, 260, 290, 215, 285, 255, 335, 235, 275, 200, 330);
        KeyMatcher matcher = matcher(tangle, figure(-30));
        List<Hint> doubts = matcher.match().doubts();

        assertThat(matcher(figure(0), figure(-30)).match().doubts()).isEmpty();
        assertThat(doubts).isNotEmpty().allMatch(doubt -> doubt.from().distanceTo(new Point(230, 305)) < 50);
        assertThat(matcher.hinted(doubts).match().doubts()).hasSizeLessThan(doubts.size());
    }

    @Test
    void aSmallMarkThatBecomesQuiteAnotherShapeIsDoubtful() {
        Supplier<Sketch> head = () ->
                new Sketch(700, 700, -1).pen(6, BLACK).disc(350, 350, 280, -1).line(290, 480, 350, 500, 410, 480);
        Function<Point, Sketch> open = eye -> head.get()
                .line(
                        eye.x() - 35,
                        eye.y(),
                        eye.x() - 18,
                        eye.y() - 16,
                        eye.x() + 18,
                        eye.y() - 16,
                        eye.x() + 35,
                        eye.y())
                .shape(new Ellipse2D.Double(eye.x() - 18, eye.y() - 16, 36, 44), BLACK);
        Point eye = new Point(280, 300);
        KeyMatcher screwingUp = matcher(open.apply(eye), head.get().line(248, 284, 312, 300, 254, 316));
        List<Hint> doubts = screwingUp.match().doubts();

        assertThat(doubts).singleElement().matches(doubt -> doubt.from().distanceTo(eye) < 45);
        assertThat(screwingUp.hinted(doubts).match().doubts()).isEmpty();
        assertThat(matcher(open.apply(eye), open.apply(new Point(300, 310)))
                        .match()
                        .doubts())
                .isEmpty();
        assertThat(matcher(face(-22), face(22)).match().doubts()).isEmpty();
    }

    @Test
    void barePaperIsNoKeyButADotIs() {
        assertThat(KeyDrawing.of(paper().raster(), Ground.WHITE, Point.ZERO)).isEmpty();
        Tween dot = tween(paper().disc(50, 50, 1, BLACK), paper().disc(150, 50, 1, BLACK));
        assertThat(ink(at(dot, 0.5)).bounds().centre().distanceTo(new Point(100, 50)))
                .isLessThan(2);
    }
}
