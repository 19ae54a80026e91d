package org.pegbar.film.scene;

import java.util.Optional;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Point;
import org.pegbar.cel.Size;
import org.pegbar.timing.units.Scale;

/**
 * The area that the camera sees at rest.
 *
 * @param sections how many vertical sections it is divided into
 * @param bulbs whether it is two-tone, one pixel a bulb
 * @param scale how large the real world is drawn, if that has been measured
 */
public record Field(Size size, Colour paper, int sections, boolean bulbs, Optional<Scale> scale) {
    public Field {
        if (sections < 1 || sections > size.width()) {
            throw new IllegalArgumentException(
                    "a field " + size.width() + " pixels wide has 1 to " + size.width() + " sections, not " + sections);
        }
    }

    /** A field at no particular scale. */
    public Field(Size size, Colour paper, int sections, boolean bulbs) {
        this(size, paper, sections, bulbs, Optional.empty());
    }

    /** A film field of white paper, undivided. */
    public static Field of(Size size) {
        return new Field(size, Colour.WHITE, 1, false);
    }

    public Field withSize(Size changed) {
        return new Field(changed, paper, sections, bulbs, scale);
    }

    public Field withPaper(Colour changed) {
        return new Field(size, changed, sections, bulbs, scale);
    }

    public Field withScale(Scale changed) {
        return new Field(size, paper, sections, bulbs, Optional.of(changed));
    }

    public Point centre() {
        return size.box().centre();
    }
}
