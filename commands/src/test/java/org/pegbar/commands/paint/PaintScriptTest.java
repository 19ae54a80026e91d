package org.pegbar.commands.paint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pegbar.cel.picture.Picture;
import org.pegbar.cel.tile.Plane;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.script.Script;
import org.pegbar.film.Project;
import org.pegbar.film.library.Palette;
import org.pegbar.film.paint.Palettes;
import org.pegbar.film.render.Renderer;
import org.pegbar.film.render.Viewing;
import org.pegbar.io.FileFault;
import org.pegbar.timing.Frames;

class PaintScriptTest {
    private static final int RED = 0xffcc2222;
    private static final int GREEN = 0xff22aa44;
    private static final int BLUE = 0xff2244cc;

    @TempDir
    Path folder;

    private Project run(Project start, String script) throws FileFault {
        return Script.parse(script, folder.resolve("test.peg")).run(start, Context.QUIET);
    }

    private static int shown(Project project, int frame, int x, int y) {
        return new Picture(
                        project.scene().field().size(),
                        new Renderer(project.scene(), project.library(), Viewing.FIELD).frame(frame))
                .draw()
                .get(x, y);
    }

    /** A box that carries a ball to the right, 30 pixels a frame. The button on it is hidden on frame 4. */
    private Project trolley() throws FileFault {
        StringBuilder script = new StringBuilder(
                "new --size 360x200\nlayer ink\nswatch coat --color '#cc2222'\nswatch ball --color '#22aa44'\n");
        for (int frame = 1; frame <= 6; frame++) {
            int x = 30 * frame;
            script.append("""
                    new-drawing ink --frame %d
                    line ink %d,100 %d,100 %d,170 %d,170 --close --width 2 --frame %d
                    ellipse ink %d,40 %d,90 --width 2 --frame %d
                    """.formatted(frame, x, x + 100, x + 100, x, frame, x + 20, x + 70, frame));
            if (frame != 4) {
                script.append("ellipse ink %d,120 %d,145 --width 2 --frame %d%n".formatted(x + 60, x + 85, frame));
            }
        }
        return run(Project.EMPTY, script.toString());
    }

    private Project paintedOn(int frame) throws FileFault {
        int x = 30 * frame;
        return run(trolley(), """
                fill ink %d,150 --color coat --frame %d
                fill ink %d,65 --color ball --frame %d
                fill ink %d,132 --color '#2244cc' --frame %d
                """.formatted(x + 20, frame, x + 45, frame, x + 72, frame));
    }

    @Test
    void changingASwatchRecoloursTheFilmAndRemovingItDoesNot() throws FileFault {
        Project recoloured = run(paintedOn(1), "swatch Coat --color '#2244cc'");
        assertThat(shown(recoloured, 1, 50, 150)).isEqualTo(BLUE);
        assertThat(shown(run(recoloured, "swatch coat --remove\nswatch new --color black"), 1, 50, 150))
                .isEqualTo(BLUE);
    }

    @Test
    void aPaletteFileRecoloursSwatchesOfTheSameNames() throws IOException {
        Files.writeString(folder.resolve("night.gpl"), "GIMP Palette\n34 68 204 coat\n0 0 0 shadow\n");
        Project night = run(paintedOn(1), "palette palette --from night.gpl");
        assertThat(shown(night, 1, 50, 150)).isEqualTo(BLUE);
        assertThat(Palettes.all(night.library()))
                .extracting(Palette.Swatch::name)
                .containsExactly("coat", "ball", "shadow");
    }

    @Test
    void oneDrawingColoursTheRunBothWaysAndWhatWasHiddenComesBack() throws FileFault {
        Project coloured = run(paintedOn(3), "colorize ink");
        for (int frame = 1; frame <= 6; frame++) {
            int x = 30 * frame;
            assertThat(List.of(
                            shown(coloured, frame, x + 20, 150),
                            shown(coloured, frame, x + 45, 65),
                            shown(coloured, frame, x + 72, 132),
                            shown(coloured, frame, 5, 5)))
                    .as("frame %d", frame)
                    .containsExactly(RED, GREEN, frame == 4 ? RED : BLUE, -1);
        }
    }

    @Test
    void aCorrectionIsKeptAndCarriedBothWays() throws FileFault {
        Project corrected = run(
                paintedOn(1), "colorize ink\nfill ink 135,65 --color '#2244cc' --frame 3\ncolorize ink\ncolorize ink");
        assertThat(IntStream.rangeClosed(1, 6).map(frame -> shown(corrected, frame, 30 * frame + 45, 65)))
                .containsExactly(GREEN, BLUE, BLUE, BLUE, BLUE, BLUE);
    }

