package org.pegbar.commands.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.pegbar.commands.Scripted.row;
import static org.pegbar.commands.Scripted.run;
import static org.pegbar.commands.Scripted.withRow;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pegbar.cel.Point;
import org.pegbar.film.Project;
import org.pegbar.film.library.Library;
import org.pegbar.film.library.Reworked;
import org.pegbar.io.project.ProjectFile;
import org.pegbar.io.project.SavedProject;

class CycleTest {
    private static final String PAPERS_CYCLE = """
            file one --name plane
            layer four
            layer film
            point 0,0 1,0
            clear four --to black
            cycle fly
              retrieve plane --into one
              translate two    # by the select points
              mesh one two three four
              file four --onto film
              clear four --to black
            end
            hide one two three four
            """;

    private static Project layers() {
        Project project = run("new --size 12x1 --bulbs --paper black");
        return withRow(withRow(withRow(project, "one", "."), "two", " ."), "three", "           .");
    }

    @Test
    void thePapersOwnCycleMakesEightFrames() {
        Project film = run(layers(), PAPERS_CYCLE + "repeat fly --for 8");
        assertThat(film.sceneLength()).isEqualTo(8);
        assertThat(row(film, 1)).isEqualTo(".#.########.");
        assertThat(row(film, 8)).isEqualTo(".########.#.");
    }

    @Test
    void aCycleMayBeIndentedWithTheSpacesOfAWebPage() {
        String script = PAPERS_CYCLE.replace("cycle fly\n", "cycle fly\n  # a remark\n  \n") + "repeat fly --for 2";
        assertThat(row(run(layers(), script.replace(' ', '\u00a0')), 2)).isEqualTo(row(run(layers(), script), 2));
    }

    @Test
    void aCycleAddsNoPixelsAndSurvivesSaving(@TempDir Path folder) throws IOException {
        Project film = run(
                layers(),
                PAPERS_CYCLE
                        + "repeat fly --for 60\npan-circle three --around 3,3\nreverse-pan three --at 5\nreverse film:1\ncopy film:1 one:1\nwipe");
        Library library = film.library();
        assertThat(film.scene().layer("film").column().drawings().mapToObj(library.drawings()::get))
                .hasSize(60)
                .allMatch(drawing -> drawing.artwork() instanceof Reworked);
        Path file = folder.resolve("film.pegbar");
        try (ProjectFile open = ProjectFile.create(file)) {
            open.save(film);
            try (SavedProject saved = SavedProject.open(file)) {
                assertThat(saved.project()).isEqualTo(film);
            }
        }
    }

    @Test
    void theFrameNumberIsAVariable() {
        Project project = run(
                "new --size 9x9\ncycle dots\n  point $frame,${ (frame - 1) * 2 + 10*cos(60 * frames) % 7 } \\\n 0,-$frames\nend\nrepeat dots --for 2 --from 3");
        assertThat(project.scene().points())
                .containsExactly(new Point(3, 6), new Point(0, -2), new Point(4, 8), new Point(0, -2));
    }

    @Test
    void aCycleReadsBackFromItsLineOfScript() {
        CycleCommand cycle = CycleCommand.of("my cycle", "# why\npoint \"1,2\"\npoint $frame,0");
        assertThat(run(Script.line(cycle)).archive().cycle("my cycle").lines()).isEqualTo(cycle.lines());
    }

    @Test
    void runawaysAreRefusedBeforeTheyStart() {
        Project project = run("""
                new --size 9x9
                cycle again
                  repeat again --for 1
                end
                cycle inner
                  point 1,1
                end
                cycle outer
                  repeat inner --for 5000
                end
                cycle grow
                  layer
                end
                """);
        assertThatThrownBy(() -> run(project, "repeat again --for 1")).hasMessageContaining("repeats itself");
        assertThatThrownBy(() -> run(project, "repeat outer --for 5000"))
                .hasMessageContaining("more than 1000000 commands");
        assertThatThrownBy(() -> run(project, "repeat inner --for 999999")).hasMessageContaining("1 to 100000");
        assertThatThrownBy(() -> run(project, "repeat grow --for 5000")).hasMessageContaining("at most 1000");
        String nested = IntStream.range(0, 9)
                .mapToObj(i -> "cycle c%d 'repeat c%d --for 1'\n".formatted(i, i + 1))
                .collect(Collectors.joining());
        assertThatThrownBy(() -> run(project, nested + "repeat c0 --for 1")).hasMessageContaining("at most 8 deep");
    }

    @Test
    void mistakesNameTheirLines() {
        assertThatThrownBy(() -> run("new --size 9x9\ncycle a\n\n  tranlsate x\nend"))
                .hasMessageContaining("test.peg:4")
                .hasMessageContaining("translate");
        assertThatThrownBy(() -> run("new --size 9x9\ncycle a\n  point 1,1"))
                .hasMessageContaining("test.peg:2")
                .hasMessageContaining("no 'end'");
        assertThatThrownBy(() -> run("cycle a\n point ${time},1\nend"))
                .hasMessageContaining("test.peg:2")
                .hasMessageContaining("frame, frames");
        assertThatThrownBy(() -> run("new --size 9x9\ncycle a\n point ${1/(frame-2)},1\nend\nrepeat a --for 3"))
                .hasMessageContaining("cycle 'a', line 1, frame 2");
        assertThatThrownBy(() -> run("cycle a 'point 1,1'\nrepeat b --for 1")).hasMessageContaining("the cycles are a");
    }
}
