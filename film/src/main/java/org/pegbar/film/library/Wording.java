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

    public Wording withColour(Colour changed) {
        return new Wording(text, font, sizePx, changed, at, align);
    }

    public Wording withAt(Point changed) {
        return new Wording(text, font, sizePx, colour, changed, align);
    }
}
