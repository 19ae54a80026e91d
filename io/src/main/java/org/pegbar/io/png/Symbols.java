package org.pegbar.io.png;

/** Takes the symbols of a deflate block in order, to count them or to write them. */
interface Symbols {
    void literal(int value);

    /** A literal for each channel. */
    void pixel(int difference);

    /** Takes its length and distance in bytes. */
    void match(int length, int distance);

    /** Symbols that were coded earlier, as {@link Bits#put(long[], int, int)} takes them. */
    void coded(long[] words, int firstWord, int bits);
}
