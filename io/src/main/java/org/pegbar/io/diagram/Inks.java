package org.pegbar.io.diagram;

import org.pegbar.cel.Colour;

/** The colours of diagrams, which read on white paper and on dark. */
public final class Inks {
    /** Charts: an animator's blue pencil. */
    public static final Colour BLUE = new Colour(0xff2f80ed);

    /** What is drawn in the wrong place. */
    public static final Colour WRONG = new Colour(0xffe5383b);

    /** Where things belong. */
    public static final Colour RIGHT = new Colour(0xff17a558);

    /** Whatever is not the point. */
    public static final Colour QUIET = new Colour(0xff8a9099);

    /** Text on a page. */
    static final Colour TEXT = new Colour(0xff22262b);

    private Inks() {}

    static Colour faint(Colour colour) {
        return new Colour((colour.argb() & 0xffffff) | 0x66000000);
    }
}
