package org.pegbar.commands.library;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.pegbar.commands.Scripted.frame;
import static org.pegbar.commands.Scripted.row;
import static org.pegbar.commands.Scripted.run;
import static org.pegbar.commands.Scripted.withRow;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pegbar.cel.Memo;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.files.Output;
import org.pegbar.film.Project;
import org.pegbar.film.archive.Archive;
import org.pegbar.film.archive.Cycle;
import org.pegbar.film.archive.Filed;
import org.pegbar.film.scene.Scene;

class LibraryTest {
    private final Project drawn =
            run(withRow(run("new --size 4x1 --frames 3 --name Pilot"), "nuée", "#   "), "pan nuée --by 1,0");

    @Test
    void aFiledLayerOutlivesItsOriginalWithItsMoves() {
        Project project = run(drawn, "file nuée\ndelete-layer nuée");
        assertThat(project.library().drawings().numbers()).isEmpty();
        assertThat(row(run(project, "retrieve nuée"), 3)).isEqualTo("..#.");
    }

    @Test
    void aFiledFrameIsOnePicture() {
        assertThat(row(run(drawn, "file-frame --frame 2 --name still\nretrieve still"), 3))
                .isEqualTo(".#..");
    }

    @Test
    void aRetrievedSceneFollowsTheOthers() {
        Project project = run(drawn, "file-scene\nreverse nuée\nretrieve Pilot");
        assertThat(project.scenes()).extracting(Scene::name).containsExactly("Pilot", "Pilot 2");
        assertThat(List.of(row(project, 1), row(project, 4))).containsExactly("....", "#...");
    }

    @Test
    void searchingIgnoresCaseAndAccents() {
        Archive archive = run(drawn, "file nuée --notes 'Sky weather'\nfile-scene\nfile-frame\nunfile 'Pilot frame 1'")
                .archive();
        assertThat(archive.filed().stream().filter(filed -> filed.matches("NUEE sky")))
                .extracting(Filed::name)
                .containsExactly("nuée");
        assertThat(archive.filed().stream().filter(filed -> filed.matches("nuee")))
                .hasSize(2);
        assertThatThrownBy(() -> archive.filed("cloud")).hasMessageContaining("nuée, Pilot");
    }

    @Test
    void whatIsBroughtInKeepsItsColoursAndNeedsTheOtherProjectNoMore(@TempDir Path folder) throws IOException {
        Path other = folder.resolve("other.pegbar");
        Output.of(other, false).write(run("""
                new --size 40x20 --sections 2
                layer flower
                swatch petal --color '#ff0000'
                rectangle flower 2,2 18,18 --width 2
                fill flower 10,10 --color petal
                cycle sway 'translate flower --by 1,0'
                """), Context.QUIET);
        Project here = run("new --size 40x20\nswatch sky --color '#0000ff'");
        Project everything = new BringInCommand(other, List.of())
                .resolve(here, Context.QUIET)
                .apply(here);
        Project oneLayer = new BringInCommand(other, List.of("flower"))
                .resolve(here, Context.QUIET)
                .apply(here);
        Files.delete(other);
        Memo.forgetAll();

        assertThat(everything.archive().cycles()).extracting(Cycle::name).containsExactly("sway");
        assertThat(frame(run(everything, "retrieve 'Scene 1'"), 2).get(10, 10)).isEqualTo(0xffff0000);
        assertThat(frame(run(oneLayer, "retrieve flower\nswatch petal --color '#00ff00'"), 1)
                        .get(10, 10))
                .isEqualTo(0xff00ff00);
    }
}
