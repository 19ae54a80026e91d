package org.pegbar.assist.inbetween;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.RoundRectangle2D;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pegbar.assist.inbetween.match.KeyMatcher;
import org.pegbar.assist.inbetween.web.Hint;
import org.pegbar.assist.region.Ground;
import org.pegbar.assist.region.Mask;
import org.pegbar.cel.Box;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Sketch;

class OverlappingPartsTest {
    private static final int BLACK = 0xff000000;
    private static final int BODY = 0xfff2b134;
    private static final int SLEEVE = 0xff88bbee;
    private static final int HAND = 0xffee8877;
    private static final Box SHEET = new Box(0, 0, 400, 420);
    private static final Point SHOULDER = new Point(200, 150);

    /** A body with a spot, and an arm that hangs so many degrees out from straight down, in front of it or behind. */
    private static Raster figure(double degrees, boolean armInFront) {
        Sketch sketch = new Sketch(SHEET.width(), SHEET.height(), -1).pen(3, BLACK);
        if (!armInFront) {
            arm(sketch, degrees);
        }
        sketch.shape(new RoundRectangle2D.Double(150, 110, 100, 190, 80, 80), BODY)
                .disc(200, 75, 45, -1)
                .disc(200, 235, 9, -1);
        if (armInFront) {
            arm(sketch, degrees);
        }
        return sketch.raster();
    }

    private static void arm(Sketch sketch, double degrees) {
        Point hand = SHOULDER.plus(Point.heading(90 + degrees).times(195));
        sketch.shape(
                        AffineTransform.getRotateInstance(Math.toRadians(degrees), SHOULDER.x(), SHOULDER.y())
                                .createTransformedShape(new RoundRectangle2D.Double(182, 132, 36, 205, 36, 36)),
                        SLEEVE)
                .disc(hand.x(), hand.y(), 24, HAND);
    }

    private static Tween tween(Raster first, Raster last, Hint... hints) {
        KeyDrawing from = KeyDrawing.of(first, Ground.WHITE, Point.ZERO).orElseThrow();
        KeyDrawing to = KeyDrawing.of(last, Ground.WHITE, Point.ZERO).orElseThrow();
        return new Tween(
                from, to, KeyMatcher.of(from, to).hinted(List.of(hints)).match());
    }

    private static Raster at(Tween tween, double share) {
        return tween.at(share, new TweenSteering(List.of(), Optional.empty(), List.of()))
                .planes()
                .on(Ground.WHITE, SHEET);
    }

    /** The ink of each picture that is over three pixels from the other's, as a share of the true picture's ink. */
    private static double misplaced(Raster picture, Raster truth) {
        Mask ink = Mask.of(picture, pixel -> Pixels.luma(pixel) < 90);
        Mask wanted = Mask.of(truth, pixel -> Pixels.luma(pixel) < 90);
        return (double) (ink.minus(wanted.grown().grown().grown()).count()
                        + wanted.minus(ink.grown().grown().grown()).count())
                / wanted.count();
    }

    @Test
    void anArmThatSwingsAcrossTheBodyHidesItAndUncoversIt() {
        Tween tween = tween(figure(-40, true), figure(40, true));
        for (double share : new double[] {0.25, 0.5, 0.75}) {
            assertThat(misplaced(at(tween, share), figure(-40 + 80 * share, true)))
                    .isLessThan(0.06);
        }
        assertThat(at(tween, 0.5).get(200, 235)).as("the sleeve over the spot").isEqualTo(SLEEVE);
        assertThat(at(tween, 0.5).get(235, 200))
                .as("the body where the arm was")
                .isEqualTo(BODY);
    }

    @Test
    void anArmThatSwingsBehindTheBodyStaysBehindIt() {
        Raster between = at(tween(figure(-60, false), figure(-10, false)), 0.5);
        Point hand = Mask.of(between, pixel -> pixel == HAND).bounds().centre();
        assertThat(hand.distanceTo(SHOULDER.plus(Point.heading(55).times(195)))).isLessThan(10);
        assertThat(Mask.of(between, pixel -> pixel == SLEEVE)
                        .cut(new Box(160, 140, 244, 270))
                        .count())
                .isZero();
    }

    @Test
    void openLineWorkOverlapsAsPartsToo() {
        Tween tween = tween(open(figure(-40, true)), open(figure(40, true)));
        Raster between = at(tween, 0.5);

        assertThat(Mask.of(between, pixel -> Pixels.luma(pixel) < 128)
                        .cut(new Box(188, 220, 212, 250))
                        .count())
                .as("the spot behind the arm")
                .isZero();
        assertThat(misplaced(between, figure(0, true))).isLessThan(0.2);
    }

    /** Only the lines, with the pen lifted every so often. */
    private static Raster open(Raster figure) {
        Raster lines = new Raster(figure.width(), figure.height());
        Arrays.setAll(lines.pixels(), at -> {
            boolean lifted = at / figure.width() % 65 < 8;
            return Pixels.luma(figure.pixels()[at]) < 90 && !lifted ? BLACK : -1;
        });
        return lines;
    }