    private static List<Integer> balls(Project project) {
        return IntStream.rangeClosed(1, 6)
                .mapToObj(frame -> shown(project, frame, 30 * frame + 45, 65))
                .toList();
    }

    @Test
    void oneClickMendsThatPartOnEveryDrawingAndNothingElse() throws FileFault {
        Project coloured = run(paintedOn(1), "colorize ink\nfill ink 170,150 --color ball --frame 5");
        Project mended = run(coloured, "mend ink 135,65 --color '#2244cc' --frame 3");
        assertThat(balls(mended)).containsExactly(GREEN, BLUE, BLUE, BLUE, BLUE, BLUE);
        assertThat(IntStream.rangeClosed(1, 6).map(frame -> shown(mended, frame, 30 * frame + 20, 150)))
                .containsExactly(RED, RED, RED, RED, GREEN, RED);
        assertThat(balls(run(mended, "colorize ink"))).isEqualTo(balls(mended));
    }

    @Test
    void aMendFindsAPartThatLeavesAndComesBackOrIsCutInTwo() throws FileFault {
        StringBuilder script = new StringBuilder("new --size 360x200\nlayer ink\n");
        for (int frame = 1; frame <= 10; frame++) {
            script.append("new-drawing ink --frame %1$d%nellipse ink %2$d,60 %3$d,180 --width 2 --frame %1$d%n"
                    .formatted(frame, 20 + frame, 120 + frame));
            if (frame == 2 || frame == 3 || frame >= 8) {
                script.append("line ink 200,%2$d 300,%2$d 250,150 --close --width 2 --frame %1$d%n"
                        .formatted(frame, 40 + frame));
            }
        }
        Project mended = run(Project.EMPTY, script + """
        line ink 220,50 270,110 --width 2 --frame 10
        fill ink 70,120 --color '#cc2222'
        colorize ink
        mend ink 250,70 --color '#2244cc' --frame 2
        """);
        for (Project project : List.of(mended, run(mended, "colorize ink"))) {
            assertThat(List.of(
                            shown(project, 3, 250, 70),
                            shown(project, 8, 250, 70),
                            shown(project, 10, 270, 70),
                            shown(project, 10, 245, 110)))
                    .containsOnly(BLUE);
            assertThat(IntStream.rangeClosed(1, 10).map(frame -> shown(project, frame, 70, 120)))
                    .containsOnly(RED);
        }
    }

    @Test
    void mendingTheFinishedDrawingMendsThoseColouredFromIt() throws FileFault {
        assertThat(balls(run(paintedOn(1), "colorize ink\nmend ink 75,65 --color '#2244cc'")))
                .containsOnly(BLUE);
    }

    @Test
    void mendingAnUnpaintedRunPaintsJustThatPart() throws FileFault {
        Project mended = run(trolley(), "mend ink 135,65 --color ball --frame 3");
        assertThat(balls(mended)).containsOnly(GREEN);
        assertThat(IntStream.rangeClosed(1, 6).map(frame -> shown(mended, frame, 30 * frame + 20, 150)))
                .containsOnly(-1);
    }

    @Test
    void aMendFollowsRetimedDrawingsAndObeysALock() throws FileFault {
        Project reversed = run(paintedOn(1), "colorize ink\nreverse-frames ink --frames 1-6");
        String mend = "mend ink 165,65 --color '#2244cc' --frame 3";
        assertThat(balls(run(reversed, mend + "\nreverse-frames ink --frames 1-6")))
                .containsExactly(GREEN, BLUE, BLUE, BLUE, BLUE, BLUE);
        assertThatThrownBy(() -> run(reversed, "set-layer ink --locked yes\n" + mend))
                .hasMessageContaining("locked");
    }

    @Test
    void anApprovedDrawingIsLeftAloneFromThenOn() throws FileFault {
        Project mended = run(
                paintedOn(1),
                "colorize ink\napprove-paint ink --frame 6\nmend ink 135,65 --color '#2244cc' --frame 3\ncolorize ink");
        assertThat(List.of(balls(mended).get(2), balls(mended).get(5))).containsExactly(BLUE, GREEN);
        assertThatThrownBy(() -> run(trolley(), "approve-paint ink")).hasMessageContaining("no painted drawing");
    }

