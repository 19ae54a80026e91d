package org.pegbar.commands.edit;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.pegbar.io.FileFault;
import org.pegbar.io.project.ProjectFile;

/** The one thread that writes to an editor's file. Every step goes there at once; after a failure it keeps trying. */
final class Autosave {
    private static final int RETRY_SECONDS = 2;

    private final ProjectFile file;
    private final Consumer<Optional<String>> trouble;
    private final ScheduledExecutorService writer = Executors.newSingleThreadScheduledExecutor(
            Thread.ofPlatform().name("autosave").daemon().factory());

    /** The step that could not be written. Only the writer's thread touches it. */
    private History.@Nullable Step unwritten;

    interface Writing {
        void run() throws IOException;
    }

    /** {@code trouble} hears why the file is behind, and then that it has caught up. */
    Autosave(ProjectFile file, Consumer<Optional<String>> trouble) {
        this.file = file;
        this.trouble = trouble;
        var _ = writer.scheduleWithFixedDelay(this::retry, RETRY_SECONDS, RETRY_SECONDS, TimeUnit.SECONDS);
    }

    void record(History.Step step) {
        writer.execute(() -> write(step));
    }

    /** Does something to the file after all that was asked before. */
    CompletableFuture<Void> then(Writing writing) {
        return CompletableFuture.runAsync(
                () -> {
                    try {
                        writing.run();
                    } catch (IOException failure) {
                        throw new UncheckedIOException(failure);
                    }
                },
                writer);
    }

    /** Saves a version in a way that makes any step still unwritten needless. */
    CompletableFuture<Void> supersede(Writing writing) {
        return then(() -> {
            writing.run();
            caughtUp();
        });
    }

    void stop() {
        writer.shutdown();
    }

    private void retry() {
        if (unwritten != null) {
            write(unwritten);
        }
    }

    private void write(History.Step step) {
        try {
            step.bytes().addAndGet(file.record(step.project()));
            file.requireInPlace();
            caughtUp();
        } catch (FileFault | RuntimeException failure) {
            unwritten = step;
            trouble.accept(Optional.of(FileFault.explain(failure)));
        }
    }

    private void caughtUp() {
        if (unwritten != null) {
            unwritten = null;
            trouble.accept(Optional.empty());
        }
    }
}
