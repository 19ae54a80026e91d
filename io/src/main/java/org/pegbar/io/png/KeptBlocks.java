package org.pegbar.io.png;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The blocks of a band that may come round again, by their keys. When it is full it takes no more until some have gone unused,
 * so that a cycle which is too long for it is still partly kept.
 */
final class KeptBlocks {
    private static final int BUDGET_BYTES = 2 << 20;

    /** For how many pictures a key is remembered, and a block that is not used has a right to its room. */
    private static final int SPAN = 32;

    private final Map<Long, Entry> entries = new HashMap<>();
    private final Set<Long> seen = new HashSet<>();
    private int heldBytes;
    private int pictures;

    private static final class Entry {
        final Block block;
        int bytes;
        int lastUsed;

        Entry(Block block) {
            this.block = block;
        }
    }

    @Nullable
    Block get(long key) {
        Entry entry = entries.get(key);
        return entry == null ? null : entry.block;
    }

    /** Notes that a block was written. Unless it is {@code likely} to come again, it is kept only once it has. */
    void used(long key, Block block, boolean likely) {
        Entry entry = entries.get(key);
        if (entry == null) {
            if (heldBytes > BUDGET_BYTES || (!likely && seen.add(key))) {
                return;
            }
            entry = new Entry(block);
            entries.put(key, entry);
        }
        int bytes = entry.block.bytes();
        heldBytes += bytes - entry.bytes;
        entry.bytes = bytes;
        entry.lastUsed = pictures;
    }

    void endPicture() {
        if (++pictures % SPAN != 0) {
            return;
        }
        seen.clear();
        if (heldBytes > BUDGET_BYTES / 2) {
            entries.values().removeIf(entry -> entry.lastUsed < pictures - SPAN);
            heldBytes = entries.values().stream().mapToInt(entry -> entry.bytes).sum();
        }
    }
}
