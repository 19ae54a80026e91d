package org.pegbar.commands.puppet.live;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.pegbar.cel.Raster;
import org.pegbar.io.FileFault;
import org.pegbar.io.FileNames;
import org.pegbar.io.write.Jpeg;

/** Writes a camera's pictures to a folder as numbered JPEG files, on a thread of its own. */
public final class KeptPictures {
    /** A disk that cannot keep up loses pictures, rather than holding up the puppet or filling the heap. */
    private static final int MOST_WAITING = 60;

    private final Path folder;
    private final ExecutorService writer =
            Executors.newSingleThreadExecutor(Thread.ofPlatform().daemon().factory());
    private final Semaphore room = new Semaphore(MOST_WAITING);
    private final AtomicInteger count = new AtomicInteger();
    private volatile Optional<FileFault> failure = Optional.empty();

    /** Uses a new folder of this name, or of a numbered one, so that no earlier take is written over. */
    public KeptPictures(Path wanted) {
        folder = Stream.iterate(1, number -> number + 1)
                .map(number -> number == 1 ? wanted : wanted.resolveSibling(FileNames.name(wanted) + " " + number))
                .filter(Predicate.not(Files::exists))
                .findFirst()
                .orElseThrow();
    }

    public synchronized void add(Raster picture) {
        if (!writer.isShutdown() && room.tryAcquire()) {
            Path file = folder.resolve(String.format(Locale.ROOT, "%05d.jpg", count.incrementAndGet()));
            writer.execute(() -> write(picture, file));
        }
    }

    private void write(Raster picture, Path file) {
        try {
            Files.createDirectories(folder);
            Files.write(file, Jpeg.bytes(picture));
        } catch (IOException cause) {
            failure = Optional.of(FileFault.of(file, cause));
        } finally {
            room.release();
        }
    }

    /** Waits for the last picture to be written, and gives the folder. */
    public Path finish() throws FileFault {
        synchronized (this) {
            writer.shutdown();
        }
        writer.close();
        if (failure.isPresent()) {
            throw failure.get();
        }
        return folder;
    }
}
