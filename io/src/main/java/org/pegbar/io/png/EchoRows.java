package org.pegbar.io.png;

/** The rows of a block that is just like the one on its left, as in an upright gradient or a pattern. */
record EchoRows(BlockRows original, int rowBytes) implements BlockRows {
    @Override
    public void putRow(int row, RunWriter out) {
        if (row == 0) {
            original.putRow(row, out);
        } else {
            out.after().match(rowBytes, rowBytes);
        }
    }
}
