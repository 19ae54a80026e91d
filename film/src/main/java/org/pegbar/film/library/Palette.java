package org.pegbar.film.library;

import java.util.List;
import org.pegbar.cel.Colour;

/** A named list of swatches. Their numbers are unique across all of a project's palettes. */
public record Palette(String name, List<Swatch> swatches) {
    /** A colour that paint refers to by number, so that changing it recolours the film. */
    public record Swatch(int number, String name, Colour colour) {}

    public Palette {
        swatches = List.copyOf(swatches);
    }
}
