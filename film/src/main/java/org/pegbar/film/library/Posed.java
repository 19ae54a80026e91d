package org.pegbar.film.library;

import java.util.List;
import org.pegbar.cel.tile.Cel;
import org.pegbar.film.puppet.Painter;
import org.pegbar.film.puppet.Puppet;
import org.pegbar.film.puppet.Stance;

/** A drawing that is the puppet of a role, in a stance. */
public record Posed(int role, Stance stance) implements Artwork {

    @Override
    public Cel develop(Library library, double detail) {
        return new Painter(puppet(library), library.swatches()).paint(stance, detail);
    }

    @Override
    public List<Object> ingredients(Library library) {
        return List.of(puppet(library), library.swatches());
    }

    @Override
    public boolean scalable() {
        return true;
    }

    private Puppet puppet(Library library) {
        return library.cast().roles().get(role).puppet();
    }
}
