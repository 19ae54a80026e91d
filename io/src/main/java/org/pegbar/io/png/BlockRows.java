package org.pegbar.io.png;

/** One block's filtered rows, ready to be written between those of its neighbours. The block's first pixel is not among them. */
sealed interface BlockRows permits TokenRows, CodedRows, EchoRows {
    void putRow(int row, RunWriter out);
}
