package org.pegbar.commands.timing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pegbar.commands.check.CheckTask;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.declare.Declaration;
import org.pegbar.commands.declare.Misuse;
import org.pegbar.commands.declare.Report;
import org.pegbar.commands.declare.Task;
import org.pegbar.commands.files.Output;
import org.pegbar.io.diagram.Inks;
import org.pegbar.io.read.Pictures;

class TimingTasksTest {
    private static final Path SHARED = Path.of("../shared/data/bounce");

    @TempDir
    Path folder;

    /** Runs a task from its options, each as its name and its value; the first parameter is named too. */
    private Report run(Class<? extends Task> task, String... options) throws IOException {
        Map<String, String> given = new HashMap<>();
        for (int i = 0; i < options.length; i += 2) {
            given.put(options[i], options[i + 1]);
        }
        return Declaration.of(task)
                .make(
                        parameter -> Optional.ofNullable(given.get(parameter.name())).stream()
                                .toList(),
                        folder)
                .run(Context.QUIET);
    }

    private void render(String script, String name) throws IOException {
        Output.of(folder.resolve(name), false).write(TimingScriptTest.run(script), Context.QUIET);
    }

    @Test
    void spacingPrintsATableInTheUnitsThatWereAskedIn() throws IOException {
        Report report = run(SpacingTask.class, "move", "fall", "height", "4ft", "on", "2");
        assertThat(report.facts()).containsEntry("frames", 13);
        assertThat(report.text().replaceAll(" +", " "))
                .contains("7 drawings on twos", " 2 3 1.33 1.33", " 7 13 48.00 14.67 8.00 contact");
    }

    @Test
    void aChartIsWrittenAsSvgAndPdf() throws IOException {
        run(SpacingTask.class, "move", "bounce", "height", "1m", "out", "chart.svg");
        run(SpacingTask.class, "move", "bounce", "height", "1m", "out", "chart.pdf");
        assertThat(Files.readString(folder.resolve("chart.svg"))).contains("<polyline", ">contact</text>");
        try (org.apache.pdfbox.pdmodel.PDDocument pdf =
                org.apache.pdfbox.Loader.loadPDF(folder.resolve("chart.pdf").toFile())) {
            assertThat(new org.apache.pdfbox.text.PDFTextStripper().getText(pdf))
                    .contains("bounce:", "contact", "m/s²");
        }
    }

    @Test
    void impossibleQuantitiesAreWrongUsageAndNameTheirCause() {
        assertThatThrownBy(() -> run(SpacingTask.class, "move", "fall", "height", "-4ft"))
                .isInstanceOf(Misuse.class)
                .hasMessageContaining("negative");
        assertThatThrownBy(() -> run(SpacingTask.class, "move", "bounce", "height", "4ft", "keep", "110%"))
                .hasMessageContaining("gains energy");
        assertThatThrownBy(() -> run(ConvertTask.class, "quantity", "3 cubits"))
                .hasMessageContaining("'cubits' is not a unit");
    }

    @Test
    void fixWritesTheSameNumberOfFramesAndReportsOnTheInput() throws IOException {
        render(TimingScriptTest.drawn(true, 0, 16, 64, 164, 256, 400, 576), "in/f_##.png");
        Report report =
                run(CheckTask.class, "input", "in", "fix", "yes", "out", "out/f_##.png", "picture", "verdict.png");
        assertThat(report.text()).contains("frame 7: drawing 4 is half a ball too low");
        assertThat(Pictures.inFolder(folder.resolve("out"))).hasSameSizeAs(Pictures.inFolder(folder.resolve("in")));
        assertThat(run(CheckTask.class, "input", "out").facts())
                .containsEntry("ok", true)
                .containsEntry("gravity_mps2", Optional.empty());
        assertThat(Pictures.read(folder.resolve("verdict.png")).pixels())
                .contains(Inks.WRONG.pixel(), Inks.RIGHT.pixel());
    }

