package org.pegbar.commands.paint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pegbar.cel.Box;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Point;
import org.pegbar.cel.Progress;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Rows;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.script.Script;
import org.pegbar.film.Project;
import org.pegbar.io.FileFault;
import org.pegbar.io.project.Store;
import org.pegbar.io.read.Pictures;
import org.pegbar.io.write.Png;

class PaintTasksTest {
    private static final GapOption USUAL = new GapOption(Optional.empty());
    private static final int WHITE = -1;
    private static final int RED = 0xffcc2222;

    @TempDir
    Path folder;

    /** A square on white paper, so far to the right, with a gap in its top. */
    private static Raster square(int left, int inside) {
        Raster raster = new Raster(160, 100);
        Rows.fill(WHITE, raster.pixels(), raster.box(), raster.box());
        Rows.fill(0xff000000, raster.pixels(), raster.box(), Box.of(left, 20, 60, 60));
        Rows.fill(inside, raster.pixels(), raster.box(), Box.of(left + 2, 22, 56, 56));
        Rows.fill(WHITE, raster.pixels(), raster.box(), Box.of(left + 25, 20, 7, 2));
        return raster;
    }

    private Path write(String name, Raster raster) throws FileFault {
        Png.write(raster, folder.resolve(name));
        return folder.resolve(name);
    }

    private ColorizeTask colorize(Path out) throws FileFault {
        for (int number : List.of(1, 2, 10)) {
            write("lines/é " + number + ".png", square(10 + 5 * number, WHITE));
        }
        return new ColorizeTask(
                folder.resolve("lines"),
                List.of(write("first.png", square(15, RED))),
                List.of(),
                false,
                false,
                USUAL,
                out);
    }

    private void colorizeFrom(Raster... painted) throws IOException {
        List<Path> files = new ArrayList<>();
        for (Raster picture : painted) {
            files.add(write(files.size() + ".png", picture));
        }
        ColorizeTask usual = colorize(folder.resolve("out"));
        new ColorizeTask(usual.lines(), files, List.of(), false, false, USUAL, usual.out()).run(Context.QUIET);
    }

    private List<Integer> insides() throws IOException {
        List<Integer> insides = new ArrayList<>();
        for (int number : List.of(1, 2, 10)) {
            Raster drawing = Pictures.read(folder.resolve("out/é " + number + ".png"));
            assertThat(drawing.get(8 + 5 * number, 50)).isEqualTo(WHITE);
            insides.add(drawing.get(14 + 5 * number, 50));
        }
        return insides;
    }

    @Test
    void thePaintedDrawingMayBeAnyOfTheRun() throws IOException {
        for (int left : List.of(20, 60)) {
            colorizeFrom(square(left, RED));
            assertThat(insides()).containsOnly(RED);
        }
    }

    @Test
    void severalDrawingsMayBePaintedAndGivenInAnyOrder() throws IOException {
        colorizeFrom(square(60, 0xff101010), square(15, RED));
        assertThat(insides()).startsWith(RED).endsWith(0xff101010).containsOnly(RED, 0xff101010);
    }

    @Test
    void aModelSheetIsEnoughToColourFrom() throws IOException {
        ColorizeTask usual = colorize(folder.resolve("out"));
        Raster model = square(40, RED).cut(Box.of(20, 0, 100, 100), WHITE);
        Rows.fill(0xff000000, model.pixels(), model.box(), Box.of(20, 20, 60, 2));
        new ColorizeTask(usual.lines(), List.of(), List.of(write("model.png", model)), false, false, USUAL, usual.out())
                .run(Context.QUIET);
        assertThat(insides()).containsOnly(RED);
    }

    @Test
    void aDrawingThatComesAgainIsWrittenAlike() throws IOException {
        ColorizeTask task = colorize(folder.resolve("out"));
        write("lines/é 11.png", square(20, WHITE));
        task.run(Context.QUIET);
        assertThat(folder.resolve("out/é 11.png")).hasSameBinaryContentAs(folder.resolve("out/é 2.png"));
    }

