package org.pegbar.commands.inbetween;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.pegbar.commands.Scripted.frame;
import static org.pegbar.commands.Scripted.run;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pegbar.assist.region.Mask;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.tile.Cel;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.declare.Task;
import org.pegbar.film.Project;
import org.pegbar.film.library.Drawing;
import org.pegbar.film.vector.Strokes;
import org.pegbar.io.read.Pictures;
import org.pegbar.io.write.Png;
import org.pegbar.timing.Frames;
import org.pegbar.timing.chart.Spacing;

class LiveInbetweensTest {
    private static final String KEYS = """
            new --size 300x200
            layer ball
            ellipse ball 20,120 60,160 --width 3
            new-drawing ball --frame 5
            ellipse ball 220,120 260,160 --width 3 --frame 5
            """;
    private static final Project EVEN = run(KEYS + "inbetween ball");

    private static Mask ink(Project project, int frame) {
        return Mask.of(frame(project, frame), pixel -> Pixels.luma(pixel) < 128);
    }

    private static void assertAt(Project project, int frame, double x, double y) {
        Point centre = ink(project, frame).bounds().centre();
        assertThat(new double[] {centre.x(), centre.y()}).containsExactly(new double[] {x, y}, within(2.0));
    }

    @Test
    void theyAreSpacedByTheChartWhichCanBeChanged() {
        assertAt(EVEN, 2, 90, 140);
        Project falling = run(EVEN, "inbetween ball --spacing fall");
        assertAt(falling, 3, 90, 140);
        assertThat(falling.library().drawings().numbers()).hasSize(5);
        assertAt(run(EVEN, "inbetween ball --on 2"), 4, 140, 140);
    }

    @Test
    void keysThatWereImportedWithTheirPaperKeepIt() {
        Project scans = run("new --size 300x200 --paper black\nlayer scan")
                .expose("scan", Frames.of(1), Drawing.of("1", Cel.of(frame(EVEN, 1))))
                .expose("scan", Frames.of(5), Drawing.of("2", Cel.of(frame(EVEN, 5))));
        assertAt(run(scans, "inbetween scan"), 3, 140, 140);
    }

    @ParameterizedTest
    @ValueSource(strings = {"colorize ball", "colorize ball --from 2", "colorize ball\nfill-specks ball"})
    void theyStayLiveAndTakeTheirKeysPaintWhenTheWholeLayerIsColoured(String colouring) {
        Project falling =
                run(EVEN, "fill ball 40,140 --color '#ffee00'\n" + colouring + "\ninbetween ball --spacing fall");

        assertAt(falling, 2, 52.5, 140);
        assertAt(falling, 4, 152.5, 140);
        assertThat(frame(falling, 4).get(152, 140)).isEqualTo(0xffffee00);
    }

    @Test
    void theyFollowAChangedKey() {
        assertAt(run(EVEN, "transform-area ball 200,100 280,180 --by 0,-100 --frame 5"), 3, 140, 90);
    }

    @Test
    void duplicatedFramesFollowTheirOwnKeys() {
        Project copied = run(
                EVEN,
                "copy-frames ball --to 6 --duplicate\ntransform-area ball 200,100 280,180 --by 0,-100 --frame 10");
        assertAt(copied, 3, 140, 140);
        assertAt(copied, 8, 140, 90);
    }

    @Test
    void thoseOfADuplicateLayerFollowItsOwnKeys() {
        Project copied = run(
                EVEN,
                "duplicate-layer ball --name twin\nhide ball\ntransform-area twin 200,100 280,180 --by 0,-100 --frame 5");
        assertAt(copied, 3, 140, 90);
    }

    @Test
    void theyFollowTheNumberOfFrames() {
        Project longer = run(EVEN, "insert-frames ball --frames 3-6");
        assertAt(longer, 2, 65, 140);
        assertAt(longer, 8, 215, 140);
        assertAt(run(EVEN, "remove-frames ball --frames 2-3"), 2, 140, 140);
    }

    @Test
    void oneThatWasDrawnOnIsKept() {
        Project drawn = run(EVEN, "line ball 140,100 140,120 --frame 3");
        Project recharted = run(drawn, "inbetween ball --spacing fall");
        assertThat(frame(recharted, 3).pixels()).isEqualTo(frame(drawn, 3).pixels());
        assertAt(recharted, 2, 52.5, 140);
        assertThat(run(drawn, "clear-inbetweens ball")
                        .scene()
                        .layer("ball")
                        .column()
                        .drawings())
                .hasSize(3);
    }

