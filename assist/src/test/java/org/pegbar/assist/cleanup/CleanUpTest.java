package org.pegbar.assist.cleanup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.geom.RoundRectangle2D;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pegbar.assist.region.Ground;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Sketch;
import org.pegbar.cel.tile.Plane;

class CleanUpTest {
    private static final CleanUp AS_INK = new CleanUp(true, 1);

    /** The drawing on cream paper, lit from one side, with grain. */
    private static Raster photographed(Raster drawing) {
        Random grain = new Random(1);
        Raster photo = drawing.copy();
        Arrays.setAll(photo.pixels(), i -> {
            int light = 245 - 110 * (i % photo.width()) / photo.width() + grain.nextInt(7);
            return Pixels.fade(Pixels.over(drawing.pixels()[i], 0xfff5ebd2), light) | 0xff000000;
        });
        return photo;
    }

    @Test
    void pencilInUnevenLightBecomesInkOnAClearCel() {
        Raster drawing = new Sketch(400, 300, 0)
                .pen(3, 0xff909090)
                .line(30, 150, 370, 150)
                .raster();
        Raster cel = AS_INK.apply(photographed(drawing));
        assertThat(List.of(cel.get(40, 150), cel.get(360, 150)))
                .allMatch(pixel -> Pixels.alpha(pixel) > 200 && (pixel & 0xffffff) == 0);
        assertThat(new Box(28, 147, 372, 153).contains(Plane.of(cel).bounds())).isTrue();
    }

    @Test
    void aWideAreaOfCrayonKeepsItsColour() {
        Raster cel = CleanUp.IN_COLOUR.apply(photographed(
                new Sketch(400, 300, 0).disc(200, 150, 90, 0xffd03030).raster()));
        assertThat(Ground.difference(Pixels.over(cel.get(200, 150), -1), 0xffd93038))
                .isLessThan(40);
    }

    @Test
    void flatColourStaysFlatRightUpToItsOutline() {
        for (int radius = 130; radius < 150; radius += 4) {
            Raster cel = CleanUp.IN_COLOUR.apply(new Sketch(1200, 400, -1)
                    .pen(4, 0xff000000)
                    .disc(590, 200, radius, 0xff28823c)
                    .raster());
            Point middle = new Point(590, 200);
            double inside = radius - 8;
            assertThat(IntStream.range(0, 90)
                            .mapToObj(
                                    step -> middle.plus(Point.heading(4 * step).times(inside)))
                            .map(place ->
                                    Ground.difference(cel.get((int) place.x(), (int) place.y()), cel.get(590, 200))))
                    .allMatch(difference -> difference < 6);
        }
    }

    private static int lumaOnWhite(Raster cel, int x, int y) {
        return Pixels.luma(Pixels.over(cel.get(x, y), -1));
    }

    @Test
    void aWideAreaOfGreyStaysGreyAndThePaperInsideItGoes() {
        for (int grey : List.of(0xff787878, 0xffa0a0a0, 0xffc8c8c8)) {
            Sketch drawing = new Sketch(400, 300, 0)
                    .pen(3, 0xff101010)
                    .disc(200, 150, 110, grey)
                    .disc(200, 110, 40, -1)
                    .line(150, 210, 250, 210);

            Raster cel = AS_INK.apply(photographed(drawing.raster()));

            assertThat(List.of(lumaOnWhite(cel, 130, 170), lumaOnWhite(cel, 270, 170)))
                    .allSatisfy(luma -> assertThat(luma).isCloseTo(Pixels.luma(grey), within(35)));
            assertThat(lumaOnWhite(cel, 200, 210)).isLessThan(40);
            assertThat(List.of(cel.get(200, 110), cel.get(30, 30), cel.get(370, 270)))
                    .containsOnly(0);
        }
    }

    @Test
    void aLargeBoxOfGreyBesideTheDrawingIsNotTakenForTheSheet() {
        Sketch drawing = new Sketch(400, 300, 0)
                .pen(1, 0xffb8b8b8)
                .shape(new RoundRectangle2D.Double(30, 35, 180, 230, 0, 0), 0xffb8b8b8)
                .pen(3, 0xff101010)
                .disc(305, 150, 55, -1);

        assertThat(lumaOnWhite(AS_INK.apply(photographed(drawing.raster())), 120, 150))
                .isCloseTo(0xb8, within(35));
    }

