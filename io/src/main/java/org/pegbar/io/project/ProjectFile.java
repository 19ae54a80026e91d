package org.pegbar.io.project;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pegbar.cel.Caches;
import org.pegbar.cel.Progress;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Digest;
import org.pegbar.cel.tile.Stored;
import org.pegbar.film.Project;
import org.pegbar.film.inbetween.StoredMatches;
import org.pegbar.film.library.Packed;
import org.pegbar.io.FileFault;
import org.pegbar.io.FileNames;
import org.pegbar.io.Staging;
import org.pegbar.io.json.ResolvedType;
import org.pegbar.io.project.Database.Access;
import org.pegbar.io.project.Parts.Root;
import org.pegbar.io.project.migration.Migrations;

/**
 * A project file open for editing, by this program alone. It keeps two versions: the last saved, and the latest, which
 * comes back after a crash. Every version is in the file itself when its method returns, and until the first one the
 * file is left as it was found. Safe on any thread; drawings can be fetched while it writes, and until it is closed.
 */
public final class ProjectFile implements Store, AutoCloseable {
    /** How the names of project files end. */
    public static final String EXTENSION = "pegbar";

    private static final String HASTY = "PRAGMA synchronous = OFF; PRAGMA journal_mode = MEMORY";

    private static final long WORTH_A_TRANSACTION_BYTES = 16 << 20;

    private final Vault vault;
    private final Optional<String> loss;
    private final List<Writing> waiting = new ArrayList<>();
    private long waitingBytes;
    private ProjectLock lock;
    private volatile Versions versions;

    /** The connection that writes, from the first change on. */
    private @Nullable Parts writer;

    private boolean draft;
    private boolean adopts = true;
    private Progress progress = Progress.UNWATCHED;

    private ProjectFile(Path file, ProjectLock lock, Optional<String> loss) throws FileFault {
        this.lock = lock;
        this.loss = loss;
        vault = new Vault(file);
        try {
            versions = vault.versions();
        } catch (FileFault fault) {
            vault.close();
            throw fault;
        }
    }

    /** Opens a project, and first repairs one that a crash left incomplete, or that was copied while it changed. */
    public static ProjectFile open(Path file) throws FileFault {
        ProjectHeader.check(file);
        ProjectLock lock = ProjectLock.toEdit(file);
        try {
            new Logs(file).recover();
            return new ProjectFile(file, lock, Soundness.isTorn(file) ? mend(file) : Optional.empty());
        } catch (IOException failure) {
            lock.close();
            throw FileFault.of(file, failure);
        }
    }

    /** Puts a torn file's whole versions in its place. If there are none, its damage is told of where it is met. */
    private static Optional<String> mend(Path file) throws IOException {
        Path real = file.toRealPath();
        try (Staging folder = new Staging(FileNames.folder(real))) {
            Optional<String> loss;
            try (Salvage salvage = new Salvage(real)) {
                if (!salvage.succeeded()) {
                    return Optional.empty();
                }
                salvage.writeTo(folder.file(FileNames.name(real)));
                loss = salvage.loss();
            }
            if (loss.isPresent()) {
                Files.copy(
                        real,
                        real.resolveSibling(FileNames.name(real) + ".damaged"),
                        StandardCopyOption.REPLACE_EXISTING);
            }
            folder.publish();
            return loss;
        }
    }

    /** What to tell the user after the file's name, if it opened at an earlier version than it should have. */
    public Optional<String> loss() {
        return loss;
    }

    /** Whether some program is editing a project. */
    public static boolean inUse(Path file) {
        try (ProjectLock _ = ProjectLock.toEdit(file)) {
            return false;
        } catch (FileFault _) {
            return true;
        }
    }

    /** Makes an empty project where there is no file yet. */
    public static ProjectFile create(Path file) throws FileFault {
        if (Files.exists(file)) {
            throw new FileFault(file, "already exists");
        }
        replace(file, fresh -> {
            Files.createFile(fresh);
            try (Database database = new Database(fresh, Access.WRITING)) {
                new Parts(database).createTables();
            }
        });
        return open(file);
    }

    /** The same for a temporary file, which a crash may ruin. Only saving waits for the disk. */
    public static ProjectFile createDraft(Path file) throws FileFault {
        ProjectFile made = create(file);
        made.draft = true;
        return made;
    }

    /** Saves a project as a new file, whole or not at all. The project goes on fetching its drawings from where it did. */
    public static void writeCopy(Project project, Path file) throws FileFault {
        writeCopy(project, file, Progress.UNWATCHED);
    }

    /** {@code progress} counts the planes of pixels written. */
    public static void writeCopy(Project project, Path file, Progress progress) throws FileFault {
        replace(file, fresh -> {
            try (ProjectFile copy = createDraft(fresh)) {
                copy.adopts = false;
                copy.progress = progress;
                copy.save(project);
            }
        });
    }

