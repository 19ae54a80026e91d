package org.pegbar.assist.inbetween.web;

import org.pegbar.cel.Affine;
import org.pegbar.cel.Point;
import org.pegbar.timing.Refusal;

/** The animator's word that a place in the first key is a place in the second. */
public record Hint(Point from, Point to) {
    /** Reads {@code X,Y:X,Y}. */
    public static Hint parse(String text) {
        String[] sides = text.split(":", -1);
        if (sides.length != 2) {
            throw new Refusal("'" + text + "' is not a hint; write it like 210,80:330,95");
        }
        return new Hint(Point.parse(sides[0]), Point.parse(sides[1]));
    }

    @Override
    public String toString() {
        return from + ":" + to;
    }

    public Hint reversed() {
        return new Hint(to, from);
    }

    public Hint moved(Affine move) {
        return new Hint(move.apply(from), move.apply(to));
    }

    /** To whole pixels. */
    public Hint rounded() {
        return new Hint(from.rounded(0), to.rounded(0));
    }
}
