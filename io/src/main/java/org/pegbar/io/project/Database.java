package org.pegbar.io.project;

import java.net.URI;
import java.nio.channels.ClosedChannelException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.pegbar.cel.tile.Digest;
import org.pegbar.io.FileFault;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteOpenMode;

/** One connection to a project file, whose failures name the file. Threads take turns, a statement at a time. */
final class Database implements AutoCloseable {
    private static final int PATIENCE_MILLIS = 30_000;

    /** How every message about damage begins. */
    static final String DAMAGED = "the project is damaged: ";

    /** Without these waits for the disk, a power cut could tear the file and take the saved version with it. */
    static final String DURABLE = "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON";

    private final Path file;
    private final Connection connection;
    private final Map<String, PreparedStatement> prepared = new HashMap<>();
    private boolean closed;

    @FunctionalInterface
    interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }

    @FunctionalInterface
    interface Work<T> {
        T run() throws FileFault;
    }

    /** How a connection treats its file. */
    enum Access {
        /** Reads the file alone, with no locks, and pays no heed to any log beside it. */
        UNLOCKED("?immutable=1"),
        /** Reads under a lock, and fails where there is a journal to be played. */
        READING("?mode=ro"),
        /** Plays any log beside the file into it; see {@link Logs}. */
        WRITING("");

        private final String query;

        Access(String query) {
            this.query = query;
        }
    }

    Database(Path file, Access access) throws FileFault {
        this(file, file, access);
    }

    /** Opens a copy at some place, whose failures name the file that the user knows. */
    Database(Path place, Path file, Access access) throws FileFault {
        this.file = file;
        SQLiteConfig config = new SQLiteConfig();
        config.resetOpenMode(SQLiteOpenMode.CREATE);
        config.setBusyTimeout(PATIENCE_MILLIS);
        config.setGetGeneratedKeys(false);
        try {
            connection = config.createConnection("jdbc:sqlite:" + address(place.toUri()) + access.query);
        } catch (SQLException failure) {
            throw fault(failure);
        }
    }

    /**
     * A file's URI as SQLite takes it. Java puts the server of a Windows share in the authority, where SQLite allows
     * none; after an empty authority, it hands {@code //server/share} to Windows as it is.
     */
    static String address(URI file) {
        return "file://" + (file.getRawAuthority() == null ? "" : "//" + file.getRawAuthority()) + file.getRawPath();
    }

    /** Whether a fault lies in what a file holds, and not in the disk or in another program. */
    static boolean isDamage(FileFault fault) {
        return String.valueOf(fault.getMessage()).contains(DAMAGED);
    }

    Path file() {
        return file;
    }

    /** Runs statements to their end, whatever rows they give. */
    synchronized void run(String statements) throws FileFault {
        try (Statement statement = connection.createStatement()) {
            statement.executeUpdate(statements);
        } catch (SQLException failure) {
            throw fault(failure);
        }
    }

    /** Returns how many rows changed. */
    synchronized int update(String sql, Object... values) throws FileFault {
        try {
            return bind(sql, values).executeUpdate();
        } catch (SQLException failure) {
            prepared.remove(sql);
            throw fault(failure);
        }
    }

    synchronized <T> List<T> rows(String sql, RowReader<T> reader, Object... values) throws FileFault {
        List<T> rows = new ArrayList<>();
        try (ResultSet row = bind(sql, values).executeQuery()) {
            while (row.next()) {
                rows.add(reader.read(row));
            }
            return rows;
        } catch (SQLException failure) {
            prepared.remove(sql);
            throw fault(failure);
        }
    }

    /** Does all of some work or none of it. */
    <T> T transaction(Work<T> work) throws FileFault {
        run("BEGIN IMMEDIATE");
        boolean committed = false;
        try {
            T result = work.run();
            run("COMMIT");
            committed = true;
            return result;
        } finally {
            if (!committed) {
                rollBack();
            }
        }
    }

    private void rollBack() {
        try {
            run("ROLLBACK");
        } catch (FileFault _) {
            // After a full disk or an I/O error, SQLite has rolled back already.
        }
    }

    private PreparedStatement bind(String sql, Object... values) throws SQLException {
        PreparedStatement statement = prepared.get(sql);
        if (statement == null) {
            statement = connection.prepareStatement(sql);
            prepared.put(sql, statement);
        }
        for (int i = 0; i < values.length; i++) {
            statement.setObject(i + 1, values[i] instanceof Digest digest ? digest.bytes() : values[i]);
        }
        return statement;
    }

    private FileFault fault(SQLException failure) {
        if (closed) {
            return FileFault.of(file, new ClosedChannelException());
        }
        String cause = switch (SQLiteErrorCode.getErrorCode(failure.getErrorCode() & 0xff)) {
            case SQLITE_FULL -> "the disk is full; the project is as it was before this change";
            case SQLITE_IOERR -> "the disk failed or is full; the project is as it was before this change";
            case SQLITE_BUSY, SQLITE_LOCKED -> "another program is using this project";
            case SQLITE_READONLY, SQLITE_PERM -> "the project cannot be written to";
            case SQLITE_CANTOPEN -> "the project cannot be opened; check that its folder exists and can be written to";
            default -> DAMAGED + "its tables cannot be read";
        };
        FileFault fault = new FileFault(file, cause);
        fault.initCause(failure);
        return fault;
    }

    @Override
    public synchronized void close() throws FileFault {
        closed = true;
        try {
            connection.close();
        } catch (SQLException failure) {
            throw fault(failure);
        }
    }
}
