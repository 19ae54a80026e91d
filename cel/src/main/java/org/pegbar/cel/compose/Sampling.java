package org.pegbar.cel.compose;

/** How a picture is read between its pixels when it is moved, turned or scaled. */
public enum Sampling {
    /** Bilinear, with area filtering when shrinking. */
    SMOOTH,
    /** Bicubic (Catmull-Rom), which keeps lines crisper and takes longer. */
    SHARP,
    /** The nearest pixel, for pixel art and bulbs. */
    NEAREST,
    /** Each pixel of the whole field as a round lamp, as on a display board. */
    LAMPS
}
