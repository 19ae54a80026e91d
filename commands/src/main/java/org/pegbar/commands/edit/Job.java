package org.pegbar.commands.edit;

import java.io.IOException;
import java.util.OptionalDouble;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import org.pegbar.commands.declare.Context;
import org.pegbar.film.Project;

/** Long work in the background, with its progress. */
public final class Job<T> {
    private final String title;
    private final CompletableFuture<T> result = new CompletableFuture<>();
    private volatile double share = Double.NaN;
    private volatile boolean cancelled;

    /** The work itself. It is given the project as it was when the job began. */
    @FunctionalInterface
    public interface Work<T> {
        T run(Project project, Context context) throws IOException;
    }

    /** {@link Editor#start} makes and runs most jobs. One that has no project yet is run by its maker. */
    public Job(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    /** How much is done, from 0 to 1; empty while that is unknown. */
    public OptionalDouble share() {
        return Double.isNaN(share) ? OptionalDouble.empty() : OptionalDouble.of(share);
    }

    /** Completes on the editor's thread. A cancelled job ends with a {@link CancellationException}. */
    public CompletableFuture<T> result() {
        return result;
    }

    /** Asks it to stop. It leaves the project and any output as they were. */
    public void cancel() {
        cancelled = true;
    }

    /** Takes the work's progress, and stops the work if it has been cancelled. */
    public void reached(long done, long total) {
        share = total > 0 ? (double) done / total : Double.NaN;
        checkCancelled();
    }

    void checkCancelled() {
        if (cancelled) {
            throw new CancellationException(title + " was cancelled");
        }
    }
}
