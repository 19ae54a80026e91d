package org.pegbar.io.project;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.pegbar.cel.Caches;
import org.pegbar.cel.tile.Digest;
import org.pegbar.cel.tile.Stored;
import org.pegbar.cel.tile.Tiling;
import org.pegbar.film.Project;
import org.pegbar.io.FileFault;
import org.pegbar.io.json.ResolvedType;
import org.pegbar.io.json.UnknownName;
import org.pegbar.io.project.migration.Migrations;
import org.pegbar.io.project.migration.OldParts;

/** Turns a file's parts back into values, on any thread. It is the home of every handle that is read or written. */
final class Vault implements AutoCloseable {
    static final ResolvedType PIXELS = ResolvedType.of(int[].class);
    static final ResolvedType TILING = ResolvedType.of(Tiling.class);

    private static final int HEAP_BYTES_A_STORED_BYTE = 8;

    /** The digests of the scenes and layers in the heap, by identity, so that unchanged ones are not written again. */
    private final Cache<Object, Digest> known =
            Caffeine.newBuilder().executor(Runnable::run).weakKeys().build();

    private final Caches caches;

    /** The roots of a file in an earlier format, as today's projects. No part of them is known, so all are written anew. */
    private final Map<Digest, Project> upgraded = new ConcurrentHashMap<>();

    private volatile PartReader reader;

    /** Where a value of some type lies in a vault. */
    record Address<T>(Vault vault, Digest digest, ResolvedType type) implements Stored.Home<T> {
        @Override
        public Stored.Fetched<T> fetch() {
            return vault.fetch(digest, type);
        }

        /** Every look at a stored tile comes this way, so the types are compared last and mostly by identity. */
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Address<?> that
                    && digest.equals(that.digest)
                    && vault == that.vault
                    && Objects.equals(type, that.type);
        }

        @Override
        public int hashCode() {
            return digest.hashCode();
        }
    }

    Vault(Path file) throws FileFault {
        ProjectHeader.check(file);
        reader = new PartReader(file);
        caches = Caches.open();
    }

    Caches caches() {
        return caches;
    }

    Path file() {
        return reader.file();
    }

    PartReader reader() {
        return reader;
    }

    /** Goes on with a copy of the file, and closes the original. */
    void moveTo(Path copy) throws FileFault {
        PartReader original = reader;
        reader = new PartReader(copy);
        original.close();
    }

    /** What the file holds now. It refuses a file that is cut off, or in a format that this program does not know. */
    Versions versions() throws FileFault {
        Versions versions;
        try {
            versions = reader.versions();
        } catch (FileFault fault) {
            ProjectHeader.checkLength(file());
            throw fault;
        }
        ProjectHeader.checkFormat(file(), versions.format());
        return versions;
    }

    Project project(Versions versions, Parts.Root root) throws FileFault {
        try {
            return versions.at(root)
                    .map(digest -> versions.format() == Migrations.FORMAT
                            ? record(digest, Project.class)
                            : upgraded.computeIfAbsent(digest, old -> upgrade(versions.format(), old)))
                    .orElse(Project.EMPTY);
        } catch (UncheckedIOException failure) {
            throw FileFault.of(file(), failure);
        }
    }

    /** Whether a project was read from a part or written as it, so that writing it there would change nothing. */
    boolean isAt(Digest digest, Project project) {
        return upgraded.get(digest) == project || digest.equals(known.getIfPresent(project));
    }

    private Project upgrade(int format, Digest root) {
        OldParts old = new OldParts() {
            @Override
            public byte[] content(Digest part) {
                return reading(() -> Vault.this.content(part));
            }

            @Override
            public List<Digest> needs(Digest part) {
                return reading(() -> reader.needs(part));
            }
        };
        return Migrations.upgrade(
                format, root, old, json -> reading(() -> (Project) decode(json, ResolvedType.of(Project.class))));
    }

    <T> T record(Digest digest, Class<T> type) {
        T value = this.<T>fetch(digest, ResolvedType.of(type)).value();
        remember(value, digest);
        return value;
    }

    <T> Stored<T> handle(Digest digest, ResolvedType type) {
        return Stored.at(new Address<>(this, digest, type));
    }

    void remember(Object value, Digest digest) {
        known.put(value, digest);
    }

    Optional<Digest> digestOf(Object value) {
        return Optional.ofNullable(known.getIfPresent(value));
    }

    /** The digest of what a handle holds, if this vault is its home. */
    Optional<Digest> addressOf(Stored<?> handle) {
        if (handle.home().isEmpty()) {
            return Optional.empty();
        }
        return handle.home().orElseThrow() instanceof Address<?> address && address.vault() == this
                ? Optional.of(address.digest())
                : Optional.empty();
    }

    static <T> Stored.Fetched<T> weighed(T value, int plainBytes) {
        return new Stored.Fetched<>(
                value, (long) plainBytes * (value.getClass().isArray() ? 1 : HEAP_BYTES_A_STORED_BYTE));
    }

    @SuppressWarnings("unchecked") // The type says what the part was written from.
    private <T> Stored.Fetched<T> fetch(Digest digest, ResolvedType type) {
        return reading(() -> {
            byte[] plain = content(digest);
            return weighed((T) decode(plain, type), plain.length);
        });
    }

    private <T> T reading(Database.Work<T> work) {
        try {
            return work.run();
        } catch (FileFault fault) {
            throw new UncheckedIOException(fault);
        } catch (UncheckedIOException explained) {
            throw explained;
        } catch (UnknownName unknown) {
            // The part's checksum was right, so this is how it was written.
            throw new UncheckedIOException(new FileFault(
                    file(),
                    "saved by a later Pegbar: this one does not know " + unknown.getMessage()
                            + ", so update Pegbar to open it"));
        } catch (RuntimeException failure) {
            FileFault fault = new FileFault(file(), Database.DAMAGED + "a part of it cannot be read");
            fault.initCause(failure);
            throw new UncheckedIOException(fault);
        }
    }

    private Object decode(byte[] plain, ResolvedType type) {
        if (type.equals(PIXELS)) {
            return Binary.pixels(plain);
        }
        if (type.raw() == byte[].class) {
            return plain;
        }
        if (type.raw() == short[].class) {
            return Binary.samples(plain);
        }
        return type.equals(TILING)
                ? Binary.tiling(plain, digest -> handle(digest, PIXELS))
                : DocumentJson.read(plain, type, this);
    }

    private byte[] content(Digest digest) throws FileFault {
        PartReader asked = reader;
        try {
            return asked.content(digest);
        } catch (FileFault fault) {
            if (asked == reader) {
                throw fault;
            }
            // The project was saved under another name meanwhile.
            return content(digest);
        }
    }

    @Override
    public void close() throws FileFault {
        caches.close();
        reader.close();
    }
}
