package org.pegbar.commands.area;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.pegbar.assist.region.Mask;
import org.pegbar.assist.region.Regions;
import org.pegbar.cel.Box;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Point;
import org.pegbar.cel.Progress;
import org.pegbar.cel.Raster;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Plane;
import org.pegbar.cel.tile.Swatches;
import org.pegbar.commands.RandomScenes;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.script.Script;
import org.pegbar.film.Project;
import org.pegbar.film.library.Inbetween;
import org.pegbar.film.render.Film;
import org.pegbar.film.vector.Strokes;
import org.pegbar.io.project.Store;

class AreaCommandsTest {
    private static final int RED = 0xffff0000;
    private static final int BLUE = 0xff0000ff;
    private static final String SQUARE = "layer ink\nrectangle ink 100,100 160,160 --width 0 --fill '#ff0000'\n";
    private static final String HEAD = "38,18 122,18 122,104 38,104";

    private final List<String> notices = new ArrayList<>();

    private Project run(String lines) throws IOException {
        return run(Project.EMPTY, "new --size 400x300\n" + lines);
    }

    private Project run(Project project, String lines) throws IOException {
        return Script.parse(lines, Path.of("test.peg"))
                .run(project, new Context(Store.HEAP, Progress.UNWATCHED, notices::add));
    }

    /** A figure on two layers that goes right by 45 pixels a drawing, with a head 60 wide on a neck. */
    private static String walk(int drawings) {
        StringBuilder script = new StringBuilder("layer colour\nlayer lines\n");
        for (int frame = 1; frame <= drawings; frame++) {
            int x = 45 * (frame - 1);
            String head = "%d,30 %d,90 --frame %d".formatted(x + 50, x + 110, frame);
            String body = "%d,120 %d,220 --frame %d".formatted(x + 45, x + 115, frame);
            script.append("""
                    new-drawing colour --frame %1$d
                    new-drawing lines --frame %1$d
                    ellipse colour %2$s --width 0 --fill '#ff0000'
                    rectangle colour %3$s --width 0 --fill '#ff0000'
                    ellipse lines %2$s --width 3
                    rectangle lines %3$s --width 3
                    line lines %4$d,88 %4$d,120 --width 3 --frame %1$d
                    line lines %5$d,88 %5$d,120 --width 3 --frame %1$d
                    line lines %4$d,50 %4$d,60 %5$d,72 --width 2 --frame %1$d
                    """.formatted(frame, head, body, x + 70, x + 90));
        }
        return script.toString();
    }

    private static Box boundsAbove(Plane plane, int row) {
        return Mask.of(plane.read(Box.of(0, 0, 400, row)), pixel -> Pixels.alpha(pixel) > 127)
                .bounds();
    }

    @Test
    void aFollowedHeadGrowsAboutItsOwnNeckOnEveryDrawingAndLayer() throws IOException {
        Project before = run(walk(6));
        Project after =
                run(before, "transform-area lines " + HEAD + " --layers colour --follow --joined --scale 1.2,1.2");

        for (int frame = 1; frame <= 6; frame++) {
            Box head = boundsAbove(after.cel("colour", frame).paint(), 100);
            assertThat(head.width()).isCloseTo(72, within(1));
            assertThat(head.centre().x()).isCloseTo(35.0 + 45 * frame, within(1.0));
            Plane lines = after.cel("lines", frame).ink();
            assertThat(boundsAbove(lines, 100).width()).isCloseTo(76, within(2));
            Box body = Box.of(0, 110, 400, 150);
            assertThat(lines.read(body).pixels())
                    .isEqualTo(before.cel("lines", frame).ink().read(body).pixels());
            Regions pieces =
                    new Regions(Mask.of(lines.read(Box.of(0, 0, 400, 300)), pixel -> Pixels.alpha(pixel) > 127));
            assertThat(pieces.count())
                    .as("the figure, and the mark on its face")
                    .isEqualTo(2);
        }
        assertThat(notices).isEmpty();
    }

    @Test
    void aDrawingWithoutThePartIsLeftAloneAndNamed() throws IOException {
        Project before = run(walk(4) + "erase-area lines 0,0 400,118 --layers colour --frame 3");
        Project after = run(
                before, "recolor-area lines " + HEAD + " --layers colour --follow --from '#ff0000' --color '#0000ff'");

        assertThat(notices).containsExactly("the part was not found on frame 3, so nothing was changed there");
        assertThat(after.cel("colour", 3)).isEqualTo(before.cel("colour", 3));
        assertThat(after.cel("colour", 4).paint().get(215, 45)).isEqualTo(BLUE);
        assertThat(after.cel("colour", 4).paint().get(215, 170)).isEqualTo(RED);
    }