    @Test
    void aDarkPanelWithTheDrawingOnItStaysWholeAtAnyDepthOfGrey() {
        for (int level = 0x48; level <= 0x98; level += 0x10) {
            int grey = 0xff000000 | level * 0x010101;
            Sketch drawing = new Sketch(400, 300, 0)
                    .pen(1, grey)
                    .shape(new RoundRectangle2D.Double(60, 40, 280, 220, 0, 0), grey)
                    .pen(3, 0xff101010)
                    .line(100, 70, 300, 70);

            Raster cel = AS_INK.apply(photographed(drawing.raster()));

            assertThat(IntStream.range(8, 33).map(x -> lumaOnWhite(cel, 10 * x, 150)))
                    .as("grey %x", level)
                    .allMatch(luma -> luma < 185);
        }
    }

    @Test
    void greyThatRunsOffTheSheetIsAShadowUnlessItIsOutlined() {
        Sketch outlined = new Sketch(400, 300, 0).pen(3, 0xff101010).disc(200, 280, 110, 0xffa0a0a0);
        Sketch shadow = new Sketch(400, 300, 0).pen(1, 0xffa0a0a0).disc(200, 280, 110, 0xffa0a0a0);

        assertThat(lumaOnWhite(AS_INK.apply(photographed(outlined.raster())), 200, 250))
                .isLessThan(195);
        assertThat(AS_INK.apply(photographed(shadow.raster())).get(200, 250)).isZero();
    }

    @Test
    void aShadowGoesThoughItFallsAcrossADenseDrawing() {
        Sketch drawing = new Sketch(400, 300, 0)
                .pen(1, 0xffa0a0a0)
                .disc(200, 280, 150, 0xffa0a0a0)
                .pen(2, 0xff101010);
        IntStream.range(0, 28).forEach(line -> drawing.line(14 * line, 0, 14 * line, 300));

        assertThat(AS_INK.apply(photographed(drawing.raster())).get(203, 220)).isZero();
    }

    @Test
    void aDullSheetOnAWhiteTableIsStillPaper() {
        Sketch photo = new Sketch(400, 300, -1)
                .pen(1, 0xffc8c8c8)
                .shape(new RoundRectangle2D.Double(60, 40, 280, 220, 0, 0), 0xffc8c8c8);

        assertThat(AS_INK.apply(photo.pen(3, 0xff101010)
                                .line(100, 100, 300, 100)
                                .raster())
                        .get(200, 180))
                .isZero();
    }

    private static Raster panel(int paper, int grey, int top) {
        return new Sketch(400, 300, paper)
                .pen(1, grey)
                .shape(new RoundRectangle2D.Double(60, top, 280, 220, 0, 0), grey)
                .pen(3, 0xff101010)
                .line(100, 160, 300, 160)
                .raster();
    }

    private static ScanStack.Cleaned cleaned(Raster photo, Optional<Doubtful> grey) {
        return new ScanStack(new CleanUp(true, 1, new Judgement(grey, Optional.empty())), false).next(photo);
    }

    @ParameterizedTest
    @ValueSource(ints = {40, 120})
    void aPaleBoxOnEvenPaperIsKeptEvenIfItRunsOffTheSheet(int top) {
        Raster scan = panel(-1, 0xffc8c8c8, top);
        ScanStack.Cleaned judged = cleaned(scan, Optional.empty());
        assertThat(judged.guesses().grey()).contains(Doubtful.KEEP);
        assertThat(List.of(lumaOnWhite(judged.marks(), 200, 230), lumaOnWhite(judged.marks(), 62, 230)))
                .allSatisfy(luma -> assertThat(luma).isCloseTo(0xc8, within(35)));
        assertThat(cleaned(scan, Optional.of(Doubtful.REMOVE)).marks().get(200, 230))
                .isZero();
    }

