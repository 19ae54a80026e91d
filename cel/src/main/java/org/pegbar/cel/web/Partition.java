package org.pegbar.cel.web;

import java.util.stream.IntStream;

/** Numbers in groups that can be merged. */
public final class Partition {
    private final int[] leaders;

    public Partition(int count) {
        leaders = IntStream.range(0, count).toArray();
    }

    /** The lowest number in a member's group. */
    public int leader(int member) {
        int leader = member;
        while (leaders[leader] != leader) {
            leaders[leader] = leaders[leaders[leader]];
            leader = leaders[leader];
        }
        return leader;
    }

    /** Merges the groups of two members, and says whether they were apart. */
    public boolean merge(int one, int other) {
        int mine = leader(one);
        int theirs = leader(other);
        leaders[Math.max(mine, theirs)] = Math.min(mine, theirs);
        return mine != theirs;
    }
}
