package org.pegbar.io;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Shares uneven jobs among the cores. */
public final class Cores {
    private static final int COUNT = Runtime.getRuntime().availableProcessors();

    private Cores() {}

    /**
     * Runs jobs 0 to {@code count - 1}. Each core takes the next as it comes free, where a parallel stream would deal
     * them out beforehand. A failure is thrown once every core has stopped.
     */
    public static void share(int count, IntConsumer job) {
        AtomicInteger next = new AtomicInteger();
        AtomicReference<@Nullable RuntimeException> failed = new AtomicReference<>();
        IntStream.range(0, Math.min(count, COUNT)).parallel().forEach(_ -> {
            try {
                for (int index = next.getAndIncrement(); index < count; index = next.getAndIncrement()) {
                    job.accept(index);
                }
            } catch (RuntimeException failure) {
                failed.compareAndSet(null, failure);
                next.set(count);
            }
        });
        RuntimeException failure = failed.get();
        if (failure != null) {
            throw failure;
        }
    }
}
