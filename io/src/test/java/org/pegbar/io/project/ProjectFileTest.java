package org.pegbar.io.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.brush.Brush;
import org.pegbar.cel.brush.Touch;
import org.pegbar.cel.compose.Blend;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Stored;
import org.pegbar.cel.tile.Swatches;
import org.pegbar.cel.vector.InkLine;
import org.pegbar.cel.vector.Inking;
import org.pegbar.film.Project;
import org.pegbar.film.library.Drawing;
import org.pegbar.film.library.Inked;
import org.pegbar.film.library.Library;
import org.pegbar.film.library.Palette;
import org.pegbar.film.library.Shelf;
import org.pegbar.film.library.Sound;
import org.pegbar.film.scene.Channel;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Look;
import org.pegbar.film.scene.Pan;
import org.pegbar.io.FileFault;
import org.pegbar.timing.Curve;
import org.pegbar.timing.Ease;
import org.pegbar.timing.Frames;

class ProjectFileTest {
    @TempDir
    Path folder;

    private Path saved(Project project) throws IOException {
        Path path = folder.resolve("my film é?#%.pegbar");
        try (ProjectFile file = ProjectFile.create(path)) {
            file.save(project);
        }
        return path;
    }

    private static Project withDrawings(int count) {
        Project project = Doodles.blank();
        for (int frame = 1; frame <= count; frame++) {
            project = Doodles.drawn(project, frame, frame);
        }
        return project;
    }

    @Test
    void everythingInAProjectComesBack() throws IOException {
        Project project = withDrawings(40)
                .changePeg(
                        "ink",
                        peg -> peg.withKey(Channel.ROTATION, new Curve.Key(3, 12.5, Ease.SMOOTH))
                                .withPans(List.of(new Pan(Frames.ALL, new Point(0.1, 0)))))
                .changeLayer(
                        "ink",
                        layer -> layer.withLook(layer.look()
                                .withMask(Optional.of(Doodles.noise(0, 90)))
                                .withBlend(Blend.MULTIPLY)))
                .changeScene(scene -> scene.withLayers(
                                List.of(Layer.of("group", new Layer.Group(scene.layers()), Point.ZERO)
                                        .with(Look.Trait.LOCKED, true)))
                        .withNotes(Map.of(7, "“Oh!”")));
        project = project.withLibrary(project.library()
                .withPalettes(List.of(new Palette("Skin", List.of(new Palette.Swatch(1, "lit", Colour.WHITE))))));
        int[] pixels = Doodles.pixels(project, 35);
        try (SavedProject opened = SavedProject.open(saved(project))) {
            assertThat(opened.project().scenes()).isEqualTo(project.scenes());
            assertThat(opened.project().library().palettes())
                    .isEqualTo(project.library().palettes());
            assertThat(opened.project().library().drawings().get(40))
                    .isEqualTo(Drawing.of("40", Doodles.noise(40, 128)));
            assertThat(Doodles.pixels(opened.project(), 35)).isEqualTo(pixels);
        }
        assertThat(folder.toFile().list()).as("closed, it is one file").hasSize(1);
    }

    @Test
    void aProjectStillWorksAfterACopyOfItIsWritten() throws IOException {
        Project project = withDrawings(2);
        ProjectFile.writeCopy(project, folder.resolve("copy.pegbar"));
        try (SavedProject copy = SavedProject.open(folder.resolve("copy.pegbar"))) {
            assertThat(Doodles.pixels(project, 2)).isEqualTo(Doodles.pixels(copy.project(), 2));
        }
    }

    @Test
    void soundComesBack() throws IOException {
        Sound sound = new Sound("tick", 2, List.of(Stored.of(new short[] {1, -2, 3, -4})));
        try (SavedProject opened = SavedProject.open(saved(Doodles.blank()
                .withLibrary(Library.EMPTY.withSounds(Shelf.<Sound>empty().add(sound)))))) {
            assertThat(opened.project()
                            .library()
                            .sounds()
                            .get(1)
                            .pieces()
                            .getFirst()
                            .get())
                    .containsExactly(1, -2, 3, -4);
        }
    }

    @Test
    void whatALongJobKeepsLeavesTheHeapOnceThereIsMuchOfIt() throws IOException {
        try (ProjectFile file = ProjectFile.open(saved(Doodles.blank()))) {
            Stored<short[]> first = Stored.of(new short[] {1, 2});
            file.keep(first);
            assertThat(first.home()).isEmpty();

            file.keep(Stored.of(new short[8 << 20]));
            assertThat(first.home()).isPresent();
        }
    }

