package org.pegbar.cli;

import org.pegbar.cel.Caches;
import org.pegbar.cel.Progress;

/**
 * Keeps a long job's memory level. Pictures outlive the collector's nursery, and it would sooner grow the heap than look
 * for dead ones, so a collection is asked for whenever the heap has doubled. Work that streams through many drawings
 * keeps little alive, which makes a collection cheap, so it gets one sooner.
 */
final class HeapKeeper implements Progress {
    private static final long LEAST_UNTIDY_BYTES = 256 << 20;

    private static final long LEAST_UNTIDY_BYTES_STREAMING = 64 << 20;

    private final Progress next;
    private volatile long liveBytes;

    HeapKeeper(Progress next) {
        this.next = next;
    }

    @Override
    @SuppressWarnings("ExplicitGarbageCollection")
    public void reached(long done, long total) {
        long least = Caches.isStreaming() ? LEAST_UNTIDY_BYTES_STREAMING : LEAST_UNTIDY_BYTES;
        if (usedBytes() > least + 2 * liveBytes) {
            System.gc();
            liveBytes = usedBytes();
        }
        next.reached(done, total);
    }

    private static long usedBytes() {
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}
