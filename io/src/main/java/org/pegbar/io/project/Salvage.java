package org.pegbar.io.project;

import com.github.luben.zstd.ZstdException;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.pegbar.cel.tile.Digest;
import org.pegbar.cel.tile.Stored;
import org.pegbar.io.FileFault;
import org.pegbar.io.project.Database.Access;
import org.pegbar.io.project.LeafPages.Cell;
import org.pegbar.io.project.Parts.Root;
import org.pegbar.timing.Refusal;

/**
 * The whole versions in a torn file: one that was copied while it changed, and so has pages of different moments. Its
 * tables may not fit together, but adding parts moves none that are there. So the parts are gathered from the pages and
 * named by their content, and a version counts only if every part of it is found.
 */
final class Salvage implements Closeable {
    private final LeafPages pages;
    private final Map<Digest, Found> found = new HashMap<>();
    private final Map<String, Digest> named = new HashMap<>();
    private final Map<Digest, Boolean> whole = new HashMap<>();
    private final Map<Root, Digest> roots = new EnumMap<>(Root.class);

    private record Found(Cell cell, List<Digest> needs) {}

    Salvage(Path file) throws IOException {
        pages = new LeafPages(file);
        try {
            for (Cell cell : pages.cells()) {
                pages.row(cell).filter(row -> row.size() == 2).ifPresent(row -> note(cell, row.get(0), row.get(1)));
            }
        } catch (IOException failure) {
            pages.close();
            throw failure;
        }
        for (Root root : Root.values()) {
            candidates(root).stream()
                    .map(named::get)
                    .filter(digest -> digest != null && isWhole(digest))
                    .findFirst()
                    .ifPresent(digest -> roots.put(root, digest));
        }
    }

    /** A row of two values is a root's name and digest, or else a body's needs and content. */
    private void note(Cell cell, byte[] first, byte[] second) {
        if (second.length == Digest.BYTES && first.length % Digest.BYTES != 0) {
            named.put(
                    new String(first, StandardCharsets.US_ASCII),
                    Parts.digestsIn(second).getFirst());
            return;
        }
        try {
            for (Digest name : namesOf(Compression.unpack(second))) {
                found.put(name, new Found(cell, Parts.digestsIn(first)));
            }
        } catch (ZstdException | Refusal _) {
            // Some of its pages are of another moment.
        }
    }

    /** A part is named by its bytes, unless it is a list of tiles, and nothing in a body says which it is. */
    private static List<Digest> namesOf(byte[] content) {
        List<Digest> names = new ArrayList<>(List.of(Digest.of(content)));
        try {
            names.add(Binary.tiling(content, _ -> Stored.of(new int[0])).digest());
        } catch (BufferUnderflowException _) {
            // It is no list of tiles.
        }
        return names;
    }

    /** The names under which a root is looked for, best first. A sealed file was in the midst of no change. */
    private List<String> candidates(Root root) {
        if (named.containsKey(Parts.SEAL)) {
            return List.of(root.name());
        }
        return root == Root.SAVED
                ? List.of(root.name(), root.before())
                : List.of(root.name(), root.before(), Root.SAVED.name(), Root.SAVED.before());
    }

    private boolean isWhole(Digest digest) {
        Boolean known = whole.putIfAbsent(digest, false);
        if (known != null) {
            return known;
        }
        Found part = found.get(digest);
        boolean complete = part != null && part.needs().stream().allMatch(this::isWhole);
        whole.put(digest, complete);
        return complete;
    }

    /** Whether each root that the file names has a whole version. */
    boolean succeeded() {
        return !roots.isEmpty()
                && List.of(Root.values()).stream()
                        .allMatch(root -> roots.containsKey(root) || !named.containsKey(root.name()));
    }

    /** What to tell the user, if a version that the file names is not all there and an earlier one stands in. */
    Optional<String> loss() {
        return roots.entrySet().stream()
                        .allMatch(root ->
                                root.getValue().equals(named.get(root.getKey().name())))
                ? Optional.empty()
                : Optional.of(
                        "was copied while a change was being written, or is damaged; this is its last whole version");
    }

    /** Writes the versions that were found as a new project file. */
    void writeTo(Path fresh) throws IOException {
        try (Database database = new Database(Files.createFile(fresh), Access.WRITING)) {
            Parts parts = new Parts(database);
            parts.createTables();
            database.run(Database.DURABLE);
            var _ = database.transaction(() -> {
                for (Map.Entry<Root, Digest> root : roots.entrySet()) {
                    copy(root.getValue(), parts);
                    parts.setRoot(root.getKey(), root.getValue());
                }
                parts.seal();
                return parts.versions();
            });
        }
    }

    private void copy(Digest digest, Parts into) throws FileFault {
        if (into.has(digest)) {
            return;
        }
        Found part = Objects.requireNonNull(found.get(digest));
        Set<Digest> needs = new LinkedHashSet<>(part.needs());
        for (Digest need : needs) {
            copy(need, into);
        }
        try {
            into.add(
                    digest,
                    pages.row(part.cell()).orElseThrow(EOFException::new).getLast(),
                    needs);
        } catch (IOException failure) {
            throw FileFault.of(into.database().file(), failure);
        }
    }

    @Override
    public void close() throws IOException {
        pages.close();
    }
}