    /** Puts a closed project file, written elsewhere, in a place: whole or not at all, and never over one being edited. */
    public static void replace(Path file, Staging.Writer writer) throws FileFault {
        try (ProjectLock _ = Files.exists(file) ? ProjectLock.toEdit(file) : null) {
            Staging.write(file, writer);
            new Logs(file).clear();
        } catch (IOException failure) {
            throw FileFault.of(file, failure);
        }
    }

    /** All that is kept in the heap for this project, until it is closed. */
    public Caches caches() {
        return vault.caches();
    }

    public Path path() {
        return vault.file();
    }

    /** Refuses a file that was deleted, moved or replaced. */
    public void requireInPlace() throws FileFault {
        if (!vault.reader().inPlace()) {
            throw Files.exists(path())
                    ? supplanted()
                    : new FileFault(
                            path(), "it has been moved or deleted, or its disk has gone; save the project again");
        }
    }

    private FileFault supplanted() {
        return new FileFault(path(), "another file has taken its place; save the project under a new name");
    }

    public Project saved() throws FileFault {
        return vault.project(versions, Root.SAVED);
    }

    /** Unsaved work was written without waiting for its in-betweens' matches, so those are checked again. */
    public Project latest() throws FileFault {
        Versions now = versions;
        Project latest = vault.project(now, Root.LATEST);
        return now.hasUnsavedWork() && now.format() == Migrations.FORMAT ? StoredMatches.checked(latest) : latest;
    }

    /** Whether the latest version differs from the last saved. */
    public boolean hasUnsavedWork() {
        return versions.hasUnsavedWork();
    }

    /** Makes a project the latest version, and returns how many bytes that added. */
    public synchronized long record(Project project) throws FileFault {
        if (versions.latest().filter(digest -> vault.isAt(digest, project)).isPresent()) {
            return 0;
        }
        return write((parts, top) -> parts.setRoot(Root.LATEST, top.record(project)));
    }

    /** Makes a project the saved version and the latest, and waits until the disk has it. */
    public synchronized void save(Project project) throws FileFault {
        requireInPlace();
        writer().database().run(Database.DURABLE);
        write(
                /* waits= */ true, (parts, top) -> {
                    for (Root root : Root.values()) {
                        parts.setRoot(root, top.record(project));
                    }
                });
        requireInPlace();
    }

    /**
     * Saves a project in a copy of this file, and goes on in the copy. The original goes back to its last saved version.
     * This works even if the original has gone, under its old name too.
     */
    public synchronized void saveAs(Path file, Project project) throws FileFault {
        Path original = path();
        boolean inPlace = vault.reader().inPlace();
        boolean sameName = file.toAbsolutePath()
                .normalize()
                .equals(original.toAbsolutePath().normalize());
        if (sameName ? Files.exists(file) : inPlace && vault.reader().isAt(file)) {
            save(project);
            return;
        }
        boolean leftUnsaved = inPlace && hasUnsavedWork();
        replace(file, vault.reader()::copyTo);
        if (inPlace) {
            seal();
        }
        if (sameName) {
            lock.close();
        }
        ProjectLock copyLock = ProjectLock.toEdit(file);
        try (ProjectLock _ = lock;
                Database _ = writer == null ? null : writer.database()) {
            lock = copyLock;
            writer = null;
            vault.moveTo(file);
        }
        save(project);
        if (leftUnsaved) {
            revert(original);
        }
    }

    private static void revert(Path file) {
        try (ProjectFile original = open(file)) {
            original.record(original.saved());
        } catch (FileFault _) {
            // A full or vanished disk is often why the work is saved elsewhere. The original is whole as it is.
        }
    }

    @Override
    public void keep(Cel cel) throws FileFault {
        keepSoon(cel.heapBytes(), (_, top) -> List.of(cel.paint(), cel.ink()).forEach(top::plane));
    }

    @Override
    public void keep(Stored<short[]> samples) throws FileFault {
        keepSoon(
                (long) samples.get().length * Short.BYTES,
                (_, top) -> top.handle(samples, ResolvedType.of(short[].class)));
    }

    @Override
    public void keep(Packed video) throws FileFault {
        keepSoon(video.bytes().get().length, (_, top) -> top.handle(video.bytes(), ResolvedType.of(byte[].class)));
    }

    @Override
    public void keep(Project project) throws FileFault {
        write((_, top) -> top.record(project));
    }

