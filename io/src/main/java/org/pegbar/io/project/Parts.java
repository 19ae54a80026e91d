package org.pegbar.io.project;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.pegbar.cel.tile.Digest;
import org.pegbar.io.FileFault;
import org.pegbar.io.project.migration.Migrations;

/**
 * The tables of a project file. A part lists the parts that it needs and counts those that need it, so freeing one
 * costs what was freed, not the size of the project. Counts lie in the order that their parts were added, so those
 * of one drawing's tiles share a few pages, however large the file is.
 */
record Parts(Database database) {

    /** The name, among the roots, of the newest part in a file that its editor has closed. Any change removes it. */
    static final String SEAL = "SEAL";

    private static final String NEWEST = "SELECT digest FROM parts ORDER BY body DESC LIMIT 1";

    /** A version of the whole project that the file keeps. */
    enum Root {
        SAVED,
        LATEST;

        /** The name under which the version before this one is noted, for {@link Salvage}. It does not count as a use. */
        String before() {
            return name() + " BEFORE";
        }
    }

    void createTables() throws FileFault {
        database.run("""
            PRAGMA synchronous = OFF;
            PRAGMA auto_vacuum = INCREMENTAL;
            PRAGMA application_id = %d;
            PRAGMA user_version = %d;
            CREATE TABLE bodies (id INTEGER PRIMARY KEY, needs BLOB NOT NULL, content BLOB NOT NULL);
            CREATE TABLE parts (digest BLOB NOT NULL UNIQUE, uses INTEGER NOT NULL, body INTEGER PRIMARY KEY);
            CREATE INDEX unused ON parts (uses) WHERE uses = 0;
            CREATE TABLE roots (name TEXT PRIMARY KEY, digest BLOB NOT NULL);
            """.formatted(ProjectHeader.APPLICATION, Migrations.FORMAT));
    }

    /** One statement reads them all, so they are of one moment. */
    Versions versions() throws FileFault {
        String sql = """
                SELECT user_version,
                    (SELECT digest FROM roots WHERE name = 'SAVED'),
                    (SELECT digest FROM roots WHERE name = 'LATEST')
                FROM pragma_user_version""";
        return database.rows(sql, row -> new Versions(row.getInt(1), digest(row, 2), digest(row, 3)))
                .getFirst();
    }

    int pageOfRoots() throws FileFault {
        return database.rows("SELECT rootpage FROM sqlite_schema WHERE name = 'roots'", row -> row.getInt(1))
                .getFirst();
    }

    void seal() throws FileFault {
        database.update("DELETE FROM roots WHERE name NOT IN (?, ?)", Root.SAVED.name(), Root.LATEST.name());
        database.update("INSERT INTO roots SELECT ?, digest FROM (" + NEWEST + ")", SEAL);
    }

    void unseal() throws FileFault {
        database.update("DELETE FROM roots WHERE name = ?", SEAL);
    }

    /** Whether the start of the file, where the roots lie, was sealed with the same newest part as its end has. */
    boolean isSealed() throws FileFault {
        String sql = """
                SELECT (SELECT digest FROM roots WHERE name = ?) = (%s)
                    AND (SELECT max(body) FROM parts) = (SELECT max(id) FROM bodies)""".formatted(NEWEST);
        return database.rows(sql, row -> row.getBoolean(1), SEAL).getFirst();
    }

    /** Whether SQLite finds nothing wrong, and each part has a body of its own. */
    boolean tablesAreSound() throws FileFault {
        String paired = "SELECT (SELECT count(*) FROM parts) = (SELECT count(*) FROM bodies)";
        return database.rows("PRAGMA integrity_check(1)", row -> row.getString(1))
                        .equals(List.of("ok"))
                && database.rows(paired, row -> row.getBoolean(1)).getFirst();
    }

    /** Every part, with how many parts and roots are counted as using it. */
    Map<Digest, Integer> uses() throws FileFault {
        Map<Digest, Integer> uses = new LinkedHashMap<>();
        database.rows("SELECT digest, uses FROM parts", row -> Map.entry(digest(row, 1), row.getInt(2)))
                .forEach(part -> part.getKey().ifPresent(digest -> uses.put(digest, part.getValue())));
        return uses;
    }

    boolean has(Digest digest) throws FileFault {
        return !database.rows("SELECT 1 FROM parts WHERE digest = ?", _ -> true, digest)
                .isEmpty();
    }

    byte[] content(Digest digest) throws FileFault {
        String sql = "SELECT content FROM parts JOIN bodies ON id = body WHERE digest = ?";
        return database.rows(sql, Parts::blob, digest).stream().findFirst().orElseThrow(this::missing);
    }

