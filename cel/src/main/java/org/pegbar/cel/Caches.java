package org.pegbar.cel;

import java.util.ArrayList;
import java.util.List;

/**
 * Owns all that is kept for one open project, within one budget of bytes, and frees it on closing.
 *
 * <p>Drawings are plain values that know of no owner, so every {@link Memo} uses the caches that were opened last. Those
 * opened earlier are set aside meanwhile, and so never come to hold a handle on the later project's file.
 */
public final class Caches implements AutoCloseable {
    /** What all open projects may keep between them: a third of the heap, and at most 1 GiB. */
    public static final long WHOLE_BYTES = Math.min(Runtime.getRuntime().maxMemory() / 3, 1L << 30);

    /** Oldest first. The first is never closed, and serves projects that are only values in the heap. */
    private static final List<Caches> OPEN = new ArrayList<>();

    /** What may be kept while work streams through more drawings than would fit. */
    private static final long STREAMING_BYTES = 32 << 20;

    private static int streams;

    private static volatile SecondChanceCache inHand = open().kept;

    private final SecondChanceCache kept = new SecondChanceCache();
    private final long budgetBytes;

    private Caches(long budgetBytes) {
        this.budgetBytes = budgetBytes;
    }

    public static Caches open() {
        return open(WHOLE_BYTES);
    }

    /** With a budget of nothing, every result is worked out afresh. */
    public static Caches open(long budgetBytes) {
        Caches caches = new Caches(budgetBytes);
        synchronized (OPEN) {
            OPEN.add(caches);
            shareOut();
        }
        return caches;
    }

    /** Keeps little until it is closed. It is for work that passes once over very many drawings, which would only fill the budget. */
    public static Streaming streamingIf(boolean many) {
        int count = many ? 1 : 0;
        countStreams(count);
        return () -> countStreams(-count);
    }

    /** Whether any such work is going on. */
    public static boolean isStreaming() {
        synchronized (OPEN) {
            return streams > 0;
        }
    }

    /** Close it once. */
    public interface Streaming extends AutoCloseable {
        @Override
        void close();
    }

    private static void countStreams(int more) {
        synchronized (OPEN) {
            streams += more;
            shareOut();
        }
    }

    static SecondChanceCache inHand() {
        return inHand;
    }

    static void emptyAll() {
        synchronized (OPEN) {
            OPEN.getFirst().empty();
        }
    }

    /** Those set aside keep up to half of the whole between them, and the one in hand may use all that they do not. */
    private static void shareOut() {
        List<Caches> aside = OPEN.subList(0, OPEN.size() - 1);
        long left = WHOLE_BYTES;
        for (Caches caches : aside) {
            caches.kept.limitTo(Math.min(caches.heldBytes(), WHOLE_BYTES / 2 / aside.size()));
            left -= caches.heldBytes();
        }
        Caches last = OPEN.getLast();
        last.kept.limitTo(Math.min(last.budgetBytes, streams > 0 ? Math.min(STREAMING_BYTES, left) : left));
        inHand = last.kept;
    }

    public long heldBytes() {
        return kept.heldBytes();
    }

    /**
     * Forgets every result that may hold a handle on this project's file, which stops working when the file is closed or
     * pruned. That includes what was kept for projects opened since.
     */
    public void empty() {
        synchronized (OPEN) {
            OPEN.stream().dropWhile(caches -> caches != this).forEach(caches -> caches.kept.clear());
        }
    }

    @Override
    public void close() {
        synchronized (OPEN) {
            kept.limitTo(0);
            empty();
            OPEN.remove(this);
            shareOut();
        }
    }
}
