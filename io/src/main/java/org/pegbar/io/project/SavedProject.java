package org.pegbar.io.project;

import java.nio.file.Path;
import java.util.Optional;
import org.pegbar.film.Project;
import org.pegbar.io.ExitHook;
import org.pegbar.io.FileFault;
import org.pegbar.io.Sources;

/**
 * A project as it was last saved, open for reading. It stays as it is, whatever another program does to the file
 * meanwhile. Its drawings can be fetched until it is closed.
 */
public final class SavedProject implements AutoCloseable {
    private final Vault vault;
    private final Project project;
    private final boolean newerWork;
    private final Optional<String> loss;
    private final Runnable leave;

    private SavedProject(Path file, boolean mayBeTorn, Runnable leave) throws FileFault {
        this.leave = leave;
        vault = new Vault(file);
        try {
            loss = mayBeTorn ? vault.reader().mendIfTorn() : Optional.empty();
            Versions versions = vault.versions();
            project = vault.project(versions, Parts.Root.SAVED);
            newerWork = versions.hasUnsavedWork();
        } catch (FileFault | RuntimeException failure) {
            vault.close();
            throw failure;
        }
    }

    public static SavedProject open(Path file) throws FileFault {
        ProjectHeader.check(Sources.note(file));
        // The notice comes before the roots are read, so that no editor frees what they need.
        Optional<ProjectLock> notice = ProjectLock.toRead(file);
        Runnable withdraw = () -> notice.ifPresent(ProjectLock::close);
        ExitHook atExit = new ExitHook(withdraw);
        Runnable leave = () -> {
            withdraw.run();
            atExit.close();
        };
        try {
            return new SavedProject(file, notice.filter(ProjectLock::hasEditor).isEmpty(), leave);
        } catch (FileFault | RuntimeException failure) {
            leave.run();
            throw failure;
        }
    }

    /** Opens a closed copy that nothing will change, and gives no editor notice of it. */
    public static SavedProject openSnapshot(Path file) throws FileFault {
        return new SavedProject(file, /* mayBeTorn= */ false, () -> {});
    }

    public Project project() {
        return project;
    }

    /** Whether the file also holds work done since it was last saved. */
    public boolean hasNewerWork() {
        return newerWork;
    }

    /** What to tell the user after the file's name, if it opened at an earlier version than it should have. */
    public Optional<String> loss() {
        return loss;
    }

    @Override
    public void close() throws FileFault {
        try {
            vault.close();
        } finally {
            leave.run();
        }
    }
}
