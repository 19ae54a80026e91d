package org.pegbar.io.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pegbar.film.Project;
import org.pegbar.io.project.Database.Access;

/** What a crash leaves beside a project repairs that project, and touches no other. */
class LogsTest {
    @TempDir
    Path folder;

    private Path saved(String name, int seed) throws IOException {
        Path path = folder.resolve(name);
        ProjectFile.writeCopy(drawing(seed), path);
        return path;
    }

    private static Project drawing(int seed) {
        return Doodles.drawn(Doodles.blank(), 1, seed);
    }

    /** Leaves what a crash would at the end of these statements: the file as it is by then, and its log. */
    private Path crashedIn(String statements, String log) throws IOException {
        Path working = saved("working.pegbar", 1);
        try (Database database = new Database(working, Access.WRITING)) {
            database.run(statements);
            Files.copy(folder.resolve("working.pegbar" + log), folder.resolve("film.pegbar" + log));
            return Files.copy(working, folder.resolve("film.pegbar"));
        }
    }

    private Path torn() throws IOException {
        return crashedIn(
                "PRAGMA cache_size = 1; BEGIN; UPDATE bodies SET content = zeroblob(length(content))", "-journal");
    }

    private static void assertReadWithoutChange(Path path, int seed) throws IOException {
        byte[] before = Files.readAllBytes(path);
        try (SavedProject saved = SavedProject.open(path)) {
            assertThat(Doodles.pixels(saved.project(), 1)).isEqualTo(Doodles.pixels(drawing(seed), 1));
        }
        assertThat(path).hasBinaryContent(before);
    }

    private static void assertEditable(Path path, int seed) throws IOException {
        try (ProjectFile file = ProjectFile.open(path)) {
            file.save(Doodles.drawn(file.latest(), 2, 9));
        }
        assertReadWithoutChange(path, seed);
        assertThat(Soundness.isWhole(path)).isTrue();
    }

    @Test
    void aChangeThatWasCutShortIsUndone() throws IOException {
        Path path = torn();
        assertThat(new Logs(path).areNeeded()).isTrue();

        assertReadWithoutChange(path, 1);
        assertEditable(path, 1);
        assertThat(folder.resolve("film.pegbar-journal")).doesNotExist();
    }

    @Test
    void aJournalIsNotPlayedIntoABackup() throws IOException {
        Path path = Files.copy(saved("backup.pegbar", 2), torn(), StandardCopyOption.REPLACE_EXISTING);

        assertReadWithoutChange(path, 2);
        assertEditable(path, 2);
    }

    @Test
    void aWriteAheadLogThatHoldsAWholeProjectIsNotPlayedIntoAnother() throws IOException {
        Path path = crashedIn("PRAGMA journal_mode = WAL; VACUUM", "-wal");
        Path backup = saved("backup.pegbar", 2);
        try (Database database = new Database(backup, Access.WRITING)) {
            database.run("PRAGMA journal_mode = WAL");
        }
        Files.copy(backup, path, StandardCopyOption.REPLACE_EXISTING);

        assertReadWithoutChange(path, 2);
        assertEditable(path, 2);
        assertThat(folder.resolve("film.pegbar-wal.unused")).isNotEmptyFile();
    }

    /** A file of drawing 1, whose log has saved drawing 3. */
    private Path crashedAfterSaving() throws IOException {
        Path other = saved("other.pegbar", 3);
        return crashedIn("""
                PRAGMA journal_mode = WAL;
                ATTACH '%s' AS other;
                BEGIN;
                UPDATE parts SET uses = 0 WHERE digest IN (SELECT digest FROM roots);
                INSERT INTO bodies SELECT id + 1000, needs, content FROM other.bodies
                    WHERE id IN (SELECT body FROM other.parts WHERE digest NOT IN (SELECT digest FROM main.parts));
                INSERT OR IGNORE INTO parts SELECT digest, uses, body + 1000 FROM other.parts;
                DELETE FROM roots WHERE name = 'SEAL';
                UPDATE roots SET digest = (SELECT digest FROM other.roots WHERE name = 'SAVED');
                UPDATE parts SET uses = (SELECT count(*) FROM bodies WHERE instr(needs, parts.digest))
                    + (SELECT count(*) FROM roots WHERE roots.digest = parts.digest);
                COMMIT""".formatted(other), "-wal");
    }

    @Test
    void aSaveThatOnlyTheWriteAheadLogHoldsIsKept() throws IOException {
        Path path = crashedAfterSaving();
        assertReadWithoutChange(path, 3);
        assertEditable(path, 3);
    }

    @Test
    void aBackupOfTheVeryStateThatALogContinuesStaysTheSavedVersion() throws IOException {
        Path path = crashedAfterSaving();
        Path log = folder.resolve("film.pegbar-wal");
        // As after a real crash, the log is younger than the project. Then the same bytes are restored over the
        // project.
        byte[] logged = Files.readAllBytes(log);
        Files.delete(log);
        writeUntilLater(log, logged, path);
        writeUntilLater(path, Files.readAllBytes(path), log);

        assertReadWithoutChange(path, 1);
        try (ProjectFile file = ProjectFile.open(path)) {
            assertThat(Doodles.pixels(file.saved(), 1)).isEqualTo(Doodles.pixels(drawing(1), 1));
            assertThat(Doodles.pixels(file.latest(), 1)).isEqualTo(Doodles.pixels(drawing(3), 1));
        }
    }

    /** A file system's clock moves in steps of some milliseconds. */
    private static void writeUntilLater(Path file, byte[] bytes, Path than) throws IOException {
        Path clock = file.resolveSibling("clock");
        do {
            Files.write(clock, bytes);
        } while (Files.getLastModifiedTime(clock).compareTo(Files.getLastModifiedTime(than)) <= 0);
        Files.write(file, bytes);
    }

    @Test
    void aProjectThatArrivesWithItsLogIsNoBackupWhicheverComesFirst() {
        FileDates leftByACrash = dates(100, 200, 200);
        assertThat(dates(0, 50, 50).cameAfter(leftByACrash))
                .as("the file that crashed")
                .isFalse();
        assertThat(dates(0, 50, 201).cameAfter(leftByACrash))
                .as("restored with its dates")
                .isTrue();
        assertThat(dates(300, 50, 300).cameAfter(leftByACrash))
                .as("restored as a new file")
                .isTrue();
        assertThat(dates(0, 50, 301).cameAfter(dates(100, 200, 300)))
                .as("moved together")
                .isFalse();
        assertThat(dates(301, 340, 340).cameAfter(dates(300, 300, 300)))
                .as("copied together, slowly")
                .isFalse();
    }

    private static FileDates dates(int made, int written, int touched) {
        return new FileDates(
                Instant.ofEpochSecond(made), Instant.ofEpochSecond(written), Instant.ofEpochSecond(touched));
    }
}
