package org.pegbar.cli;

import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.pegbar.cel.Progress;
import org.pegbar.io.ExitHook;

/**
 * Ctrl-C. It stops the job at its next report of progress, and holds the program's end back for a moment, so that the
 * job can close its projects and leave no side files.
 */
final class Interruption implements AutoCloseable {
    private static final int PATIENCE_SECONDS = 3;

    private final CountDownLatch over = new CountDownLatch(1);
    private Optional<ExitHook> hook = Optional.empty();
    private volatile boolean asked;

    boolean asked() {
        return asked;
    }

    /** Starts listening, once. The same progress comes back, but it also stops the job when that is asked for. */
    Progress stopping(Progress shown) {
        hook = Optional.of(new ExitHook(this::stopAndWait));
        return (done, total) -> {
            if (asked) {
                // This is no cancellation, which would call off a farm's jobs whenever a terminal hangs up.
                throw new IllegalStateException("stopped");
            }
            shown.reached(done, total);
        };
    }

    private void stopAndWait() {
        asked = true;
        try {
            var _ = over.await(PATIENCE_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        over.countDown();
        hook.ifPresent(ExitHook::close);
    }
}
