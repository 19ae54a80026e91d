package org.pegbar.io.project;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.NonWritableChannelException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermission;
import java.time.Duration;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.pegbar.io.FileFault;
import org.pegbar.io.FileNames;

/**
 * A claim on a project: the right to edit it, which one program has at a time, or a reader's notice that its parts
 * must not be freed. Each is a lock on one byte of a hidden file beside the project, so the system takes it back when
 * a program dies. The last to leave deletes that file.
 */
final class ProjectLock implements AutoCloseable {
    /** Another program may hold a byte for a moment, to see whether anyone else does. */
    private static final int TRIES = 10;

    private static final Duration PAUSE = Duration.ofMillis(5);

    /** Closing a second channel on a file would drop this program's own locks on it, so claims share one. */
    private static final Map<Path, Marker> OPEN = new HashMap<>();

    private final Marker marker;
    private final Use use;

    /** What a claim is for. Its ordinal is the byte that is locked. */
    private enum Use {
        EDITING,
        READING
    }

    private static final class Marker {
        final Path path;
        final FileChannel channel;
        final Optional<Object> identity;
        final Map<Use, FileLock> locks = new EnumMap<>(Use.class);
        final Set<ProjectLock> claims = new HashSet<>();

        Marker(Path path, Path project) throws IOException {
            this.path = path;
            channel = open(path, project);
            identity = FileNames.identity(path);
        }

        /** Null if another program is in the way. */
        @Nullable
        FileLock tryLock(long first, long count, boolean shared) throws IOException {
            try {
                return channel.tryLock(first, count, shared);
            } catch (NonWritableChannelException _) {
                throw new AccessDeniedException(path.toString());
            }
        }

        /** A marker that has gone was deleted by its last holder just as we opened it, and locks nobody out. */
        boolean inPlace() {
            return identity.isPresent() && identity.equals(FileNames.identity(path));
        }
    }

    private ProjectLock(Marker marker, Use use) {
        this.marker = marker;
        this.use = use;
    }

    static ProjectLock toEdit(Path project) throws FileFault {
        try {
            return take(project, Use.EDITING)
                    .orElseThrow(
                            () -> new FileFault(project, "it is being edited in another Pegbar; close it there first"));
        } catch (IOException failure) {
            throw FileFault.of(project, failure);
        }
    }

    /** Empty where no notice can be given, as in a folder that cannot be written to. Reading goes on without it. */
    static Optional<ProjectLock> toRead(Path project) {
        try {
            return take(project, Use.READING);
        } catch (IOException _) {
            return Optional.empty();
        }
    }

    /** Whether any program, this one included, is reading the project whose editor has this claim. */
    boolean hasReaders() {
        return isClaimed(Use.READING);
    }

    /** Whether any program, this one included, is editing the project whose reader has this claim. */
    boolean hasEditor() {
        return isClaimed(Use.EDITING);
    }

    private boolean isClaimed(Use other) {
        synchronized (OPEN) {
            if (marker.locks.containsKey(other)) {
                return true;
            }
            try (FileLock alone = marker.tryLock(other.ordinal(), 1, other == Use.EDITING)) {
                return alone == null;
            } catch (IOException _) {
                return true;
            }
        }
    }

    private static Optional<ProjectLock> take(Path project, Use use) throws IOException {
        Path real = project.toRealPath();
        Path path = real.resolveSibling("." + FileNames.name(real) + ".lock");
        for (int tries = 0; tries < TRIES; tries++) {
            Optional<ProjectLock> claim = tryOnce(project, path, use);
            if (claim.isPresent()) {
                return claim;
            }
            LockSupport.parkNanos(PAUSE.toNanos());
        }
        return Optional.empty();
    }

    private static Optional<ProjectLock> tryOnce(Path project, Path path, Use use) throws IOException {
        synchronized (OPEN) {
            Marker marker = OPEN.get(path);
            if (marker == null || !marker.inPlace()) {
                marker = new Marker(path, project);
                OPEN.put(path, marker);
            }
            try {
                if (!marker.locks.containsKey(use)) {
                    FileLock lock = marker.tryLock(use.ordinal(), 1, use == Use.READING);
                    if (lock == null || !marker.inPlace()) {
                        return Optional.empty();
                    }
                    marker.locks.put(use, lock);
                } else if (use == Use.EDITING) {
                    throw new FileFault(project, "it is already open");
                }
                ProjectLock claim = new ProjectLock(marker, use);
                marker.claims.add(claim);
                return Optional.of(claim);
            } finally {
                leaveIfUnclaimed(marker);
            }
        }
    }

    private static FileChannel open(Path marker, Path project) throws IOException {
        boolean made = !Files.exists(marker);
        if (!made && !Files.isWritable(marker)) {
            return FileChannel.open(marker, StandardOpenOption.READ);
        }
        FileChannel channel =
                FileChannel.open(marker, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE);
        if (made) {
            shareLike(project, marker);
        }
        return channel;
    }

    /** Whoever may edit the project must be able to lock a marker that a colleague made. */
    private static void shareLike(Path project, Path marker) {
        try {
            Set<PosixFilePermission> allowed = Files.getPosixFilePermissions(marker);
            allowed.addAll(Files.getPosixFilePermissions(project));
            Files.setPosixFilePermissions(marker, allowed);
        } catch (IOException | UnsupportedOperationException _) {
            // Where files have no such permissions, the folder gives them.
        }
    }

    private static void leaveIfUnclaimed(Marker marker) {
        if (!marker.claims.isEmpty()) {
            return;
        }
        OPEN.remove(marker.path, marker);
        try (FileChannel _ = marker.channel) {
            if (marker.inPlace() && marker.tryLock(0, Use.values().length, false) != null) {
                Files.delete(marker.path);
            }
        } catch (IOException _) {
            // A marker that stays behind locks nobody out, and the next to leave deletes it.
        }
    }

    @Override
    public void close() {
        synchronized (OPEN) {
            if (!marker.claims.remove(this) || marker.claims.stream().anyMatch(other -> other.use == use)) {
                return;
            }
            try (FileLock _ = marker.locks.remove(use)) {
                // Closing releases it.
            } catch (IOException _) {
                // Its disk has gone, and the lock with it.
            }
            leaveIfUnclaimed(marker);
        }
    }
}
