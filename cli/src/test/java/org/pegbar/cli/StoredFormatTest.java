package org.pegbar.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pegbar.cel.picture.Footage;
import org.pegbar.film.Project;
import org.pegbar.film.library.Drawing;
import org.pegbar.film.library.Shelf;
import org.pegbar.film.render.Film;
import org.pegbar.film.scene.Scene;
import org.pegbar.io.project.ProjectFile;
import org.pegbar.io.project.SavedProject;
import org.pegbar.io.read.Pictures;

/** A project saved in each released format opens whole. The files are never made again: they stand for users' work. */
class StoredFormatTest {
    private static final Path FORMATS = Path.of("cli/src/test/resources/formats");

    @Test
    void aProjectInFormatOneOpensWhole(@TempDir Path folder) throws IOException {
        try (SavedProject saved =
                SavedProject.open(Files.copy(FORMATS.resolve("1.pegbar"), folder.resolve("1.pegbar")))) {
            Project project = saved.project();
            Shelf<Drawing> drawings = project.library().drawings();
            assertThat(project.scenes()).extracting(Scene::name).containsExactly("Pixels", "Recipes");
            assertThat(drawings.numbers()
                            .mapToObj(number ->
                                    drawings.get(number).artwork().getClass().getSimpleName()))
                    .contains("Drawn", "Lettering", "Reversed", "Posed", "Inked", "Inbetween");
            assertThat(drawings.numbers())
                    .allSatisfy(number -> assertThat(
                                    project.library().cel(number).bounds().isEmpty())
                            .isFalse());

            Footage footage = new Film(project).footage();
            assertThat(footage.frames()).isEqualTo(12);
            assertThat(footage.sound()).isPresent();
            assertThat(footage.picture(3).draw().pixels())
                    .isEqualTo(Pictures.read(FORMATS.resolve("1.png")).pixels());

            // Writing a copy reads every part that nothing above has asked for.
            ProjectFile.writeCopy(project, folder.resolve("copy.pegbar"));
        }
    }
}