    @Test
    void aPaintedPictureThatIsNoneOfTheDrawingsIsRefused() {
        Raster black = new Raster(160, 100);
        Arrays.fill(black.pixels(), 0xff000000);
        for (Raster other : List.of(square(40, RED), black, new Raster(160, 100))) {
            assertThatThrownBy(() -> colorizeFrom(other)).hasMessageContaining("none of the drawings");
        }
        assertThatThrownBy(() -> colorizeFrom(square(15, RED), square(15, WHITE)))
                .hasMessageContaining("é 1 too");
        assertThat(folder.resolve("out")).doesNotExist();
    }

    @Test
    void fillPaintsOneAreaAndNeverItsInput() throws IOException {
        Path line = write("line.png", square(10, WHITE));
        new FillTask(line, new Point(40, 50), new Colour(RED), USUAL, folder.resolve("out/filled.png"))
                .run(Context.QUIET);
        Raster filled = Pictures.read(folder.resolve("out/filled.png"));
        assertThat(List.of(filled.get(12, 77), filled.get(10, 50), filled.get(38, 15)))
                .containsExactly(RED, 0xff000000, WHITE);
        assertThatThrownBy(() -> new FillTask(line, new Point(40, 50), Colour.BLACK, USUAL, line).run(Context.QUIET))
                .hasMessageContaining("the input");
    }

    @Test
    void colorizeWritesEachDrawingUnderItsOwnName() throws IOException {
        colorize(folder.resolve("out")).run(Context.QUIET);
        Raster last = Pictures.read(folder.resolve("out/é 10.png"));
        assertThat(List.of(last.get(110, 50), last.get(30, 50))).containsExactly(RED, WHITE);
        assertThat(folder.resolve("out").toFile().list()).hasSize(3);
    }

    @Test
    void aCancelledRunLeavesNothingBehind() throws IOException {
        ColorizeTask task = colorize(folder.resolve("out"));
        assertThatThrownBy(() -> task.run(Context.QUIET.withProgress((done, _) -> {
                    if (done > 1) {
                        throw new CancellationException();
                    }
                })))
                .isInstanceOf(CancellationException.class);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("lines", "first.png");
    }

    @Test
    void colorizeRefusesToWriteOverItsLines() {
        assertThatThrownBy(() -> colorize(folder.resolve("lines")).run(Context.QUIET))
                .hasMessageContaining("the input");
    }

    @Test
    void theCommandLineAndAScriptBothTellOfADoubtfulUnlessTheUserHasChosen() throws IOException {
        Raster photo = new Raster(200, 160);
        Arrays.setAll(photo.pixels(), i -> 0xff000000 | 0x010101 * ((i < 200 * 100 ? 250 : 180) - i % 200 / 8));
        Path scan = write("scan.png", photo);
        List<String> heard = new ArrayList<>();
        Context context = new Context(Store.HEAP, Progress.UNWATCHED, heard::add);
        new CleanUpTask(
                        scan,
                        new Cleaning(false, 1, false, Optional.empty(), Optional.empty()),
                        folder.resolve("cel.png"))
                .run(context);
        String script = "import scan.png --layer ink\nclean-up ink";
        Script.parse(script, folder.resolve("test.peg")).run(Project.EMPTY, context);
        Project kept = Script.parse(script + " --grey keep", folder.resolve("test.peg"))
                .run(Project.EMPTY, context);

        assertThat(heard)
                .hasSize(2)
                .allMatch(remark -> remark.contains("was removed") && remark.contains("--grey keep"));
        assertThat(heard.getFirst()).contains("picture 'scan");
        assertThat(heard.getLast()).contains("frame 1");
        assertThat(kept.cel("ink", 1).ink().get(100, 140)).isNotZero();
    }

    @Test
    void cleanUpClearsThePaperAndSaysWhenThereAreNoPegHoles() throws IOException {
        Path scan = write("scan.png", square(10, WHITE));
        new CleanUpTask(
                        scan,
                        new Cleaning(false, 1, false, Optional.empty(), Optional.empty()),
                        folder.resolve("cel.png"))
                .run(Context.QUIET);
        Raster cel = Pictures.read(folder.resolve("cel.png"));
        assertThat(List.of(cel.get(10, 50), cel.get(40, 50))).containsExactly(0xff000000, 0);
        assertThatThrownBy(() -> new CleanUpTask(
                                scan,
                                new Cleaning(false, 1, true, Optional.empty(), Optional.empty()),
                                folder.resolve("out"))
                        .run(Context.QUIET))
                .hasMessageContaining("no peg holes");
    }
}
