package org.pegbar.commands.storyboard;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.pegbar.commands.Scripted.frame;
import static org.pegbar.commands.Scripted.row;
import static org.pegbar.commands.Scripted.run;
import static org.pegbar.commands.Scripted.withRow;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Size;
import org.pegbar.cel.compose.Sampling;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.files.Output;
import org.pegbar.film.Project;
import org.pegbar.film.render.Film;

class StoryboardTest {
    private final Project panned = run(withRow(run("new --size 4x1 --frames 4"), "a", "#   "), "pan a --by 1,0");

    private static List<String> rows(Project project) {
        return IntStream.rangeClosed(1, new Film(project).frames())
                .mapToObj(frame -> row(project, frame))
                .toList();
    }

    @Test
    void aFrameIsShotForSoManyFrames() {
        assertThat(rows(run(panned, "shoot --frame 2 --for 3\nshoot --frame 4 --for 2")))
                .containsExactly("#...", ".#..", ".#..", ".#..", "..#.", "...#", "...#");
        assertThat(run(panned, "shoot --frame 2 --for 3\nshoot --frame 2 --for 1"))
                .isEqualTo(panned);
    }

    @Test
    void panelsComeFromFramesGoInOrderAndAreAnimatedInPlace() {
        Project board =
                run(panned, "panel --frame 3 --for 2\npanel --frame 1 --for 1\ndelete-scene 1\nmove-scene 2 --to 1");
        assertThat(rows(board)).containsExactly("#...", "..#.", "..#.");
        assertThat(rows(run(board, "scene 2\npan a --by -1,0"))).containsExactly("#...", "..#.", ".#..");
    }

    @Test
    void keyFramesBecomePanelsThatKeepTheTiming() {
        Project keyed = run(
                withRow(run("new --size 4x1 --frames 4"), "a", "#   "), "key a --frame 1 --x 0\nkey a --frame 4 --x 3");
        assertThat(rows(run(keyed, "key-panels --replace"))).containsExactly("#...", "#...", "#...", "...#");
    }

    @Test
    void aSceneFadesToBlackAndTheNextDissolveRisesFromIt() {
        Project film =
                run("new --size 1x1 --frames 3\nfade-to-black --for 2\nnew --size 1x1 --frames 2\ndissolve --for 1");

        assertThat(rows(film)).containsExactly(".", "?", "#", "?", ".");
        assertThat(rows(run(film, "scene 1\nfade-to-black --for 0"))).containsOnly(".");
    }

    @Test
    void aDuplicatedSceneFollowsItsOriginalAndHasDrawingsOfItsOwn() {
        Project film = run(
                panned,
                "settings --frames 2\npanel --for 1\nscene 1\nduplicate-scene\nline a 2.5,0.5 --brush pixel:size=1");

        assertThat(rows(film)).containsExactly("#...", ".#..", "#.#.", ".#.#", "....");
    }

    @Test
    void aWipeCrossesAtItsAngle() {
        String scenes = "new --size 4x1 --frames 1\nnew --size 4x1 --frames 4 --paper black\n";
        assertThat(rows(run(scenes + "settings --bulbs yes\nwipe --for 3 --angle 180")))
                .containsExactly("....", "...#", "..##", ".###", "####");
        Raster slanted = frame(
                run(
                        "new --size 200x200 --frames 1\nnew --size 200x200 --frames 3 --paper black\nwipe --for 1 --angle 45"),
                2);
        assertThat(List.of(slanted.get(190, 5), slanted.get(5, 190), slanted.get(10, 195)))
                .containsExactly(0xff000000, 0xff000000, 0xffffffff);
    }

    @Test
    void aDissolveMixesFilmButNeverHalfLightsABulb() {
        String scenes =
                "new --size 32x32 --frames 1 %1$s\nnew --size 32x32 --frames 3 --paper black %1$s\ndissolve --for 1";
        assertThat(frame(run(scenes.formatted("")), 2).get(5, 5) & 255).isBetween(126, 129);
        int[] bulbs = frame(run(scenes.formatted("--bulbs")), 2).pixels();
        assertThat(bulbs).containsOnly(0xff000000, 0xffffffff);
        assertThat(Arrays.stream(bulbs).filter(bulb -> bulb == 0xffffffff).count())
                .isBetween(450L, 570L);
    }

    @Test
    void bulbsShowAsRoundLampsOfAnyColour() {
        Raster lamps = new Film(run("new --size 4x2 --paper '#ff0000'"))
                .footage(new Size(80, 40), Sampling.LAMPS)
                .picture(0)
                .draw();
        assertThat(lamps.get(70, 30) >> 16 & 255).isEqualTo(255);
        assertThat(lamps.get(70, 23)).isEqualTo(lamps.get(70, 30));
        assertThat(Pixels.luma(lamps.get(62, 22))).isLessThan(32);
    }

    @Test
    void thePdfHasSixPanelsToAPageWithCaptionsAndDurations(@TempDir Path folder) throws IOException {
        Project board = run(
                panned,
                "set-panel --caption 'Café “über” all'\n" + "panel --caption 'שלום 猫' --for 1.5s\n".repeat(5)
                        + "panel --caption '" + "word ".repeat(190) + "last'");
        Path file = folder.resolve("board.pdf");
        Output.of(file, false).write(board, Context.QUIET);
        try (PDDocument pdf = Loader.loadPDF(file.toFile())) {
            assertThat(pdf.getNumberOfPages()).isEqualTo(2);
            assertThat(new PDFTextStripper().getText(pdf))
                    .contains("Café “über” all", "1.5 s · 36 f", "7  Scene 7", "last");
        }
    }

    @Test
    void wrongScenesAndTimesAreRefused() {
        assertThatThrownBy(() -> run(panned, "delete-scene")).hasMessageContaining("at least one scene");
        assertThatThrownBy(() -> run(panned, "move-scene 1 --to 2")).hasMessageContaining("the scenes are 1-1");
        assertThatThrownBy(() -> run(panned, "wipe --for 5")).hasMessageContaining("frames 1-4");
        assertThatThrownBy(() -> run(panned, "shoot --frame 5 --for 2")).hasMessageContaining("frames 1-4");
        assertThatThrownBy(() -> run(panned, "panel --for 0")).hasMessageContaining("1 to 1000000 frames");
    }
}
