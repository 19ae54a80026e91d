package org.pegbar.io.project;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.pegbar.io.FileFault;
import org.pegbar.io.FileNames;

/**
 * The right to change a project, which one program has at a time. It is a lock on a hidden file beside the project,
 * so the system takes it back when a program dies.
 */
final class EditLock implements AutoCloseable {
    /** Closing a second channel on a file would drop this program's own lock on it, so none is ever opened. */
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    private final Path marker;
    private final FileChannel channel;

    private EditLock(Path marker, FileChannel channel) {
        this.marker = marker;
        this.channel = channel;
    }

    /** Refuses a project that this program is editing: merely reading its bytes would drop SQLite's locks on it. */
    static void checkFree(Path project) throws FileFault {
        if (heldHere(project)) {
            throw new FileFault(project, "it is already open");
        }
    }

    static boolean heldHere(Path project) throws FileFault {
        try {
            return Files.exists(project) && HELD.contains(marker(project));
        } catch (IOException failure) {
            throw FileFault.of(project, failure);
        }
    }

    private static Path marker(Path project) throws IOException {
        Path real = project.toRealPath();
        return real.resolveSibling("." + FileNames.name(real) + ".lock");
    }

    static EditLock take(Path project) throws FileFault {
        try {
            Path marker = marker(project);
            if (HELD.add(marker)) {
                Optional<EditLock> lock = Optional.empty();
                try {
                    lock = tryLock(marker);
                } finally {
                    if (lock.isEmpty()) {
                        HELD.remove(marker);
                    }
                }
                if (lock.isPresent()) {
                    return lock.get();
                }
            }
        } catch (IOException failure) {
            throw FileFault.of(project, failure);
        }
        throw new FileFault(project, "it is being edited in another Pegbar; close it there first");
    }

    private static Optional<EditLock> tryLock(Path marker) throws IOException {
        FileChannel channel = FileChannel.open(marker, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        // A marker that has gone was deleted by its last holder just as we opened it, and locks nobody out.
        if (channel.tryLock() != null && Files.exists(marker)) {
            return Optional.of(new EditLock(marker, channel));
        }
        channel.close();
        return Optional.empty();
    }

    @Override
    public void close() throws FileFault {
        if (!channel.isOpen()) {
            return;
        }
        try (channel) {
            Files.deleteIfExists(marker);
        } catch (IOException failure) {
            throw FileFault.of(marker, failure);
        } finally {
            HELD.remove(marker);
        }
    }
}