    @Test
    void aPartThatHasATwinAsNearIsInDoubt() throws IOException {
        run("""
                layer ink
                ellipse ink 170,100 230,160
                new-drawing ink --frame 2
                ellipse ink 110,100 170,160 --frame 2
                ellipse ink 230,100 290,160 --frame 2
                erase-area ink 160,90 240,170 --follow
                """);
        assertThat(notices).singleElement().asString().contains("unsure", "frame 2");
    }

    @Test
    void aPlaceThatIsGivenOverrulesTheSearch() throws IOException {
        Project before = run(walk(3));
        Project after = run(before, "erase-area colour " + HEAD + " --follow --place 2:none 3:90,120,0,1.5");

        assertThat(after.cel("colour", 2)).isEqualTo(before.cel("colour", 2));
        assertThat(after.cel("colour", 3).paint().get(170, 60)).isEqualTo(RED);
        assertThat(after.cel("colour", 3).paint().get(170, 170)).isZero();
    }

    @Test
    void aDrawingThatShowsTwiceIsChangedOnceAndLiveInbetweensStayLive() throws IOException {
        Project after = run("""
                layer ink
                rectangle ink 100,100 160,160
                new-drawing ink --frame 5
                rectangle ink 140,100 200,160 --frame 5
                inbetween ink
                ending ink loop
                transform-area ink 0,0 400,300 --frames 1-15 --by 0,50
                """);
        assertThat(Stream.of(1, 3, 5)
                        .map(frame ->
                                after.cel("ink", frame).placedBounds().centre().y()))
                .allSatisfy(y -> assertThat(y).isCloseTo(180, within(1.5)));
        assertThat(after.artwork(after.scene().layer("ink")).on(3)).containsInstanceOf(Inbetween.class);
    }

    @Test
    void colourOnItsOwnLayerHidesTheLinesThatItIsMovedOver() throws IOException {
        Project after = run(walk(1) + "transform-area lines " + HEAD + " --layers colour --by 35,110");
        assertThat(after.cel("lines", 1).ink().get(115, 150)).isZero();
        assertThat(after.cel("lines", 1).ink().get(45, 150)).isNotZero();
    }

    @Test
    void aScanKeepsItsPaperAndThePartBringsNoneAlong() throws IOException {
        Raster scan = new Film(run(walk(1))).footage().picture(0).draw();
        Plane ink = run(
                        run("layer scan").draw("scan", 1, _ -> Cel.of(scan)),
                        "transform-area scan " + HEAD + " --by 0,110")
                .cel("scan", 1)
                .ink();

        assertThat(ink.get(80, 45)).isEqualTo(Colour.WHITE.pixel());
        assertThat(ink.get(52, 135)).as("the body, beside the head").isEqualTo(RED);
    }

    @Test
    void cornersGoWhereTheyAreTaken() throws IOException {
        Plane paint = run(SQUARE
                        + "distort-area ink 90,90 170,170 --corners 100,100 160,100:220,120 160,160:220,140 100,160")
                .cel("ink", 1)
                .paint();
        assertThat(boundsAbove(paint, 300)).isEqualTo(new Box(100, 100, 220, 160));
        assertThat(List.of(paint.get(215, 130), paint.get(215, 112))).containsExactly(RED, 0);
    }

    @Test
    void aWarpThatMovesNothingChangesNoPixel() throws IOException {
        Project before = run(walk(1) + "swatch skin --color '#e8b98a'\nfill lines 80,40 --color skin");
        assertThat(run(before, "warp-area lines 0,0 200,280 --pins 60,60 90,200")
                        .cel("lines", 1))
                .isEqualTo(before.cel("lines", 1));
    }

    @Test
    void aMeshBendsToItsPinsAndPaintKeepsItsSwatch() throws IOException {
        Plane paint = run("""
                layer ink
                swatch skin --color '#e8b98a'
                rectangle ink 50,140 350,160
                fill ink 99,150 --color skin
                warp-area ink 40,130 360,170 --pins 60,150 150,150 340,150:310,60
                """).cel("ink", 1).paint();
        assertThat(List.of(paint.get(100, 150), paint.get(310, 60))).allMatch(Swatches::isSwatch);
        assertThat(paint.get(330, 150)).isZero();
    }

    @Test
    void aPushMovesWhatIsUnderItAndNothingFurtherOff() throws IOException {
        Box pushed = boundsAbove(
                run(SQUARE + "push-area ink 0,0 400,300 --strokes 20@160,130/180,130")
                        .cel("ink", 1)
                        .paint(),
                300);
        assertThat(pushed).isEqualTo(new Box(100, 100, 180, 160));
    }

    @Test
    void strokesStayStrokesAndAreCutWhereTheEdgeCrossesThem() throws IOException {
        Project after =
                run("vector ink\nline ink 20,100 380,100 --width 4\ntransform-area ink 200,0 400,200 --by 0,50");
        assertThat(new Strokes(after, "ink", 1)
                        .drawn().lines().stream()
                                .map(line -> line.points().getLast().rounded(-1)))
                .containsExactly(new Point(200, 100), new Point(380, 150));
    }

