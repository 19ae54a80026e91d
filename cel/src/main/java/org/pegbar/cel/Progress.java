package org.pegbar.cel;

/** Hears how far long work has come. It stops the work by throwing {@link java.util.concurrent.CancellationException}. */
@FunctionalInterface
public interface Progress {
    /** Progress that nobody watches or cancels. */
    Progress UNWATCHED = (_, _) -> {};

    /** Called from any thread, often. {@code total} is 0 while it is unknown. */
    void reached(long done, long total);
}
