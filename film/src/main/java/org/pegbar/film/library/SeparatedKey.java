package org.pegbar.film.library;

import java.util.function.UnaryOperator;
import org.pegbar.assist.inbetween.KeyPlanes;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.tile.Plane;

/**
 * A key as it was taken apart for a match. The project stores it, so that a better separation of ink from paint never
 * redraws a finished shot unasked.
 *
 * @param look names the key's picture in its own pixels, by which the leg on its other side knows it
 * @param placement takes its own pixels to the match's
 * @param box what the planes cover, in the match's pixels
 */
public record SeparatedKey(String look, Affine placement, Box box, Plane ink, Plane paint) {
    static SeparatedKey of(KeyPicture picture, KeyPlanes planes) {
        Box box = planes.ink().box().moved((int) planes.origin().x(), (int)
                planes.origin().y());
        return new SeparatedKey(
                picture.look(),
                picture.cel().placement().then(picture.grid().inverse()),
                box,
                Plane.EMPTY.with(planes.ink(), box.left(), box.top()),
                Plane.EMPTY.with(planes.paint(), box.left(), box.top()));
    }

    KeyPlanes planes() {
        return new KeyPlanes(ink.read(box), paint.read(box), box.corner());
    }

    SeparatedKey withPlanes(UnaryOperator<Plane> change) {
        return new SeparatedKey(look, placement, box, change.apply(ink), change.apply(paint));
    }
}