    /** Every transaction waits for the disk, so small things wait in the heap for each other, or for the next change. */
    private synchronized void keepSoon(long bytes, Writing writing) throws FileFault {
        waiting.add(writing);
        waitingBytes += bytes;
        if (draft || waitingBytes >= WORTH_A_TRANSACTION_BYTES) {
            write((_, _) -> {});
        }
    }

    /**
     * Frees everything that neither the file's two versions nor these need. Nothing else from it may be used again.
     * While the project is being read, as by a render, the freeing is left for another time.
     */
    public synchronized void freeAllBut(List<Project> wanted) throws FileFault {
        if (lock.hasReaders()) {
            return;
        }
        if (draft) {
            // Freeing may move every page of the file, and a journal in memory would hold them all.
            writer().database().run("PRAGMA journal_mode = DELETE");
        }
        write((parts, top) -> {
            List<Digest> held = wanted.stream().map(top::record).toList();
            for (Digest digest : held) {
                parts.use(digest, 1);
            }
            parts.freeUnused();
            for (Digest digest : held) {
                parts.use(digest, -1);
            }
        });
        caches().empty();
    }

    private interface Writing {
        void into(Parts parts, Packing.Parent top) throws FileFault;
    }

    /** Work is made safe at once, without the matches that are still to be made. */
    private long write(Writing writing) throws FileFault {
        return write(/* waits= */ false, writing);
    }

    private synchronized long write(boolean waits, Writing writing) throws FileFault {
        List<Writing> earlier = List.copyOf(waiting);
        waiting.clear();
        waitingBytes = 0;
        requireInPlace();
        if (versions.format() < Migrations.FORMAT) {
            upgrade();
        }
        return commit(waits, (parts, top) -> {
            for (Writing keeping : earlier) {
                keeping.into(parts, top);
            }
            writing.into(parts, top);
        });
    }

    /** Brings both versions into today's format in one transaction, so the file is whole in one format or the other. */
    private void upgrade() throws FileFault {
        Map<Root, Project> projects = new EnumMap<>(Root.class);
        for (Root root : Root.values()) {
            if (versions.at(root).isPresent()) {
                projects.put(root, vault.project(versions, root));
            }
        }
        commit(
                /* waits= */ true, (parts, top) -> {
                    for (Map.Entry<Root, Project> version : projects.entrySet()) {
                        parts.setRoot(version.getKey(), top.record(version.getValue()));
                    }
                    parts.database().run("PRAGMA user_version = " + Migrations.FORMAT);
                });
    }

    private long commit(boolean waits, Writing writing) throws FileFault {
        Parts parts = writer();
        Packing packing = new Packing(parts, vault, adopts, waits, progress);
        try {
            versions = parts.database().transaction(() -> {
                // Copying over a file keeps its identity.
                if (!parts.versions().equals(versions)) {
                    throw supplanted();
                }
                parts.unseal();
                writing.into(parts, packing.new Parent());
                return parts.versions();
            });
        } catch (UncheckedIOException failure) {
            throw FileFault.of(path(), failure);
        } finally {
            vault.reader().writtenThrough(parts);
        }
        packing.committed();
        return packing.bytesAdded();
    }

    private Parts writer() throws FileFault {
        if (writer == null) {
            try {
                new Logs(path()).prepareForWriting();
            } catch (IOException failure) {
                throw FileFault.of(path(), failure);
            }
            Database database = new Database(path(), Access.WRITING);
            try {
                // A draft is written once and hardly read, so a large cache would only fill with pages that are done
                // with.
                database.run(
                        draft
                                ? HASTY + "; PRAGMA cache_size = -8192"
                                : Database.DURABLE + "; PRAGMA cache_size = -65536");
            } catch (FileFault fault) {
                database.close();
                throw fault;
            }
            writer = new Parts(database);
            vault.reader().writtenThrough(writer);
        }
        return writer;
    }

    /** If anything was changed, frees what the two versions do not need. */
    @Override
    public synchronized void close() throws FileFault {
        try {
            if (writer != null) {
                freeAllBut(List.of());
            }
        } catch (FileFault _) {
            // Tidying needs room on the disk. All the work is in the file either way, and a later close tidies.
        }
        seal();
        abandon();
    }

    /** Marks a changed file as at rest, in a transaction too small to be torn, so that it opens without a check. */
    private void seal() {
        try {
            if (writer != null
                    && versions.format() == Migrations.FORMAT
                    && vault.reader().inPlace()) {
                commit(/* waits= */ false, (parts, _) -> parts.seal());
            }
        } catch (FileFault _) {
            // It is whole without the seal, and is only slower to open.
        }
    }

    /** Closes without tidying, for a file that is about to be deleted. */
    public synchronized void abandon() throws FileFault {
        try (ProjectLock _ = lock;
                Database _ = writer == null ? null : writer.database()) {
            vault.close();
        }
    }
}
