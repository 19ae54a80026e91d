package org.pegbar.io;

import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Shares uneven jobs among the cores. */
public final class Cores {
    private static final int COUNT = Runtime.getRuntime().availableProcessors();

    private Cores() {}

    /**
     * Runs jobs 0 to {@code count - 1}. Each core works through a run of neighbours, since rows of a picture share the
     * work of their filters, and then helps whoever has most left. A failure is thrown once every core has stopped.
     */
    public static void share(int count, IntConsumer job) {
        Runs runs = new Runs(count, Math.min(count, COUNT));
        AtomicReference<@Nullable RuntimeException> failed = new AtomicReference<>();
        IntStream.range(0, runs.starts.length).parallel().forEach(core -> {
            try {
                for (int index = runs.take(core); index >= 0 && failed.get() == null; index = runs.take(core)) {
                    job.accept(index);
                }
            } catch (RuntimeException failure) {
                failed.compareAndSet(null, failure);
            }
        });
        RuntimeException failure = failed.get();
        if (failure != null) {
            throw failure;
        }
    }

    /** The jobs that are left in each core's run. */
    private static final class Runs {
        final int[] starts;
        final int[] ends;

        Runs(int jobs, int cores) {
            starts = new int[cores];
            ends = new int[cores];
            for (int core = 0; core < cores; core++) {
                starts[core] = (int) ((long) jobs * core / cores);
                ends[core] = (int) (jobs * (core + 1L) / cores);
            }
        }

        /** The next job, or -1. Cores go in pairs, down and up towards each other, so that helping is just going on. */
        synchronized int take(int core) {
            int run = core;
            for (int other = 0; other < starts.length && left(core) == 0; other++) {
                run = left(other) > left(run) ? other : run;
            }
            if (left(run) == 0) {
                return -1;
            }
            return (run % 2 == 0) == (run == core) ? starts[run]++ : --ends[run];
        }

        private int left(int run) {
            return ends[run] - starts[run];
        }
    }
}
