package org.pegbar.io.gif;

/** The constants of the GIF89a format. */
final class Gif {
    static final String SIGNATURE = "GIF89a";
    static final int EXTENSION = 0x21;
    static final int CONTROL = 0xf9;
    static final int APPLICATION = 0xff;
    static final int IMAGE = 0x2c;
    static final int TRAILER = 0x3b;
    static final int HAS_COLOURS = 0x80;
    static final int COLOURS = 256;
    static final int LONGEST_BLOCK = 255;
    static final int TICKS_PER_SECOND = 100;
    static final int LONGEST_DELAY = 0xffff;

    /** Browsers show anything shorter for a tenth of a second. */
    static final int SHORTEST_DELAY = 2;

    private Gif() {}
}
