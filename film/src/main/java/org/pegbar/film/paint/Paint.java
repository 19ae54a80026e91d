package org.pegbar.film.paint;

import java.util.Optional;
import org.pegbar.cel.Colour;
import org.pegbar.cel.tile.Swatches;
import org.pegbar.film.library.Library;
import org.pegbar.film.library.Palette;

/** Paint as it is typed: the name of a swatch, or else a colour. */
public record Paint(String name) {
    public static Paint parse(String text) {
        return new Paint(text.strip());
    }

    public static Paint of(Colour colour) {
        return new Paint(colour.toString());
    }

    /** The pixel value to lay on a paint plane. */
    public int pixel(Library library) {
        Optional<Palette.Swatch> swatch = Palettes.find(library, name);
        if (swatch.isEmpty()
                && (name.startsWith("#")
                        || library.palettes().isEmpty()
                        || name.matches("(?i)white|black|none|clear"))) {
            return Colour.parse(name).pixel();
        }
        return Swatches.pixel(
                swatch.orElseGet(() -> Palettes.swatch(library, name)).number(), 255);
    }

    @Override
    public String toString() {
        return name;
    }
}