    @Test
    void legsCrossByTheirPaintWhileAnArmThatOneKeyHidesSwingsInBehind() {
        Project walk = run("""
                new --size 300x420
                layer man
                vector man
                ellipse man 112,20 188,96 --fill '#ffd9b3' --width 3
                curve man 170,120 200,118 270,215 280,245 255,250 165,150 --close --fill '#88bbee' --width 3
                ellipse man 248,228 292,272 --fill '#ee8877' --width 3
                curve man 150,270 185,275 235,385 205,400 --close --fill '#445588' --width 3
                curve man 115,275 150,270 100,400 68,388 --close --fill '#7788cc' --width 3
                ellipse man 95,90 205,300 --fill '#f2b134' --width 3
                new-drawing man --frame 7
                ellipse man 112,20 188,96 --fill '#ffd9b3' --width 3 --frame 7
                curve man 125,275 160,270 110,400 78,388 --close --fill '#445588' --width 3 --frame 7
                curve man 140,270 175,275 225,385 195,400 --close --fill '#7788cc' --width 3 --frame 7
                ellipse man 95,90 205,300 --fill '#f2b134' --width 3 --frame 7
                inbetween man
                """);

        assertThat(Legs.middleOf(walk, 4, "#7788cc").x()).isCloseTo(150, within(15.0));
        assertThat(Legs.middleOf(walk, 4, "#ee8877").x()).isBetween(190.0, 240.0);
        assertThat(Legs.middleOf(walk, 4, "#f2b134").distanceTo(new Point(150, 195)))
                .isLessThan(3);
    }

    @Test
    void theyPassThroughABreakdown() {
        Project through = run(
                EVEN, "transform-area ball 100,100 180,180 --by 0,-100 --frame 3\nmark ball --frames 3 --as breakdown");
        assertAt(through, 2, 85, 78);
        assertAt(through, 4, 195, 78);
        assertAt(run(through, "corner ball --frame 3"), 2, 90, 90);
    }

    @Test
    void anArcOutlastsAChangeOfChart() {
        Project arced = run(EVEN, "arc ball 40,140 140,40 240,140 --frame 2\ninbetween ball --spacing smooth");
        assertAt(arced, 3, 140, 40);
        assertAt(run(arced, "arc ball --frame 2"), 3, 140, 140);
    }

    @Test
    void anEmptyKeyOrNoRoomGetsAMessage() {
        assertThatThrownBy(() -> run(KEYS + "new-drawing ball --frame 9\ninbetween ball"))
                .hasMessageContaining("between frames 5 and 9, one of the keys is empty");
        assertThatThrownBy(() -> run(KEYS + "inbetween ball --on 4")).hasMessageContaining("no room");
        assertThatThrownBy(() -> run("new --size 99x99\nlayer a\ninbetween a"))
                .hasMessageContaining("needs a key drawing on each side");
    }

    @Test
    void theOrderDirectionAndCountOfStrokesDoNotMatter() {
        String first = """
                new --size 300x260
                vector a
                line a 40,40 120,40 120,220 40,220 40,40 --width 3
                line a 120,80 230,150 220,165 120,105 --width 3
                ellipse a 60,60 100,100 --width 3
                new-drawing a --frame 3
                """;
        Project tidy = run(first + """
                line a 50,40 130,40 125,220 45,220 50,40 --width 3 --frame 3
                line a 129,80 255,50 260,68 128,105 --width 3 --frame 3
                ellipse a 70,60 110,100 --width 3 --frame 3
                inbetween a
                """);
        Project muddled = run(first + """
                ellipse a 110,100 70,60 --width 3 --frame 3
                line a 128,105 260,68 --width 3 --frame 3
                line a 50,40 45,220 85,220 --width 3 --frame 3
                line a 260,68 255,50 129,80 --width 3 --frame 3
                line a 85,220 125,220 130,40 50,40 --width 3 --frame 3
                inbetween a
                """);
        assertThat(ink(tidy, 2).minus(ink(muddled, 2).grown()).count()).isZero();
        assertThat(ink(muddled, 2).minus(ink(tidy, 2).grown()).count()).isZero();
        assertThat(new Strokes(tidy, "a", 2).inked().inking().lines()).isNotEmpty();
    }

    @Test
    void theCommandLineWritesNumberedPictures(@TempDir Path folder) throws IOException {
        Png.write(frame(EVEN, 1), folder.resolve("a.png"));
        Png.write(frame(EVEN, 5), folder.resolve("b.png"));
        Png.write(new Raster(9, 9), folder.resolve("empty.png"));
        Function<String, Task> to = last -> new InbetweenTask(
                folder.resolve("a.png"),
                folder.resolve(last),
                3,
                Spacing.EVEN,
                List.of(),
                List.of(),
                Optional.empty(),
                Optional.empty(),
                List.of(),
                0,
                Optional.empty(),
                folder.resolve("out"));
        assertThatThrownBy(() -> to.apply("empty.png").run(Context.QUIET)).hasMessageContaining("is empty");
        assertThat(folder.resolve("out")).doesNotExist();
        to.apply("b.png").run(Context.QUIET);
        assertThat(Pictures.inFolder(folder.resolve("out"))).hasSize(3);
        assertThat(Mask.of(Pictures.read(folder.resolve("out/0003.png")), pixel -> pixel != -1)
                        .bounds()
                        .centre()
                        .x())
                .isCloseTo(190, within(2.0));
    }
}
