package org.pegbar.io;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/**
 * The files and folders that some work has read, which its outputs may not replace. Readers open files through this
 * class, and {@link Staging} asks it before anything moves into place.
 *
 * <p>It hears of what is read on the thread that runs the work. A reader that shares files out among other threads
 * {@link #note notes} them first.
 */
public final class Sources {
    private static final ScopedValue<Sources> CURRENT = ScopedValue.newInstance();

    private final Set<Path> read = ConcurrentHashMap.newKeySet();

    /** Work that reads or writes files. */
    @FunctionalInterface
    public interface Work<T> {
        T run() throws IOException;
    }

    /** Those of the work that this thread is doing, or else a new set. */
    public static Sources current() {
        return CURRENT.orElse(new Sources());
    }

    /** Does work that adds what it reads to these, and replaces none of them. */
    public <T> T guard(Work<T> work) throws IOException {
        return ScopedValue.where(CURRENT, this).call(work::run);
    }

    public static InputStream open(Path file) throws IOException {
        return Files.newInputStream(note(file));
    }

    /** All of a file, refused if it is over a limit. {@code kind} names such a file, as in "a palette". */
    public static byte[] readAll(Path file, int limitMegabytes, String kind) throws IOException {
        if (Files.size(file) > (long) limitMegabytes << 20) {
            throw new FileFault(file, "over the limit of " + limitMegabytes + " MB for " + kind);
        }
        return Files.readAllBytes(note(file));
    }

    /** Notes a file that is about to be read in some other way, and returns it. */
    public static Path note(Path source) {
        if (CURRENT.isBound()) {
            CURRENT.get().read.add(source);
        }
        return source;
    }

    /** Refuses places of which any is a source, by whatever name. */
    public void spare(Collection<Path> places) throws FileFault {
        Optional<Path> replaced = firstAmong(read, places);
        if (replaced.isPresent()) {
            throw new FileFault(replaced.get(), "writing there would change an input; write somewhere else");
        }
    }

    /** The first of some inputs that is also one of the outputs, through a link or in another case too. */
    public static Optional<Path> firstAmong(Collection<Path> inputs, Collection<Path> outputs) {
        Set<Object> replaced = outputs.stream()
                .flatMap(output -> FileNames.identity(output).stream())
                .collect(Collectors.toSet());
        return inputs.stream()
                .filter(input -> !replaced.isEmpty()
                        && FileNames.identity(input).filter(replaced::contains).isPresent())
                .findFirst();
    }
}
