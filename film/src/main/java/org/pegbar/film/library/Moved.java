package org.pegbar.film.library;

import java.util.List;
import java.util.function.UnaryOperator;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Point;
import org.pegbar.cel.tile.Cel;

/** A recipe, shifted on its layer. */
public record Moved(Artwork artwork, Point by) implements Reworked {
    @Override
    public Moved withParts(UnaryOperator<Artwork> part, UnaryOperator<Cel> mask) {
        return new Moved(part.apply(artwork), by);
    }

    @Override
    public Cel develop(Library library, double detail) {
        return library.cel(artwork, detail).moved(Affine.shift(by));
    }

    @Override
    public List<Artwork> parts() {
        return List.of(artwork);
    }

    @Override
    public List<Object> ingredients(Library library) {
        return artwork.ingredients(library);
    }

    @Override
    public List<Integer> needs() {
        return artwork.needs();
    }

    @Override
    public boolean scalable() {
        return artwork.scalable();
    }

    @Override
    public Artwork moved(Point further) {
        Point whole = by.plus(further);
        return whole.length() == 0 ? artwork : new Moved(artwork, whole);
    }
}
