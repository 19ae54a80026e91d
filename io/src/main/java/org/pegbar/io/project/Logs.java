package org.pegbar.io.project;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Optional;
import java.util.OptionalInt;
import org.pegbar.cel.tile.Digest;
import org.pegbar.io.FileFault;
import org.pegbar.io.FileNames;
import org.pegbar.io.Staging;
import org.pegbar.io.project.Database.Access;

/**
 * The files that SQLite may have left beside a project: the journal of a change that a crash cut short, or format 1's
 * write-ahead log. SQLite plays them into whichever file has the project's name, such as a backup that was copied
 * over it. So it is never let write to a project until they are known to be that file's own.
 */
final class Logs {
    private static final String JOURNAL = "-journal";
    private static final String AHEAD = "-wal";
    private static final String AHEAD_INDEX = "-shm";
    private static final String SET_ASIDE = ".unused";

    private final Path project;

    Logs(Path project) {
        this.project = project;
    }

    /** Whether SQLite, asked only to read the project, would take up a write-ahead log or make one. */
    boolean involveWriteAhead() throws IOException {
        return ProjectHeader.read(project).writesAhead() || Files.exists(beside(AHEAD));
    }

    /** Whether the project is incomplete without a log. With one beside it, finding that out reads all of it. */
    boolean areNeeded() throws IOException {
        if (ProjectHeader.read(project).writesAhead()) {
            return hasContent(AHEAD) && continuesProject();
        }
        // A change that was cut short leaves the file whole or torn. A whole one, such as a backup, needs no undoing.
        return hasContent(JOURNAL) && !Soundness.isWhole(project);
    }

    /** Makes a copy of the project with its logs played into it, and leaves the originals as they are. */
    Path recoverInto(Staging folder) throws IOException {
        Path copy = playedCopy(folder);
        keepSaved(copy, savedInBackup());
        return copy;
    }

    private Path playedCopy(Staging folder) throws IOException {
        Path copy = Files.copy(project, folder.file("recovered"));
        // A copy of a read-only file is read-only too.
        var _ = copy.toFile().setWritable(true);
        String log = ProjectHeader.read(copy).writesAhead() ? AHEAD : JOURNAL;
        try (OutputStream out = Files.newOutputStream(folder.file("recovered" + log))) {
            Files.copy(beside(log), out);
        }
        play(copy);
        return copy;
    }

    /** Plays the project's own log into it, if it has one. Only its editor may. */
    void recover() throws IOException {
        if (areNeeded()) {
            Optional<Digest> saved = savedInBackup();
            clearAllBut(ProjectHeader.read(project).writesAhead() ? AHEAD : JOURNAL);
            play(project);
            keepSaved(project, saved);
        }
    }

    /**
     * The project's saved version, if the project was put beside its write-ahead log later. A backup can have the very
     * bytes of the file that crashed, so only dates tell them apart, and other things change dates too. So neither is
     * given up: the backup stays the saved version, and the log's work becomes unsaved work.
     */
    private Optional<Digest> savedInBackup() throws IOException {
        boolean restored = ProjectHeader.read(project).writesAhead()
                && FileDates.of(project).cameAfter(FileDates.of(beside(AHEAD)))
                && Soundness.isWhole(project);
        return restored ? versionsOf(project).saved() : Optional.empty();
    }

    private static void keepSaved(Path played, Optional<Digest> saved) throws FileFault {
        if (saved.isEmpty()) {
            return;
        }
        try (Database database = new Database(played, Access.WRITING)) {
            Parts parts = new Parts(database);
            if (parts.has(saved.get())) {
                var _ = database.transaction(() -> {
                    parts.setRoot(Parts.Root.SAVED, saved.get());
                    return parts.versions();
                });
            }
        }
    }

    /** Readies a project that has been recovered, so that SQLite writes every change into the file itself. */
    void prepareForWriting() throws IOException {
        clear();
        if (ProjectHeader.read(project).writesAhead()) {
            play(project);
        }
    }

    /** Takes away logs that the project does not need. */
    void clear() throws IOException {
        clearAllBut("");
    }

    private void clearAllBut(String kept) throws IOException {
        if (!kept.equals(JOURNAL)) {
            Files.deleteIfExists(beside(JOURNAL));
        }
        if (!kept.equals(AHEAD)) {
            if (hasContent(AHEAD)) {
                // It holds work, for a file that may only have been moved.
                Files.move(beside(AHEAD), beside(AHEAD + SET_ASIDE), StandardCopyOption.REPLACE_EXISTING);
            }
            Files.deleteIfExists(beside(AHEAD));
        }
        Files.deleteIfExists(beside(AHEAD_INDEX));
    }

    /** Plays whatever log lies beside a file, and leaves the file in the mode in which it holds everything itself. */
    private static void play(Path file) throws FileFault {
        try (Database database = new Database(file, Access.WRITING)) {
            // With an exclusive lock, a write-ahead log needs no shared memory, which network drives lack.
            database.run("PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = DELETE");
        }
    }

    /** Whether the write-ahead log gives a whole project, and was begun on this file and no other. */
    private boolean continuesProject() throws IOException {
        Versions after;
        try (Staging folder = Staging.temporary()) {
            Path recovered = playedCopy(folder);
            if (!Soundness.isWhole(recovered)) {
                return false;
            }
            after = versionsOf(recovered);
        } catch (FileFault fault) {
            if (Database.isDamage(fault)) {
                return false;
            }
            throw fault;
        }
        // Only a file that its own log was being copied into is torn.
        if (!Soundness.isWhole(project)) {
            return true;
        }
        try (Database database = new Database(project, Access.UNLOCKED)) {
            Parts parts = new Parts(database);
            Versions before = parts.versions();
            if (before.latest().isEmpty() || before.saved().equals(after.saved())) {
                return true;
            }
            // The log holds a save that the file lacks. If it began here, it has this file's root among its own, or,
            // when that save was its first change, in the record of the part that it let go.
            OptionalInt page = after.hasUnsavedWork() ? OptionalInt.of(parts.pageOfRoots()) : OptionalInt.empty();
            return WriteAheadLog.mentions(beside(AHEAD), before.latest().get().bytes(), page);
        }
    }

    private static Versions versionsOf(Path file) throws FileFault {
        try (Database database = new Database(file, Access.UNLOCKED)) {
            return new Parts(database).versions();
        }
    }

    private boolean hasContent(String log) throws IOException {
        try {
            return Files.size(beside(log)) > 0;
        } catch (NoSuchFileException _) {
            return false;
        }
    }

    /** SQLite follows links before it names a log. */
    private Path beside(String ending) throws IOException {
        Path real = Files.exists(project) ? project.toRealPath() : project;
        return real.resolveSibling(FileNames.name(real) + ending);
    }
}
