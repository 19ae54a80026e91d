package org.pegbar.bench.window;

import java.awt.AWTEvent;
import java.awt.EventQueue;
import java.awt.Toolkit;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.concurrent.atomic.AtomicLong;

/** Times every event of the UI thread, painting included. */
final class StallWatch extends EventQueue implements AutoCloseable {
    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    private final AtomicLong longestNanos = new AtomicLong();
    private final AtomicLong busiestNanos = new AtomicLong();

    private StallWatch() {}

    static StallWatch start() {
        StallWatch watch = new StallWatch();
        Toolkit.getDefaultToolkit().getSystemEventQueue().push(watch);
        return watch;
    }

    void reset() {
        longestNanos.set(0);
        busiestNanos.set(0);
    }

    /** The longest event since the last reset, by the clock. */
    long longestMillis() {
        return Math.round(longestNanos.get() / 1e6);
    }

    /** The same in the thread's own processor time, which other programs and the collector do not add to. */
    long busiestMillis() {
        return Math.round(busiestNanos.get() / 1e6);
    }

    @Override
    protected void dispatchEvent(AWTEvent event) {
        long start = System.nanoTime();
        long used = threads.getCurrentThreadCpuTime();
        super.dispatchEvent(event);
        longestNanos.accumulateAndGet(System.nanoTime() - start, Math::max);
        busiestNanos.accumulateAndGet(threads.getCurrentThreadCpuTime() - used, Math::max);
    }

    @Override
    public void close() {
        pop();
    }
}