    @Test
    void anEditAddsOnlyWhatItChanged() throws IOException {
        try (ProjectFile file = ProjectFile.open(saved(withDrawings(300)))) {
            Project dotted = file.saved()
                    .draw("ink", 150, cel -> cel.withInk(cel.ink().with(new Raster(1, 1, new int[] {-1}), 5, 5)));
            assertThat(file.record(dotted)).isBetween(10_000L, 25_000L);
            assertThat(file.record(dotted)).isZero();
        }
    }

    @Test
    void unsavedWorkIsKeptBesideTheSavedVersion() throws IOException {
        Path path = saved(withDrawings(1));
        try (ProjectFile file = ProjectFile.open(path)) {
            file.record(Doodles.drawn(file.saved(), 2, 2));
        }
        try (SavedProject opened = SavedProject.open(path);
                ProjectFile file = ProjectFile.open(path)) {
            assertThat(opened.hasNewerWork()).isTrue();
            assertThat(opened.project().sceneLength()).isEqualTo(1);
            assertThat(file.latest().sceneLength()).isEqualTo(2);
        }
    }

    @Test
    void deletedWorkGivesItsSpaceBackButNotWhileItIsWanted() throws IOException {
        Path path = saved(withDrawings(50));
        long full = Files.size(path);
        try (ProjectFile file = ProjectFile.open(path)) {
            Project before = file.saved();
            file.save(Doodles.blank());
            file.freeAllBut(List.of(before));
            assertThat(Doodles.pixels(before, 50)).isEqualTo(Doodles.pixels(withDrawings(50), 50));
        }
        assertThat(Files.size(path)).isLessThan(full / 20);
    }

    @Test
    void aSecondEditorIsRefusedAndAReaderKeepsItsVersion() throws IOException {
        Path path = saved(withDrawings(3));
        try (SavedProject reader = SavedProject.open(path);
                ProjectFile editor = ProjectFile.open(path)) {
            assertThatThrownBy(() -> ProjectFile.open(path)).hasMessageContaining("already open");
            editor.save(Doodles.blank());
            editor.freeAllBut(List.of());
            assertThat(Doodles.pixels(reader.project(), 3)).isEqualTo(Doodles.pixels(withDrawings(3), 3));
        }
    }

    @Test
    void savingUnderAnotherNameLeavesTheOriginalAsLastSaved() throws IOException {
        Path original = saved(withDrawings(1));
        Path copy = folder.resolve("new/copy.pegbar");
        try (ProjectFile file = ProjectFile.open(original)) {
            Project longer = Doodles.drawn(file.saved(), 2, 2);
            file.record(longer);
            file.saveAs(copy, longer);
        }
        try (SavedProject before = SavedProject.open(original);
                SavedProject after = SavedProject.open(copy)) {
            assertThat(before.hasNewerWork()).isFalse();
            assertThat(before.project().sceneLength()).isEqualTo(1);
            assertThat(Doodles.pixels(after.project(), 1)).isEqualTo(Doodles.pixels(before.project(), 1));
            assertThat(after.project().sceneLength()).isEqualTo(2);
        }
    }