    @ParameterizedTest
    @ValueSource(ints = {40, 120})
    void inUnevenLightItIsRemovedWithAWordUnlessItIsAskedFor(int top) {
        Raster photo = photographed(panel(0, 0xffc8c8c8, top));
        ScanStack.Cleaned judged = cleaned(photo, Optional.empty());
        assertThat(judged.guesses().grey()).contains(Doubtful.REMOVE);
        assertThat(judged.marks().get(200, 230)).isZero();
        ScanStack.Cleaned kept = cleaned(photo, Optional.of(Doubtful.KEEP));
        assertThat(kept.guesses().grey()).isEmpty();
        assertThat(lumaOnWhite(kept.marks(), 200, 230)).isCloseTo(0xc8, within(35));
        assertThat(kept.marks().get(20, 20)).isZero();
    }

    private static Sketch paleDisc(int paper, int grey, int y) {
        return new Sketch(400, 300, paper)
                .pen(1, grey)
                .disc(200, y, 80, grey)
                .pen(3, 0xff101010)
                .line(20, 30, 380, 30);
    }

    @ParameterizedTest
    @CsvSource({"232, 170", "232, 260", "240, 170", "246, 170", "246, 260"})
    void aVeryPaleGreyWithASharpEdgeIsKeptWithAWord(int level, int y) {
        Raster scan = paleDisc(-1, 0xff000000 | level * 0x010101, y).raster();
        ScanStack.Cleaned judged = cleaned(scan, Optional.empty());

        assertThat(judged.guesses().grey()).contains(Doubtful.KEEP);
        assertThat(List.of(lumaOnWhite(judged.marks(), 200, y), lumaOnWhite(judged.marks(), 123, y)))
                .allSatisfy(luma -> assertThat(luma).isCloseTo(level, within(3)));
        assertThat(judged.marks().get(116, y)).isZero();
        assertThat(cleaned(scan, Optional.of(Doubtful.REMOVE)).marks().get(200, y))
                .isZero();
    }

    @Test
    void keepingAVeryPaleGreyLeavesThePencilAsStrongAsItWas() {
        Raster scan = paleDisc(-1, 0xffe8e8e8, 170)
                .pen(3, 0xff909090)
                .line(20, 50, 380, 50)
                .raster();

        assertThat(cleaned(scan, Optional.of(Doubtful.KEEP)).marks().get(200, 50))
                .isEqualTo(cleaned(scan, Optional.of(Doubtful.REMOVE)).marks().get(200, 50));
    }

    @Test
    void inUnevenLightAVeryPaleGreyIsRemovedWithAWord() {
        Raster photo = photographed(paleDisc(0, 0xffe9dfc7, 170).raster());

        assertThat(cleaned(photo, Optional.empty()).guesses().grey()).contains(Doubtful.REMOVE);
        assertThat(cleaned(photo, Optional.of(Doubtful.KEEP)).marks().get(200, 170))
                .isNotZero();
    }

    @Test
    void aFaintShadowWithASoftEdgeGoesWithoutAWord() {
        Raster scan = new Raster(400, 300);
        Arrays.setAll(
                scan.pixels(),
                at -> 0xff000000
                        | 0x010101
                                * Math.clamp(
                                        Math.round(200
                                                + new Point(at % 400, Math.floorDiv(at, 400))
                                                                .distanceTo(new Point(200, 150))
                                                        / 2),
                                        235,
                                        255));
        ScanStack.Cleaned judged = cleaned(scan, Optional.empty());

        assertThat(judged.guesses().grey()).isEmpty();
        assertThat(judged.marks().get(200, 150)).isZero();
    }

    @Test
    void aSheetThatIsALittleDullerThanTheLidIsStillPaper() {
        assertThat(cleaned(panel(-1, 0xfff0f0f0, 40), Optional.empty()).marks().get(200, 230))
                .isZero();
    }

    /** A tree that stands on a ground which runs off the sheet. */
    private static Raster landscape(int paper, int ground) {
        return new Sketch(400, 300, paper)
                .pen(1, ground)
                .shape(new RoundRectangle2D.Double(-5, 230, 410, 80, 0, 0), ground)
                .disc(200, 190, 50, ground)
                .raster();
    }

    private static ScanStack.Cleaned inColour(Raster photo, Optional<Doubtful> corners) {
        return new ScanStack(new CleanUp(false, 1, new Judgement(Optional.empty(), corners)), false).next(photo);
    }