    List<Digest> needs(Digest digest) throws FileFault {
        return listed("SELECT needs FROM parts JOIN bodies ON id = body WHERE digest = ?", digest);
    }

    /** What each part needs, one part after another. */
    List<Digest> allNeeds() throws FileFault {
        return database.rows("SELECT needs FROM bodies WHERE length(needs) > 0", row -> digestsIn(blob(row))).stream()
                .flatMap(List::stream)
                .toList();
    }

    /** Adds a part that is not there yet, all of whose needs are. */
    void add(Digest digest, byte[] content, Set<Digest> needs) throws FileFault {
        ByteBuffer listed = ByteBuffer.allocate(needs.size() * Digest.BYTES);
        for (Digest need : needs) {
            listed.put(need.bytes());
            use(need, 1);
        }
        database.update("INSERT INTO bodies (needs, content) VALUES (?, ?)", listed.array(), content);
        database.update("INSERT INTO parts VALUES (?, 0, last_insert_rowid())", digest);
    }

    void use(Digest digest, int change) throws FileFault {
        if (database.update("UPDATE parts SET uses = uses + ? WHERE digest = ?", change, digest) == 0) {
            throw missing();
        }
    }

    void setRoot(Root root, Digest digest) throws FileFault {
        use(digest, 1);
        Optional<Digest> old = versions().at(root);
        if (old.isPresent()) {
            use(old.get(), -1);
            name(root.before(), old.get());
        }
        name(root.name(), digest);
    }

    private void name(String name, Digest digest) throws FileFault {
        database.update("INSERT OR REPLACE INTO roots VALUES (?, ?)", name, digest);
    }

    /** Deletes every part that nothing uses, and gives its space back. */
    void freeUnused() throws FileFault {
        long lastBody = lastBody();
        String sql = "SELECT digest FROM parts WHERE uses = 0 LIMIT 4096";
        for (List<Digest> unused = digests(sql); !unused.isEmpty(); unused = digests(sql)) {
            for (Digest digest : unused) {
                free(digest);
            }
        }
        if (lastBody() < lastBody) {
            holdPlace(lastBody);
        }
        database.run("PRAGMA incremental_vacuum");
    }

    private long lastBody() throws FileFault {
        return database.rows("SELECT max(id) FROM bodies", row -> row.getLong(1))
                .getFirst();
    }

    /** SQLite would give a freed last id out again, and a torn copy could then take a new body for an old part's. */
    private void holdPlace(long body) throws FileFault {
        byte[] filler = ("freed up to " + body).getBytes(StandardCharsets.US_ASCII);
        database.update("INSERT INTO bodies VALUES (?, x'', ?)", body, Compression.pack(filler));
        database.update("INSERT INTO parts VALUES (?, 0, ?)", Digest.of(filler), body);
    }

    private void free(Digest digest) throws FileFault {
        String sql = "DELETE FROM bodies WHERE id = (SELECT body FROM parts WHERE digest = ?) RETURNING needs";
        for (Digest need : listed(sql, digest)) {
            use(need, -1);
        }
        database.update("DELETE FROM parts WHERE digest = ?", digest);
    }

    private List<Digest> listed(String sql, Digest part) throws FileFault {
        return digestsIn(
                database.rows(sql, Parts::blob, part).stream().findFirst().orElseThrow(this::missing));
    }

    static List<Digest> digestsIn(byte[] listed) {
        List<Digest> needs = new ArrayList<>();
        for (ByteBuffer rest = ByteBuffer.wrap(listed); rest.remaining() >= Digest.BYTES; ) {
            needs.add(Digest.read(rest));
        }
        return needs;
    }

    private List<Digest> digests(String sql) throws FileFault {
        return database.rows(sql, row -> Digest.read(ByteBuffer.wrap(row.getBytes(1))));
    }

    private static byte[] blob(ResultSet row) throws SQLException {
        return Objects.requireNonNullElse(row.getBytes(1), new byte[0]);
    }

    private static Optional<Digest> digest(ResultSet row, int column) throws SQLException {
        byte[] bytes = row.getBytes(column);
        if (bytes != null && bytes.length != Digest.BYTES) {
            throw new SQLException("not a digest");
        }
        return Optional.ofNullable(bytes).map(ByteBuffer::wrap).map(Digest::read);
    }

    private FileFault missing() {
        return new FileFault(database.file(), Database.DAMAGED + "a part of it is missing");
    }
}
