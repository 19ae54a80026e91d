package org.pegbar.io;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Jobs that run on all cores and give their results in the order they were added. One thread adds and takes. */
public final class Pipeline<T> implements AutoCloseable {
    /** How many waiting jobs keep every core at work while the oldest result is used. */
    public static final int DEPTH = Runtime.getRuntime().availableProcessors() + 1;

    private final ExecutorService workers = Executors.newFixedThreadPool(
            DEPTH - 1, Thread.ofPlatform().name("pipeline-", 1).daemon().factory());
    private final Deque<Future<T>> waiting = new ArrayDeque<>();

    public void add(Callable<T> job) {
        waiting.add(workers.submit(job));
    }

    /** How many results have not been taken. */
    public int size() {
        return waiting.size();
    }

    /** Waits for the oldest result, and throws what its job threw. */
    public T take() throws IOException {
        try {
            return waiting.remove().get();
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } catch (ExecutionException failure) {
            switch (Objects.requireNonNull(failure.getCause())) {
                case IOException cause -> throw cause;
                case RuntimeException cause -> throw cause;
                case Error cause -> throw cause;
                default -> throw new IllegalStateException(failure);
            }
        }
    }

    /** Drops the jobs that have not begun and waits for the others. */
    @Override
    public void close() {
        waiting.forEach(job -> job.cancel(false));
        waiting.clear();
        workers.close();
    }
}
