package org.pegbar.io.png;

/** Writes a band's rows from their blocks' parts, making one run of equal pixels that lie in several blocks. */
final class RunWriter {
    private final Symbols out;
    private final int pixelBytes;

    /** The run that has yet to be written. */
    private int value;

    private int count;

    RunWriter(Symbols out, Layout layout) {
        this.out = out;
        pixelBytes = layout.pixelBytes();
    }

    /** Adds a row after the first. */
    void putRow(BlockRows[] blocks, int row) {
        after().literal(Filters.UP);
        for (BlockRows block : blocks) {
            block.putRow(row, this);
        }
    }

    void repeat(int difference, int times) {
        if (times > 0 && difference != value) {
            after();
            value = difference;
        }
        count += times;
    }

    /** Ends the run, and returns what takes the symbols after it. */
    Symbols after() {
        if (count > 0) {
            putRun();
            count = 0;
        }
        return out;
    }

    private void putRun() {
        if (count == 1) {
            out.pixel(value);
        } else if (value == 0) {
            out.literal(0);
            putMatches(count * pixelBytes - 1, 1);
        } else {
            out.pixel(value);
            putMatches((count - 1) * pixelBytes, pixelBytes);
        }
    }

    private void putMatches(int bytes, int distance) {
        int left = bytes;
        while (left > 0) {
            int length = left <= DeflateCode.LONGEST_MATCH
                    ? left
                    : Math.min(DeflateCode.LONGEST_MATCH, left - DeflateCode.SHORTEST_MATCH);
            out.match(length, distance);
            left -= length;
        }
    }
}