    @Test
    void aClassIsMarkedPieceByPieceThoughOneHasNothingToJudge() throws IOException {
        render(TimingScriptTest.drawn(true, 0, 16, 64, 144, 256, 400, 576), "class/ana.gif");
        render(TimingScriptTest.drawn(true, 0, 0, 0), "class/ben.gif");
        Report report = run(CheckTask.class, "input", "class", "each", "yes", "picture", "marks");
        assertThat(report.text()).contains("ana.gif: fall: the timing is right", "ben.gif: no verdict: nothing moves");
        assertThat(folder.resolve("marks/ana.gif.png")).exists();
    }

    @ParameterizedTest
    @CsvSource({
        "drawn_bounce_loop.gif, bounce: the timing is right",
        "drawn_even_spacing.gif, uniform: the timing is right",
        "drawn_orange_ball.gif, in 36 of 36 drawings",
        "drawn_three_bounces.gif, unsteady: the sideways spacing",
        "drawn_squash_pair.gif, 2 things move"
    })
    void drawnTestsGetTheVerdictsThatALookAtThemBearsOut(String name, String verdict) throws IOException {
        assumeTrue(Files.isDirectory(SHARED));
        assertThat(run(
                                CheckTask.class,
                                "input",
                                SHARED.resolve(name).toAbsolutePath().toString())
                        .text())
                .contains(verdict);
    }

    @Test
    void aFilmedTossShowsTheEarthsGravity() throws IOException {
        assumeTrue(Files.isDirectory(SHARED));
        Report report = run(
                CheckTask.class,
                "input",
                SHARED.resolve("tracker_ball_toss_30fps.mp4").toAbsolutePath().toString(),
                "scale",
                "398.7px/m");
        assertThat(report.facts()).containsEntry("ok", true).containsEntry("motion", "throw");
        assertThat(report.facts().get("gravity_mps2"))
                .asInstanceOf(InstanceOfAssertFactories.optional(Double.class))
                .hasValueSatisfying(gravity -> assertThat(gravity).isCloseTo(9.8, within(0.5)));
    }

    @Test
    void aClassGetsAPageAndATableInWhichNamesStayText() throws IOException {
        Path work = Files.createDirectory(folder.resolve("class"));
        String drop =
                "new --size 320x240 --frames 14\nlayer floor\nline floor 0,222 320,222\nlayer ball\nellipse ball 150,10 170,30\nanimate ball %s --to 160,210 --time 12f --on 2\n";
        Files.writeString(work.resolve("=Zoë & co.peg"), drop.formatted("fall"));
        Files.writeString(work.resolve("even, late.peg"), drop.formatted("uniform"));
        Files.writeString(work.resolve("notes.txt"), "not a film");
        run(CheckTask.class, "input", "class", "each", "true", "out", "marks");
        assertThat(Files.readAllLines(folder.resolve("marks/timing.csv")))
                .hasSize(4)
                .anyMatch(row -> row.startsWith("\"'=Zoë & co.peg\",\"right\",\"fall\""))
                .anyMatch(row -> row.startsWith("\"even, late.peg\",\"wrong\"") && row.contains("evenly spaced"))
                .anyMatch(row -> row.startsWith("\"notes.txt\",\"unjudged\""));
        assertThat(Files.readString(folder.resolve("marks/timing.html")))
                .contains("<h2>=Zoë &amp; co.peg</h2>")
                .containsOnlyOnce("<figcaption>Corrected")
                .doesNotContain("http");
    }

    @Test
    void aClassIsListedInNaturalOrder() throws IOException {
        Path work = Files.createDirectory(folder.resolve("class"));
        for (String name : List.of("Zoe", "seat 10", "adam", "seat 2")) {
            Files.writeString(work.resolve(name), "not a film");
        }

        assertThat(run(CheckTask.class, "input", "class", "each", "true").text())
                .containsSubsequence("adam:", "seat 2:", "seat 10:", "Zoe:");
    }

    @Test
    void convertGivesTheTimeOfAFallAsInTheReactionTable() throws IOException {
        assertThat((Double) run(ConvertTask.class, "quantity", "8in").facts().get("seconds to fall"))
                .isBetween(0.195, 0.205);
        assertThat((Double) run(ConvertTask.class, "quantity", "0.25s").facts().get("in fallen"))
                .isBetween(11.9, 12.1);
    }
}
