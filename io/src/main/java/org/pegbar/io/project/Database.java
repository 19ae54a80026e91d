package org.pegbar.io.project;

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
import org.pegbar.io.FileNames;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteOpenMode;

/** One connection to a project file, whose failures name the file. Its owner keeps threads from sharing it at once. */
final class Database implements AutoCloseable {
    private static final int PATIENCE_MILLIS = 5000;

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

    /** A frozen file is promised not to change, so SQLite needs no locks and no side files for it. */
    Database(Path file, boolean frozen) throws FileFault {
        this.file = file;
        SQLiteConfig config = new SQLiteConfig();
        config.resetOpenMode(SQLiteOpenMode.CREATE);
        config.setBusyTimeout(PATIENCE_MILLIS);
        config.setGetGeneratedKeys(false);
        try {
            connection = config.createConnection("jdbc:sqlite:" + file.toUri() + (frozen ? "?immutable=1" : ""));
        } catch (SQLException failure) {
            throw fault(failure);
        }
    }

    /** The write-ahead log, which lies beside a project while it is open and after a crash. */
    static Path log(Path file) {
        return file.resolveSibling(FileNames.name(file) + "-wal");
    }

    Path file() {
        return file;
    }

    /** Runs statements to their end, whatever rows they give. */
    void run(String statements) throws FileFault {
        try (Statement statement = connection.createStatement()) {
            statement.executeUpdate(statements);
        } catch (SQLException failure) {
            throw fault(failure);
        }
    }

    /** Returns how many rows changed. */
    int update(String sql, Object... values) throws FileFault {
        try {
            return bind(sql, values).executeUpdate();
        } catch (SQLException failure) {
            prepared.remove(sql);
            throw fault(failure);
        }
    }

    <T> List<T> rows(String sql, RowReader<T> reader, Object... values) throws FileFault {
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
            default -> "the project is damaged: its tables cannot be read";
        };
        FileFault fault = new FileFault(file, cause);
        fault.initCause(failure);
        return fault;
    }

    @Override
    public void close() throws FileFault {
        closed = true;
        try {
            connection.close();
        } catch (SQLException failure) {
            throw fault(failure);
        }
    }
}
