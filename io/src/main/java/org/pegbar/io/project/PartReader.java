package org.pegbar.io.project;

import java.io.IOException;
import java.nio.channels.ClosedChannelException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pegbar.cel.tile.Digest;
import org.pegbar.io.FileFault;
import org.pegbar.io.FileNames;
import org.pegbar.io.Staging;
import org.pegbar.io.project.Database.Access;

/**
 * Reads a project file on any thread, and changes neither it nor anything beside it.
 *
 * <p>Parts are fetched without SQLite's locks, so that a reader never holds up the editor, and a tile on a network
 * drive costs no round trips but its own. That is safe because a part never changes, is not freed while it is wanted,
 * and has a checksum: a fetch that meets a change gives the right part or fails. Then it is made again, under a lock.
 */
final class PartReader implements AutoCloseable {
    private final Path file;
    private final Optional<Object> identity;

    /** Where the pages are read: the file, or a copy of it that has been recovered from a crash or a tear. */
    private Path place;

    private @Nullable Staging recovered;
    private @Nullable Database unlocked;
    private @Nullable Database locked;
    private @Nullable Parts editor;
    private boolean closed;

    private interface Query<T> {
        T of(Parts parts) throws FileFault;
    }

    PartReader(Path file) throws FileFault {
        this.file = file;
        place = file;
        identity = FileNames.identity(file);
        // It is opened now, so that it can be read even if the file is then moved or deleted.
        unlocked = new Database(file, Access.UNLOCKED);
    }

    Path file() {
        return file;
    }

    /** Whether the file's name still leads to the file that was opened. */
    boolean inPlace() {
        return isAt(file);
    }

    boolean isAt(Path name) {
        return identity.isPresent() && identity.equals(FileNames.identity(name));
    }

    /** Goes on in a mended copy if the file is torn, and returns its {@link Salvage#loss}. Nobody may be editing it. */
    synchronized Optional<String> mendIfTorn() throws FileFault {
        try {
            if (!Soundness.isTorn(file) || new Logs(file).areNeeded()) {
                return Optional.empty();
            }
            try (Salvage salvage = new Salvage(file)) {
                if (!salvage.succeeded()) {
                    return Optional.empty();
                }
                dropUnlocked();
                recovered = Staging.temporary();
                place = recovered.file("mended");
                salvage.writeTo(place);
                return salvage.loss();
            }
        } catch (IOException failure) {
            throw FileFault.of(file, failure);
        }
    }

    /** The format and roots, as some transaction left them. */
    Versions versions() throws FileFault {
        return steadily(Parts::versions);
    }

    /** A part's content, unpacked. */
    byte[] content(Digest digest) throws FileFault {
        try {
            return Compression.unpack(quickly(parts -> parts.content(digest)));
        } catch (FileFault | RuntimeException _) {
            return Compression.unpack(steadily(parts -> parts.content(digest)));
        }
    }

    List<Digest> needs(Digest digest) throws FileFault {
        try {
            return quickly(parts -> parts.needs(digest));
        } catch (FileFault _) {
            return steadily(parts -> parts.needs(digest));
        }
    }

    /** Writes all that the file holds into a new one, even if it has been moved or deleted. */
    void copyTo(Path fresh) throws FileFault {
        steadily(parts -> {
            // A first try may have left a piece.
            var _ = fresh.toFile().delete();
            return parts.database()
                    .update("VACUUM INTO ?", fresh.toAbsolutePath().toString());
        });
    }

    /** Takes note that this program's editor has written, through a connection that stays good wherever the file goes. */
    synchronized void writtenThrough(Parts connection) throws FileFault {
        editor = connection;
        dropUnlocked();
    }

    private synchronized <T> T quickly(Query<T> query) throws FileFault {
        if (closed || (unlocked == null && recovered == null && !inPlace())) {
            return steadily(query);
        }
        if (unlocked == null) {
            unlocked = new Database(place, file, Access.UNLOCKED);
        }
        return query.of(new Parts(unlocked));
    }

    /** Asks in a way that no change under way can disturb. */
    private synchronized <T> T steadily(Query<T> query) throws FileFault {
        if (closed) {
            throw FileFault.of(file, new ClosedChannelException());
        }
        if (editor != null) {
            return query.of(editor);
        }
        try {
            // What the unlocked connection has in its cache may be out of date.
            if (inPlace()) {
                dropUnlocked();
            }
            if (recovered == null && locked == null && inPlace() && !new Logs(file).involveWriteAhead()) {
                locked = new Database(file, Access.READING);
            }
            if (locked != null) {
                try {
                    return query.of(new Parts(locked));
                } catch (FileFault _) {
                    // A crash has left a journal, which a reader must not play, or the drive has no locks.
                    locked.close();
                    locked = null;
                }
            }
            if (recovered == null && inPlace() && new Logs(file).areNeeded()) {
                recover();
            }
            if (unlocked == null) {
                unlocked = new Database(place, file, Access.UNLOCKED);
            }
            return query.of(new Parts(unlocked));
        } catch (IOException failure) {
            throw FileFault.of(file, failure);
        }
    }

    private void recover() throws IOException {
        recovered = Staging.temporary();
        place = new Logs(file).recoverInto(recovered);
    }

    private void dropUnlocked() throws FileFault {
        try (Database _ = unlocked) {
            unlocked = null;
        }
    }

    @Override
    public synchronized void close() throws FileFault {
        closed = true;
        try (Staging _ = recovered;
                Database _ = locked) {
            dropUnlocked();
        }
    }
}
