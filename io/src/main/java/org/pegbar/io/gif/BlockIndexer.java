package org.pegbar.io.gif;

import java.util.LinkedHashMap;
import java.util.SequencedMap;
import org.jspecify.annotations.Nullable;
import org.pegbar.cel.Box;
import org.pegbar.cel.picture.Patch;

/** Turns blocks into one table's indices, and keeps those that come round again, as a cycle's do. Safe on any threads. */
final class BlockIndexer {
    /** Sixteen megabytes. */
    private static final int MOST_KEPT = 1 << 12;

    private static final int SEEN_BITS = 15;
    private static final ThreadLocal<int[][]> DESK = ThreadLocal.withInitial(() -> new int[2][Patch.AREA]);

    private final ColourTable table;
    private final SequencedMap<Long, Indexed> kept = new LinkedHashMap<>();

    /** A block is kept only when it is seen again, or a pan would fill the heap with blocks that never are. */
    private final long[] seen = new long[1 << SEEN_BITS];

    /** A block's indices, which are not to be written to, and their squared error. */
    record Indexed(byte[] indices, long error) {}

    BlockIndexer(ColourTable table) {
        this.table = table;
    }

    /** The patch that covers a box of the picture. */
    Indexed index(Patch patch, Box box) {
        long key = Patch.key(patch.key(), box.width() * Patch.AREA + box.height());
        int slot = (int) (key >>> (Long.SIZE - SEEN_BITS));
        boolean again = seen[slot] == key;
        seen[slot] = key;
        Indexed indexed = again ? find(key) : null;
        if (indexed == null) {
            int[] pixels = DESK.get()[0];
            Canvas.draw(patch, box, pixels);
            indexed = index(pixels);
            if (again) {
                keep(key, indexed);
            }
        }
        return indexed;
    }

    /** A block of opaque and clear pixels. */
    Indexed index(int[] pixels) {
        byte[] indices = new byte[Patch.AREA];
        return new Indexed(indices, table.index(pixels, DESK.get()[1], indices));
    }

    private synchronized @Nullable Indexed find(long key) {
        return kept.get(key);
    }

    private synchronized void keep(long key, Indexed indexed) {
        kept.put(key, indexed);
        if (kept.size() > MOST_KEPT) {
            kept.pollFirstEntry();
        }
    }
}
