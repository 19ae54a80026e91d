package org.pegbar.io.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pegbar.film.Project;
import org.pegbar.io.FileFault;

/** A copy that is made while the project changes has its first pages from one moment, and the rest from another. */
class TornCopyTest {
    private static final int PAGE = 4096;
    private static final int ROOTS_AT = 6 * PAGE;

    @TempDir
    Path folder;

    /** Version n has n + 1 frames, and noise that tells it from every other. */
    private static Project version(int number) {
        return Doodles.blank()
                .draw("ink", 1, _ -> Doodles.noise(number, 80))
                .changeScene(scene -> scene.withFrames(number + 1));
    }

    /** Asserts that it is wholly one version, and returns which. */
    private static int numberOf(Project project) {
        int number = project.sceneLength() - 1;
        assertThat(Arrays.mismatch(Doodles.pixels(project, 1), Doodles.pixels(version(number), 1)))
                .isEqualTo(-1);
        return number;
    }

    private Path live() throws IOException {
        Path path = folder.resolve("film.pegbar");
        ProjectFile.writeCopy(version(1), path);
        return path;
    }

    /** The start of one file and the rest of another, at every other page and at both their lengths. */
    private static List<byte[]> tears(byte[] start, byte[] rest) {
        List<byte[]> tears = new ArrayList<>();
        for (int at = PAGE; at <= start.length; at += 2 * PAGE) {
            for (int length : List.of(start.length, rest.length)) {
                byte[] torn = Arrays.copyOf(rest, Math.max(at, Math.min(length, rest.length)));
                System.arraycopy(start, 0, torn, 0, at);
                tears.add(torn);
            }
        }
        return tears;
    }

    private record Opened(int saved, int latest, boolean told) {}

    /** Reads a copy, and then edits it. */
    private Opened open(byte[] torn) throws IOException {
        Path copy = Files.write(folder.resolve("copy.pegbar"), torn);
        int rendered;
        try (SavedProject saved = SavedProject.open(copy)) {
            rendered = numberOf(saved.project());
        }
        assertThat(Arrays.mismatch(Files.readAllBytes(copy), torn))
                .as("a change made by reading")
                .isEqualTo(-1);
        Opened opened;
        try (ProjectFile file = ProjectFile.open(copy)) {
            opened = new Opened(
                    numberOf(file.saved()), numberOf(file.latest()), file.loss().isPresent());
            file.record(version(9));
        }
        assertThat(Soundness.isWhole(copy)).isTrue();
        assertThat(opened.saved()).isEqualTo(rendered);
        return opened;
    }

    @Test
    void aCopyThatIsOvertakenByChangesHoldsTheWorkOfWhenItBegan() throws IOException {
        Path path = live();
        byte[] closed = Files.readAllBytes(path);
        try (ProjectFile file = ProjectFile.open(path)) {
            file.record(version(2));
            byte[] begun = Files.readAllBytes(path);
            file.save(version(3));
            file.record(version(4));
            byte[] ended = Files.readAllBytes(path);
            for (byte[] torn : tears(begun, ended)) {
                // A tear before the page of the roots leaves the later ones.
                assertThat(open(torn))
                        .matches(opened -> opened.equals(new Opened(1, 2, false)) || hasRootsOf(ended, torn));
            }
            for (byte[] torn : tears(closed, ended)) {
                assertThat(open(torn))
                        .matches(opened -> opened.equals(new Opened(1, 1, false)) || hasRootsOf(ended, torn));
            }
        }
    }

    private static boolean hasRootsOf(byte[] moment, byte[] torn) {
        return Arrays.equals(moment, ROOTS_AT, ROOTS_AT + PAGE, torn, ROOTS_AT, ROOTS_AT + PAGE);
    }

    @Test
    void aCopyOfAChangeHalfWrittenOpensAsItWasBeforeAndSaysSo() throws IOException {
        Path path = live();
        try (ProjectFile file = ProjectFile.open(path)) {
            file.record(version(2));
            byte[] before = Files.readAllBytes(path);
            file.save(version(3));
            List<Opened> seen = new ArrayList<>();
            for (byte[] torn : tears(Files.readAllBytes(path), before)) {
                seen.add(open(torn));
            }
            assertThat(seen)
                    .contains(new Opened(1, 2, true))
                    .isSubsetOf(new Opened(1, 2, false), new Opened(1, 2, true), new Opened(3, 3, false));
        }
        assertThat(folder.resolve("copy.pegbar.damaged")).isNotEmptyFile();
    }

    @Test
    void aCopyMadeWhileSpaceIsGivenBackIsWholeOrRefusedButNeverWrong() throws IOException {
        Path path = live();
        try (ProjectFile file = ProjectFile.open(path)) {
            file.record(version(2));
            file.record(version(3));
            file.record(version(1));
            byte[] before = Files.readAllBytes(path);
            file.freeAllBut(List.of());
            file.save(version(4));
            int whole = 0;
            for (byte[] torn : tears(before, Files.readAllBytes(path))) {
                try {
                    assertThat(open(torn).saved()).isIn(1, 4);
                    whole++;
                } catch (FileFault | UncheckedIOException refusal) {
                    assertThat(FileFault.explain(refusal)).containsAnyOf("damaged", "cut off");
                }
            }
            assertThat(whole).isPositive();
        }
    }

    @Test
    void onlyAFileThatWasClosedIsSealed() throws IOException {
        Path path = live();
        List<Boolean> sealed = new ArrayList<>(List.of(isSealed(path)));
        try (ProjectFile file = ProjectFile.open(path)) {
            file.record(version(2));
            sealed.add(isSealed(path));
        }
        sealed.add(isSealed(path));
        assertThat(sealed).containsExactly(true, false, true);
    }

    private static boolean isSealed(Path path) throws IOException {
        try (Database database = new Database(path, Database.Access.UNLOCKED)) {
            return new Parts(database).isSealed();
        }
    }
}