    @Test
    void aFileFromALaterVersionIsRefusedByNameAndLeftUntouched() throws IOException, SQLException {
        Path path = Files.move(saved(withDrawings(1)), folder.resolve("later.pegbar"));
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + path);
                Statement statement = connection.createStatement()) {
            statement.execute("PRAGMA user_version = 99");
        }
        byte[] before = Files.readAllBytes(path);
        assertThatThrownBy(() -> ProjectFile.open(path)).hasMessageContainingAll("later.pegbar", "format version 99");
        assertThatThrownBy(() -> SavedProject.open(path)).hasMessageContainingAll("later.pegbar", "format version 99");
        assertThat(Files.readAllBytes(path)).isEqualTo(before);
    }

    @ParameterizedTest
    @CsvSource({"'\"pivot\":', '\"glow\":1,\"pivot\":', glow", "Column, Particles, Particles", "NORMAL, PLASMA, PLASMA"
    })
    void whatALaterVersionAddedToThisFormatIsNamedAndNeverDropped(String known, String later, String name)
            throws IOException {
        Path path = saved(withDrawings(1));
        try (Database database = new Database(path, Database.Access.WRITING)) {
            for (byte[] packed : database.rows("SELECT content FROM bodies", row -> row.getBytes(1))) {
                String text = new String(Compression.unpack(packed), StandardCharsets.ISO_8859_1);
                byte[] changed = text.replace(known, later).getBytes(StandardCharsets.ISO_8859_1);
                database.update("UPDATE bodies SET content = ? WHERE content = ?", Compression.pack(changed), packed);
            }
        }

        assertThatThrownBy(() -> SavedProject.open(path))
                .hasMessageContainingAll("later Pegbar", name)
                .hasMessageNotContaining("damaged");
    }

    @Test
    void aCopyMadeWhileEditingHoldsTheNewestWork() throws IOException {
        Path path = saved(withDrawings(1));
        try (SavedProject _ = SavedProject.open(path);
                ProjectFile file = ProjectFile.open(path)) {
            file.record(Doodles.drawn(file.saved(), 2, 2));

            try (ProjectFile copy = ProjectFile.open(Files.copy(path, folder.resolve("copy.pegbar")))) {
                assertThat(Doodles.pixels(copy.latest(), 2)).isEqualTo(Doodles.pixels(withDrawings(2), 2));
            }
        }
    }

    @Test
    void aBackupCopiedOverAnOpenProjectIsNotWrittenTo() throws IOException {
        Path path = saved(withDrawings(1));
        byte[] backup = Files.readAllBytes(path);
        try (ProjectFile file = ProjectFile.open(path)) {
            file.save(withDrawings(2));
            Files.write(path, backup);

            assertThatThrownBy(() -> file.save(withDrawings(3))).hasMessageContaining("taken its place");
        }
        assertThat(path).hasBinaryContent(backup);
    }

    @Test
    void aWindowsShareIsNamedToSqliteWithoutAnAuthority() {
        assertThat(Database.address(URI.create("file://nas/art/my%20film.pegbar")))
                .isEqualTo("file:////nas/art/my%20film.pegbar");
        assertThat(Database.address(URI.create("file:///C:/art/a%23.pegbar"))).isEqualTo("file:///C:/art/a%23.pegbar");
    }

    @Test
    void cutOffAndForeignFilesAreNamed() throws IOException {
        byte[] whole = Files.readAllBytes(saved(withDrawings(3)));
        Path cut = Files.write(folder.resolve("cut.pegbar"), Arrays.copyOf(whole, whole.length / 2));
        assertThatThrownBy(() -> SavedProject.open(cut)).hasMessageContainingAll("cut.pegbar", "cut off");
        Path text = Files.writeString(folder.resolve("text.pegbar"), "hello");
        assertThatThrownBy(() -> SavedProject.open(text))
                .hasMessageContainingAll("text.pegbar", "not a Pegbar project");
    }

    @Test
    void damageGivesAMessageOrTheRightPictureButNeverAWrongOne() throws IOException {
        byte[] whole = Files.readAllBytes(saved(withDrawings(1)));
        int[] right = Doodles.pixels(withDrawings(1), 1);
        Random random = new Random(1);
        for (int trial = 0; trial < 60; trial++) {
            byte[] damaged = whole.clone();
            random.ints(4, 0, whole.length).forEach(at -> damaged[at] ^= 0x55);
            try (SavedProject opened = SavedProject.open(Files.write(folder.resolve("damaged.pegbar"), damaged))) {
                assertThat(Doodles.pixels(opened.project(), 1)).isEqualTo(right);
            } catch (FileFault | UncheckedIOException refusal) {
                assertThat(FileFault.explain(refusal)).contains("damaged.pegbar");
            }
        }
    }

    @Test
    void vectorStrokesComeBackExactlyAndOneMoreAddsLittleToTheFile() throws IOException {
        Random random = new Random(1);
        List<InkLine> lines = IntStream.range(0, 1500)
                .mapToObj(number -> InkLine.of(
                                Brush.INK.withSize(1 + number % 7),
                                new Colour(random.nextInt()),
                                Stream.generate(() -> new Touch(
                                                new Point(random.nextDouble(), -random.nextDouble(900)),
                                                random.nextDouble()))
                                        .limit(1 + number % 30)
                                        .toList())
                        .painted(
                                number % 3 == 0 ? Swatches.pixel(number + 1, 255) : -1,
                                number % 5 == 0 ? Swatches.pixel(2, 255) : 0))
                .toList();
        Path path = folder.resolve("inked.pegbar");
        try (ProjectFile file = ProjectFile.create(path)) {
            long first = file.record(inked(lines.subList(0, lines.size() - 1)));
            assertThat(file.record(inked(lines))).isLessThan(first / 8);
            file.save(inked(lines));
        }
        try (SavedProject saved = SavedProject.open(path)) {
            assertThat(((Inked) saved.project().library().drawings().get(1).artwork())
                            .inking()
                            .lines())
                    .isEqualTo(lines);
        }
    }

    private static Project inked(List<InkLine> lines) {
        return Doodles.blank()
                .expose(
                        "ink",
                        Frames.of(1),
                        Drawing.of("1", Cel.BLANK).withArtwork(Inked.of(new Inking(lines), Cel.BLANK)));
    }
}
