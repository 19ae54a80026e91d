package org.pegbar.cel.parts;

import java.util.stream.IntStream;

/** Numbers in groups that can be merged. */
final class Partition {
    private final int[] leaders;

    Partition(int count) {
        leaders = IntStream.range(0, count).toArray();
    }

    /** The lowest number in a member's group. */
    int leader(int member) {
        int leader = member;
        while (leaders[leader] != leader) {
            leader = leaders[leader];
        }
        return leader;
    }

    /** Merges the groups of two members, and says whether they were apart. */
    boolean merge(int one, int other) {
        int mine = leader(one);
        int theirs = leader(other);
        leaders[Math.max(mine, theirs)] = Math.min(mine, theirs);
        return mine != theirs;
    }
}
