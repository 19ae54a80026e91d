package org.pegbar.commands.declare;

import java.io.UncheckedIOException;
import java.util.function.Consumer;
import org.pegbar.cel.Progress;
import org.pegbar.cel.tile.Cel;
import org.pegbar.io.FileFault;
import org.pegbar.io.project.Store;

/**
 * What a running operation may use.
 *
 * @param store where to put drawings and sound as they are made, if there may be more than the heap holds
 * @param notices takes remarks for the user, such as what could not be kept
 */
public record Context(Store store, Progress progress, Consumer<String> notices) {
    /** For small work that nobody watches. */
    public static final Context QUIET = new Context(Store.HEAP, Progress.UNWATCHED, _ -> {});

    /** Moves a cel out of the heap, for a callback that may throw nothing checked. */
    public void keep(Cel cel) {
        try {
            store.keep(cel);
        } catch (FileFault fault) {
            throw new UncheckedIOException(fault);
        }
    }

    public Context withStore(Store changed) {
        return new Context(changed, progress, notices);
    }

    public Context withProgress(Progress changed) {
        return new Context(store, changed, notices);
    }
}
