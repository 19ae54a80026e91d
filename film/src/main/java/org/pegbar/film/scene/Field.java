package org.pegbar.film.scene;

import org.pegbar.cel.Colour;
import org.pegbar.cel.Point;
import org.pegbar.cel.Size;

/**
 * The area that the camera sees at rest.
 *
 * @param sections how many vertical sections it is divided into
 * @param bulbs whether it is two-tone, one pixel a bulb
 */
public record Field(Size size, Colour paper, int sections, boolean bulbs) {
    public Field {
        if (sections < 1 || sections > size.width()) {
            throw new IllegalArgumentException(
                    "a field " + size.width() + " pixels wide has 1 to " + size.width() + " sections, not " + sections);
        }
    }

    /** A film field of white paper, undivided. */
    public static Field of(Size size) {
        return new Field(size, Colour.WHITE, 1, false);
    }

    public Field withSize(Size changed) {
        return new Field(changed, paper, sections, bulbs);
    }

    public Field withPaper(Colour changed) {
        return new Field(size, changed, sections, bulbs);
    }

    public Point centre() {
        return size.box().centre();
    }
}
