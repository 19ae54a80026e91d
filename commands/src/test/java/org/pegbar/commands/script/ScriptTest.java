package org.pegbar.commands.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.commands.declare.Command;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.sheet.NoteCommand;
import org.pegbar.commands.storyboard.SetPanelCommand;
import org.pegbar.film.Project;
import org.pegbar.film.render.Film;

class ScriptTest {
    private static final Path FILE = Path.of("film.peg");

    private static Project run(String text) throws IOException {
        return Script.parse(text, FILE).run(Project.EMPTY, Context.QUIET);
    }

    static Stream<String> examples() {
        return Catalogue.all().stream().flatMap(command -> command.examples().stream());
    }

    @ParameterizedTest
    @MethodSource("examples")
    void everyExampleInTheHelpReadsAndIsWrittenBackAsTheSameCommand(String example) throws IOException {
        for (Script.Line line : Script.parse(example, FILE).lines()) {
            assertThat(Script.parse(Script.line(line.command()), FILE)
                            .lines()
                            .getFirst()
                            .command())
                    .isEqualTo(line.command());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"-lo", "--", "--frame", "--for=2", "-5", "- so", "", "#1", "it's"})
    void aNoteIsWrittenBackAsTheSameWords(String words) throws IOException {
        assertReadsBack(new NoteCommand(Optional.of(words), 3));
    }

    @ParameterizedTest
    @ValueSource(strings = {"-lo", "--so", "-5", ""})
    void aCaptionIsWrittenBackAsTheSameWords(String words) throws IOException {
        assertReadsBack(SetPanelCommand.caption("Titles", words));
    }

    private static void assertReadsBack(Command command) throws IOException {
        assertThat(Script.parse(Script.line(command), FILE).lines())
                .extracting(Script.Line::command)
                .containsExactly(command);
    }

    @Test
    void renamingASceneLeavesItsCameraAlone() throws IOException {
        assertThat(run("new --size 64x48\npeg camera --pivot 3,4\nsettings --name Titles")
                        .scene()
                        .rig()
                        .camera()
                        .pivot())
                .isEqualTo(new Point(3, 4));
    }

    @Test
    void aScriptSavedUntidilyMeansTheSame(@TempDir Path folder) throws IOException {
        Path untidy = Files.writeString(
                folder.resolve("untidy.peg"),
                "\uFEFFNEW  --Size 64X48 --paper=#FF0000 \r\n\r\n# why\r\nLayer Ball\r\npan ball \\\r\n  --by -2,.5");
        assertThat(Script.read(untidy).run(Project.EMPTY, Context.QUIET))
                .isEqualTo(run("new --size 64x48 --paper '#ff0000'\nlayer Ball\npan Ball --by -2,0.5\n"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "pna ball --by 1,0|there is no command 'pna'; did you mean 'pan'?",
                "pan ball --bye 1,0|pan has no option --bye; did you mean '--by'?",
                "pan bal --by 1,0|there is no layer or peg named 'bal'; the choices are ball, camera",
                "pan ball --by 1|--by: '1' is not a point",
                "pan ball|--by",
                "pan my ball --by 1,0|did not expect 'ball'",
                "key ball --frame 0 --x 1|--frame must be 1 to 1000000, not 0",
                "key ball --frame 1 --x NaN|'NaN' is not a number",
                "new --size 100000x100000|over the limit"
            })
    void aWrongLineIsNamedWithItsCause(String line, String cause) {
        assertThatThrownBy(() -> run("new --size 64x48\n\nlayer ball\n" + line))
                .hasMessageStartingWith("film.peg:4: ")
                .hasMessageContaining(cause);
    }

    @Test
    void drawingLandsWhereTheFieldShowsItHoweverTheLayerHasMoved() throws IOException {
        Project project = run("""
                new --size 64x48 --frames 3
                layer box
                pan box --by 10,0
                rectangle box 20,10 40,30 --frame 3 --fill '#00ff00' --width 2
                line box -5,40 70,40 --frame 3 --color '#0000ff' --width 2
                """);
        Raster frame = new Film(project).footage().picture(2).draw();
        assertThat(List.of(frame.get(18, 20), frame.get(20, 20), frame.get(30, 20), frame.get(0, 40)))
                .containsExactly(0xffffffff, 0xff000000, 0xff00ff00, 0xff0000ff);
    }

    @Test
    void aSceneWithNoStatedLengthLastsUntilItsLastKey() throws IOException {
        assertThat(
                        run("new --size 8x8\nkey camera --frame 30 --scale 2\nkey camera --frame 12 --x 1\nunkey camera --frames 13-")
                                .sceneLength())
                .isEqualTo(12);
    }
}