    @Test
    void aFilledShapeThatTheEdgeCrossesKeepsItsColourAndItsStrokes() throws IOException {
        Project after = run("vector ink\nrectangle ink 100,100 200,200 --fill '#ff0000'\nerase-area ink 150,0 400,300");
        assertThat(new Strokes(after, "ink", 1).drawn().lines()).isNotEmpty();
        assertThat(List.of(
                        after.cel("ink", 1).paint().get(120, 150),
                        after.cel("ink", 1).paint().get(180, 150)))
                .containsExactly(RED, 0);
    }

    @Test
    void vectorMarksKeepInsideASelection() throws IOException {
        Project after = run(
                "vector ink\nline ink 0,100 400,100 --inside 100,0 300,200\nline ink 0,100 400,100 --erase --width 30 --inside 250,0 400,200");
        assertThat(new Strokes(after, "ink", 1)
                        .drawn().lines().getFirst().points().stream().map(point -> point.rounded(-1)))
                .containsExactly(new Point(100, 100), new Point(250, 100));
    }

    @Test
    void paintFollowsAStrokeThatIsMovedOrBent() throws IOException {
        Project ball = run(
                "vector ink\nellipse ink 100,100 200,200\nfill ink 150,150 --color '#ff0000'\nfill ink 5,5 --color '#0000ff'");
        Plane moved =
                run(ball, "move-stroke ink 200,150 --by 150,0").cel("ink", 1).paint();
        assertThat(IntStream.range(90, 245).map(x -> moved.get(x, 150))).containsOnly(BLUE);
        assertThat(moved.get(300, 150)).isEqualTo(RED);

        Plane out =
                run(ball, "reshape-stroke ink 200,150 --by 40,0").cel("ink", 1).paint();
        assertThat(IntStream.range(105, 237).map(x -> out.get(x, 150))).containsOnly(RED);
        Plane in =
                run(ball, "reshape-stroke ink 200,150 --by -30,0").cel("ink", 1).paint();
        assertThat(IntStream.range(173, 260).map(x -> in.get(x, 150))).containsOnly(BLUE);
    }

    @Test
    void whatCannotBeDoneIsRefusedInWords() {
        assertThatThrownBy(() -> run(SQUARE + "distort-area ink 0,0 9,9 --corners 0,0 9,9 9,0 0,9"))
                .hasMessageContaining("no dent");
        assertThatThrownBy(
                        () -> run(
                                SQUARE
                                        + "erase-area ink 300,0 390,90 --follow --frames 1-2\nnew-drawing ink --frame 2\nerase-area ink 300,0 390,90 --follow"))
                .hasMessageContaining("too few lines");
        assertThatThrownBy(() -> run(SQUARE + "layer top\nlock top\nerase-area ink 0,0 9,9 --layers top"))
                .hasMessageContaining("locked");
        assertThatThrownBy(() -> run(SQUARE + "transform-area ink 0,0 200,200 --joined --scale 9000,9000"))
                .hasMessageContaining("pixels");
    }

    @Test
    void inAnySceneAMoveOfNothingKeepsThePictureAndEveryOtherChangeCanBeDrawn() throws IOException {
        for (int seed = 0; seed < 25; seed++) {
            RandomScenes scene = new RandomScenes(seed);
            Raster before = new Film(scene.project()).footage().picture(2).draw();
            scene.attempt("transform-area <any> <corners> --frames 1-5 --joined");
            Raster after = new Film(scene.project()).footage().picture(2).draw();
            assertThat(IntStream.range(0, before.pixels().length)
                            .filter(i -> Pixels.difference(before.pixels()[i], after.pixels()[i]) > 48)
                            .count())
                    .as("pixels changed in %s", scene)
                    .isLessThan(30);
            Stream.of(
                            "transform-area <any> <corners> feather=2 --frames 1-5 --turn <digit>0 --by <step>",
                            "transform-area <it> <corners> --layers <other> --follow --joined --scale 1.<digit>,1.2",
                            "recolor-area <any> <corners> invert --frames 1-5 --color skin",
                            "push-area <it> 0,0 96,64 --strokes 20@<point>/<point>")
                    .forEach(scene::attempt);
            assertThat(new Film(scene.project()).footage().picture(4).draw().size())
                    .isEqualTo(before.size());
        }
    }

    @Test
    void aFollowedRecolouringTakesWholePatchesAndSparesThoseThatOnlyStrayIn() throws IOException {
        Plane paint = run(
                        run(walk(2)),
                        "recolor-area lines 38,45 122,123 --layers colour --follow --from '#ff0000' --color '#0000ff'")
                .cel("colour", 2)
                .paint();
        assertThat(List.of(paint.get(125, 35), paint.get(125, 121))).containsExactly(BLUE, RED);
    }
}
