package org.pegbar.film.library;

import java.util.List;
import java.util.function.UnaryOperator;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Swatches;

/**
 * Artwork made from other artwork by meshing, copying, reversing or moving. It is a recipe, so it adds no pixels to
 * the project, and it holds its parts as they were, so later changes to them do not reach it.
 */
public sealed interface Reworked extends Artwork permits Meshed, Merged, Pasted, Reversed, Moved {
    /** A recipe with more parts than this becomes pixels, so that reworking a layer again and again does not slow it. */
    int MOST_PARTS = 40;

    /** The artwork that it is made from. */
    List<Artwork> parts();

    /** With each part and each mask changed, where it lies. */
    Reworked withParts(UnaryOperator<Artwork> part, UnaryOperator<Cel> mask);

    @Override
    default List<Object> ingredients(Library library) {
        return List.of(library.swatches());
    }

    /** Artwork that looks the same and is fit to be a part: it is not too deep, and depends on nothing but the palette. */
    static Artwork part(Artwork artwork, Library library) {
        return part(artwork, library, 1);
    }

    /** Such a part, which if it must be pixels is fine enough to be shown so many times enlarged. */
    static Artwork part(Artwork artwork, Library library, double magnification) {
        boolean alone = artwork.needs().isEmpty()
                && artwork.ingredients(library).stream().allMatch(Swatches.class::isInstance);
        return alone && count(artwork) <= MOST_PARTS ? artwork : new Drawn(artwork.layered(library, magnification));
    }

    private static int count(Artwork artwork) {
        return artwork instanceof Reworked reworked
                ? 1 + reworked.parts().stream().mapToInt(Reworked::count).sum()
                : 1;
    }
}
