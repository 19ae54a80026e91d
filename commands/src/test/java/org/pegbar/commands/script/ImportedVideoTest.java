package org.pegbar.commands.script;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pegbar.cel.Progress;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Size;
import org.pegbar.cel.picture.Footage;
import org.pegbar.cel.picture.Picture;
import org.pegbar.cel.tile.Cel;
import org.pegbar.commands.declare.Context;
import org.pegbar.film.Project;
import org.pegbar.film.library.Coded;
import org.pegbar.film.library.Filmed;
import org.pegbar.film.library.Library;
import org.pegbar.io.FileFault;
import org.pegbar.io.project.ProjectFile;
import org.pegbar.io.project.SavedProject;
import org.pegbar.io.read.Pictures;
import org.pegbar.io.write.Export;
import org.pegbar.io.write.ExportOptions;
import org.pegbar.timing.FrameRate;

class ImportedVideoTest {
    private static final Size SIZE = new Size(128, 96);
    private static final int FRAMES = 24;

    @TempDir
    Path folder;

    private Path clip;
    private Project imported;

    @BeforeEach
    void importGrain() throws IOException {
        clip = folder.resolve("clip.mp4");
        Footage grain = new Footage(
                SIZE,
                FrameRate.FILM,
                FRAMES,
                true,
                index -> {
                    Raster raster = new Raster(SIZE);
                    Random random = new Random(index);
                    Arrays.setAll(raster.pixels(), _ -> 0xff000000 | random.nextInt());
                    return Picture.of(raster).plan();
                },
                Optional.empty());
        Export.write(grain, clip, ExportOptions.DEFAULT, Progress.UNWATCHED);
        imported = run(Project.EMPTY, "import clip.mp4");
    }

    @Test
    void theProjectIsAboutTheSizeOfTheClipAndDoesNotNeedIt() throws IOException {
        long clipBytes = Files.size(clip);
        Raster first = Pictures.read(clip);
        Path file = folder.resolve("film.pegbar");
        ProjectFile.writeCopy(imported, file);
        Files.delete(clip);
        assertThat(Files.size(file)).isBetween(clipBytes / 2, clipBytes * 3 / 2);
        try (SavedProject saved = SavedProject.open(file)) {
            assertThat(saved.project().library()).isEqualTo(imported.library());
            assertThat(saved.project().library().cel(1)).isEqualTo(Cel.of(first));
        }
    }

    @Test
    void aFrameThatStopsBeingWantedGivesWayToAnEarlierOneAndCanStillBeReached() {
        Filmed first = (Filmed) imported.library().drawings().get(1).artwork();
        Filmed last = (Filmed) imported.library().drawings().get(FRAMES).artwork();
        // Decoders are shared by the videos' contents, and this one must be new.
        Filmed unseen = new Filmed(
                new Coded(
                        first.stretch().settings(),
                        List.of(
                                first.stretch().runs().getFirst(),
                                first.stretch().runs().getFirst())),
                last.stamp(),
                last.placement());
        assertThat(unseen.approached(() -> false).stamp()).isEqualTo(first.stamp());
        assertThat(last.approached(() -> true)).isEqualTo(last);
    }

    @Test
    void onlyTheFrameThatIsDrawnOnBecomesPixels() throws IOException {
        Library library = run(imported, "line clip 0,5 20,5 --width 4 --color white --frame 3")
                .library();
        assertThat(library.drawings()
                        .numbers()
                        .filter(number -> !(library.drawings().get(number).artwork() instanceof Filmed)))
                .containsExactly(3);
        assertThat(library.cel(3).ink().get(100, 80))
                .isEqualTo(imported.library().cel(3).ink().get(100, 80));
        assertThat(library.cel(3)).isNotEqualTo(imported.library().cel(3));
    }

    @Test
    void theVideoLeavesTheFileOnceNeitherAFrameNorUndoNeedsIt() throws IOException {
        Path path = folder.resolve("film.pegbar");
        try (ProjectFile file = ProjectFile.create(path)) {
            file.save(imported);
            Project deleted = run(imported, "delete-layer clip");
            file.save(deleted);
            file.freeAllBut(List.of(imported));
            assertThat(imported.library().cel(FRAMES).bounds()).isEqualTo(SIZE.box());
            file.freeAllBut(List.of());
        }
        assertThat(Files.size(path)).isLessThan(Files.size(clip) / 3);
    }

    private Project run(Project project, String lines) throws FileFault {
        return Script.parse(lines, folder.resolve("video.peg")).run(project, Context.QUIET);
    }
}
