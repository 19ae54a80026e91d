package org.pegbar.film.library;

import org.pegbar.cel.Colour;
import org.pegbar.cel.Point;

/**
 * What some lettering says and how it is set.
 *
 * @param sizePx the font's size
 * @param at the top of the first line, at its left end, middle or right end as it is aligned
 */
public record Wording(String text, String font, double sizePx, Colour colour, Point at, Align align) {
    /** How the lines lie against the lettering's place. */
    public enum Align {
        LEFT,
        CENTER,
        RIGHT;

        /** Where a line so wide starts. */
        public double start(double width) {
            return -width * ordinal() / 2;
        }
    }

    public Wording withText(String changed) {
        return new Wording(changed, font, sizePx, colour, at, align);
    }

    public Wording withFont(String changed) {
        return new Wording(text, changed, sizePx, colour, at, align);
    }

    public Wording withSize(double changedPx) {
        return new Wording(text, font, changedPx, colour, at, align);
    }

    public Wording withAlign(Align changed) {
        return new Wording(text, font, sizePx, colour, at, changed);
    }

    public Wording withColour(Colour changed) {
        return new Wording(text, font, sizePx, changed, at, align);
    }

    public Wording withAt(Point changed) {
        return new Wording(text, font, sizePx, colour, changed, align);
    }
}