    @ParameterizedTest
    @ValueSource(ints = {1, -1})
    void unpaintedLegsThatCrossKeepTheirOwnShins(int facing) {
        Tween tween = tween(walker(0, facing), walker(1, facing));

        assertThat(misplaced(at(tween, 0.5), walker(0.5, facing))).isLessThan(0.1);
    }

    /** A share of a step, in which the far leg swings forward past the near one. */
    private static Raster walker(double share, int facing) {
        Sketch sketch = new Sketch(SHEET.width(), SHEET.height(), -1).pen(2, BLACK);
        leg(sketch, facing * (-4 + 28 * share), facing * (-52 + 38 * share));
        limb(sketch, new Point(200, 80), new Point(200, 170), 30);
        sketch.disc(200, 40, 28, -1);
        leg(sketch, facing * (24 - 28 * share), facing * (-4 - 10 * share));
        return sketch.raster();
    }

    @Test
    void thighsSeenFromTheFrontKeepTheirSidesAsTheyChangePlacesInDepth() {
        Tween tween = tween(oncoming(-1), oncoming(1));

        Box thighs = new Box(160, 165, 240, 255);

        assertThat(misplaced(at(tween, 0.2).cut(thighs, -1), oncoming(-0.6).cut(thighs, -1)))
                .isLessThan(0.1);
    }

    /** The foot on one side, from -1 for the left to 1 for the right, is nearer and lower. */
    private static Raster oncoming(double side) {
        Sketch sketch = new Sketch(SHEET.width(), SHEET.height(), -1).pen(2, BLACK);
        limb(sketch, new Point(200, 80), new Point(200, 160), 36);
        sketch.disc(200, 40, 28, -1);
        for (double hand : new double[] {-Math.signum(side), Math.signum(side)}) {
            Point knee = new Point(200 + 14 * hand, 275);
            Point foot = knee.plus(new Point(0, 90 + 15 * side * hand));
            limb(sketch, new Point(knee.x(), 180), knee, 19);
            limb(sketch, knee, foot, 16);
            sketch.disc(foot.x(), foot.y(), 20, -1);
        }
        return sketch.raster();
    }

    /** The angles are in degrees forward from straight down. */
    private static void leg(Sketch sketch, double thigh, double shin) {
        Point hip = new Point(200, 180);
        Point knee = hip.plus(Point.heading(90 - thigh).times(100));
        Point foot = knee.plus(Point.heading(90 - shin).times(100));
        limb(sketch, hip, knee, 18);
        limb(sketch, knee, knee.towards(foot, 0.9), 14);
        sketch.disc(foot.x(), foot.y(), 18, -1);
    }

    private static void limb(Sketch sketch, Point from, Point to, double radiusPx) {
        Shape upright = new RoundRectangle2D.Double(
                -radiusPx, -radiusPx, from.distanceTo(to) + 2 * radiusPx, 2 * radiusPx, 2 * radiusPx, 2 * radiusPx);
        AffineTransform placing = AffineTransform.getTranslateInstance(from.x(), from.y());
        placing.rotate(to.x() - from.x(), to.y() - from.y());
        sketch.shape(placing.createTransformedShape(upright), -1);
    }

    @Test
    void aLimbThatOneKeyHidesSwingsOutFromBehindTheBodyInOnePiece() {
        Tween tween = tween(hiding(0), hiding(60));

        Point hand = Mask.of(at(tween, 0.5), pixel -> pixel == HAND).bounds().centre();

        assertThat(hand.distanceTo(SHOULDER)).as("the arm's length").isCloseTo(142, within(15.0));
        assertThat(hand.minus(SHOULDER).degrees()).isCloseTo(60, within(10.0));
    }

    /** A body, with an arm behind it that hangs so many degrees out. */
    private static Raster hiding(double degrees) {
        Sketch sketch = new Sketch(SHEET.width(), SHEET.height(), -1).pen(2, BLACK);
        Point elbow = SHOULDER.plus(Point.heading(90 - degrees).times(75));
        Point hand = SHOULDER.towards(elbow, 1.9);
        limb(sketch, SHOULDER, elbow, 15);
        limb(sketch, elbow, hand, 12);
        sketch.disc(hand.x(), hand.y(), 16, HAND);
        limb(sketch, new Point(200, 140), new Point(200, 300), 36);
        return sketch.disc(200, 75, 45, -1).disc(200, 235, 9, -1).raster();
    }

    @Test
    void aHintMovesAPartAsAWhole() {
        Point hand = SHOULDER.plus(Point.heading(50).times(195));
        Tween held = tween(figure(-40, true), figure(40, true), new Hint(hand, hand));
        Mask paint = Mask.of(at(held, 0.4), pixel -> pixel == HAND);
        assertThat(paint.get((int) hand.x(), (int) hand.y())).isTrue();
    }

    @Test
    void aKeyIsItsOwnInbetween() {
        Raster key = figure(25, true);
        assertThat(misplaced(at(tween(key, key), 0.5), key)).isZero();
    }
}
