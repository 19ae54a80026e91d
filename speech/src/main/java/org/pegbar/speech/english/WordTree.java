package org.pegbar.speech.english;

import java.nio.ByteBuffer;

/**
 * English words as paths from a root, with half a phone at each node and a chance on each branch. Nodes are numbered level by
 * level, so that a node's children lie together.
 */
final class WordTree {
    static final int ROOT = 0;

    private static final int BYTES_A_NODE = 8;

    /** Four columns of a byte for each node: its phone, how many children it has, and the costs of entering and of ending. */
    private final byte[] columns;

    private final short[] states;
    private final int size;
    private final int[] firstChildren;

    WordTree(ByteBuffer file) {
        size = file.remaining() / BYTES_A_NODE;
        columns = new byte[4 * size];
        states = new short[2 * size];
        file.get(columns).asShortBuffer().get(states);
        firstChildren = new int[size + 1];
        firstChildren[ROOT] = 1;
        for (int node = 0; node < size; node++) {
            firstChildren[node + 1] = firstChildren[node] + (columns[size + node] & 0xff);
        }
    }

    int size() {
        return size;
    }

    /** The node's class of phone, as the network numbers them. */
    int phone(int node) {
        return columns[node];
    }

    /** A node sounds like either of two states of {@link SoundMixtures}. */
    int earlyState(int node) {
        return states[2 * node];
    }

    int lateState(int node) {
        return states[2 * node + 1];
    }

    /** A node's children run from here up to the next node's first. */
    int firstChild(int node) {
        return firstChildren[node];
    }

    /** The chance of coming to this node on leaving its parent. */
    float entering(int node) {
        return Costs.chance(columns[2 * size + node]);
    }

    /** The chance that the word ends on leaving this node. */
    float ending(int node) {
        return Costs.chance(columns[3 * size + node]);
    }
}