    @Test
    void aGroundThatIsColouredToTheCornersOfAScanIsKept() {
        ScanStack.Cleaned scan = inColour(landscape(-1, 0xff30a040), Optional.empty());
        assertThat(scan.guesses().corners()).contains(Doubtful.KEEP);
        assertThat(List.of(scan.marks().get(2, 297), scan.marks().get(200, 170)))
                .allMatch(pixel -> Ground.difference(Pixels.over(pixel, -1), 0xff30a040) < 40);
        assertThat(scan.marks().get(40, 100)).isZero();
    }

    @Test
    void whatCouldBeTheTableOrTheLidIsRemovedWithAWordUnlessItIsAskedFor() {
        for (Raster photo : List.of(photographed(landscape(0, 0xff30a040)), landscape(-1, 0xff101010))) {
            ScanStack.Cleaned judged = inColour(photo, Optional.empty());
            assertThat(judged.guesses().corners()).contains(Doubtful.REMOVE);
            assertThat(judged.marks().get(100, 270)).isZero();
            ScanStack.Cleaned kept = inColour(photo, Optional.of(Doubtful.KEEP));
            assertThat(kept.guesses()).isEqualTo(new Judgement(Optional.empty(), Optional.empty()));
            assertThat(Pixels.alpha(kept.marks().get(100, 270))).isGreaterThan(180);
            assertThat(kept.marks().get(40, 100)).isZero();
        }
    }

    @Test
    void aDarkStripAlongMostOfASideIsTheTableThoughItMissesTheCorners() {
        Raster drawing = new Sketch(400, 300, 0)
                .shape(new RoundRectangle2D.Double(20, -5, 360, 20, 0, 0), 0xff747474)
                .line(100, 150, 300, 150)
                .raster();
        ScanStack.Cleaned judged = inColour(photographed(drawing), Optional.empty());
        assertThat(judged.guesses().corners()).contains(Doubtful.REMOVE);
        assertThat(new Box(95, 145, 305, 155).contains(Plane.of(judged.marks()).bounds()))
                .isTrue();
        assertThat(judged.marks().get(200, 150)).isNotZero();
    }

    @Test
    void aCreamSheetUnderAScannersWhiteLidIsStillPaper() {
        assertThat(cleaned(panel(-1, 0xffe0d8c0, 40), Optional.empty()).marks().get(200, 230))
                .isZero();
    }

    @Test
    void unevenLightAloneIsNoCauseForDoubt() {
        Raster drawing = new Sketch(400, 300, 0)
                .pen(3, 0xff101010)
                .disc(200, 150, 90, 0xffa0a0a0)
                .raster();
        assertThat(cleaned(photographed(drawing), Optional.empty()).guesses().grey())
                .isEmpty();
    }

    @Test
    void sheetsAreRegisteredByTheirPegHoles() {
        Affine slip = Affine.turn(2.5).about(new Point(300, 200)).then(Affine.shift(9, -6));
        PegHoles first = PegHoles.find(sheet(Affine.IDENTITY)).orElseThrow();
        Raster slipped = sheet(slip);
        PegHoles second = PegHoles.find(slipped).orElseThrow();
        Point far = new Point(500, 60);
        assertThat(second.onto(first).apply(slip.apply(far)).distanceTo(far)).isLessThan(0.6);
        second.erase(slipped);
        assertThat(Plane.of(slipped).bounds().bottom()).isLessThan(320);
        assertThat(PegHoles.find(slipped)).isEmpty();
    }

    private static Raster sheet(Affine slip) {
        java.awt.geom.AffineTransform move =
                new java.awt.geom.AffineTransform(slip.xx(), slip.yx(), slip.xy(), slip.yy(), slip.dx(), slip.dy());
        Sketch sheet =
                new Sketch(600, 480, 0).pen(2, 0xff101010).disc(300, 200, 90, 0).disc(280, 180, 7, 0xff000000);
        for (double[] hole : new double[][] {{110, 30, 8}, {300, 12, 12}, {490, 30, 8}}) {
            sheet.shape(
                    move.createTransformedShape(new RoundRectangle2D.Double(
                            hole[0] - hole[1] / 2, 440 - hole[2] / 2, hole[1], hole[2], hole[2], hole[2])),
                    0xff101010);
        }
        return AS_INK.apply(photographed(sheet.raster()));
    }
}