    @Test
    void anApprovedDrawingKeepsItsBareAreasHoweverManyTheyAre() throws FileFault {
        Project approved = run(paintedOn(1), """
        colorize ink
        fill ink 195,65 222,132 --color none --frame 5
        approve-paint ink --frame 5
        """);
        Project again = run(approved, "colorize ink\nmend ink 165,65 --color ball --frame 4");
        assertThat(again.cel("ink", 5).paint()).isEqualTo(approved.cel("ink", 5).paint());
        assertThat(balls(run(again, "fill ink 170,150 --color none --frame 5\ncolorize ink")))
                .as("with no paint left, it is coloured like any other")
                .containsOnly(GREEN);
    }

    @Test
    void aShotInAnotherSceneLendsItsSwatches() throws FileFault {
        Project first = paintedOn(1);
        Project both = run(first, """
new --size 400x200 --frames 2
layer two
line two 60,100 160,100 160,170 60,170 --close --width 2
ellipse two 80,40 130,90 --width 2
colorize two --model ink --model-scene 1
""");
        Plane paint = both.cel("two", 1).paint();
        assertThat(List.of(paint.get(80, 150), paint.get(105, 65), paint.get(5, 5)))
                .containsExactly(
                        first.cel("ink", 1).paint().get(50, 150),
                        first.cel("ink", 1).paint().get(75, 65),
                        0);
    }

    @Test
    void paintTakenAwayByHandStaysAway() throws FileFault {
        Project corrected = run(paintedOn(1), "colorize ink\nfill ink 135,65 --color none --frame 3\ncolorize ink");
        assertThat(List.of(shown(corrected, 3, 135, 65), shown(corrected, 5, 195, 65)))
                .containsOnly(-1);
    }

    @Test
    void traceLinesGiveWayToPaintAndStillBoundIt() throws FileFault {
        Project traced = run(paintedOn(1), """
                line ink 30,110 130,110 --color '#0000ff' --width 2
                line ink 60,110 160,110 --color '#0000ff' --width 2 --frame 2
                colorize ink --frames 1-2
                """);
        assertThat(List.of(shown(traced, 1, 80, 110), shown(traced, 2, 110, 110)))
                .containsOnly(RED);
        Project shaded = run(traced, "fill ink 110,104 --color ball --frame 2");
        assertThat(List.of(shown(shaded, 2, 70, 105), shown(shaded, 2, 70, 150)))
                .containsExactly(GREEN, RED);
    }

    @Test
    void paintOnItsOwnLayerFollowsTheLinesOfAnother() throws FileFault {
        Project painted = run(trolley(), "layer flats\nfill flats 125,150 --color coat --lines ink --frames 1-6");
        assertThat(IntStream.rangeClosed(1, 6).map(frame -> shown(painted, frame, 30 * frame + 20, 150)))
                .containsExactly(RED, RED, RED, RED, -1, -1);
        assertThat(painted.cel("ink", 1).paint().isEmpty()).isTrue();
    }

    @Test
    void scribblesAndSpecksFinishADrawing() throws FileFault {
        Project painted = run(
                trolley(),
                "ellipse ink 45,120 55,130 --width 2\nscribble ink coat@40,160/80,110/80,95 ball@60,60/90,70\nfill-specks ink");
        assertThat(List.of(shown(painted, 1, 125, 165), shown(painted, 1, 75, 50), shown(painted, 1, 50, 125)))
                .containsExactly(RED, GREEN, RED);
        assertThat(List.of(shown(painted, 1, 102, 132), shown(painted, 1, 5, 5)))
                .as("the button is too large for a speck")
                .containsOnly(-1);
    }

    @Test
    void mistakesAreNamed() {
        assertThatThrownBy(() -> run(trolley(), "fill ink 50,150 --color caot")).hasMessageContaining("coat, ball");
        assertThatThrownBy(() -> run(trolley(), "fill ink 900,150 --color coat"))
                .hasMessageContaining("off the picture");
        assertThatThrownBy(() -> run(trolley(), "colorize ink")).hasMessageContaining("fill one first");
    }

    @Test
    void workDoneWhileColouringRunsIsNotLost() throws IOException {
        Project start = paintedOn(1);
        Edit colouring = new ColorizeCommand(
                        "ink", Optional.empty(), Frames.ALL, false, false, ModelOptions.NONE, Walls.USUAL)
                .resolve(start, Context.QUIET);
        Project both = colouring.apply(run(start, "fill ink 135,65 --color '#2244cc' --frame 3"));
        assertThat(List.of(shown(both, 2, 105, 65), shown(both, 3, 135, 65))).containsExactly(GREEN, BLUE);
    }
}
