package org.pegbar.film.face;

import java.util.Optional;
import java.util.function.Predicate;
import org.pegbar.puppet.PuppetPart;

/** Chooses the drawing of one part from moment to moment. It chooses none while the part's first drawing will do. */
interface PartSwapper<T> {
    Optional<String> next(T acted, double seconds);

    /** The first of a part's drawings, after its first, whose name fits. */
    static Optional<String> drawing(PuppetPart part, Predicate<String> name) {
        return part.variants().stream()
                .skip(1)
                .map(PuppetPart.Variant::name)
                .filter(name)
                .findFirst();
    }
}
