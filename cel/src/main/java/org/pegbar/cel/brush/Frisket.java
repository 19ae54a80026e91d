package org.pegbar.cel.brush;

import java.util.Arrays;
import java.util.List;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Point;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Place;
import org.pegbar.cel.tile.Plane;
import org.pegbar.cel.tile.Tile;

/** A mask over a cel that keeps marks inside an area, as an airbrush artist's does. Its edge follows whole pixels. */
public final class Frisket {
    private final Plane inside;

    /** The outline is in the layer's pixels. */
    public Frisket(Cel cel, List<Point> outline) {
        inside = Outlines.fill(
                        Cel.BLANK.moved(cel.placement()),
                        outline.stream().map(Touch::of).toList(),
                        new Medium.Ink(Colour.WHITE),
                        true)
                .ink();
    }

    /** Opaque white in the area, and clear elsewhere. */
    Plane inside() {
        return inside;
    }

    /** The marked cel in the area, and the clean one elsewhere. */
    public Cel confine(Cel clean, Cel marked) {
        return new Cel(confine(clean.paint(), marked.paint()), confine(clean.ink(), marked.ink()), clean.placement());
    }

    private Plane confine(Plane clean, Plane marked) {
        List<Place> changed = inside.places().stream()
                .filter(place -> !clean.tile(place).equals(marked.tile(place)))
                .toList();
        return clean.withTiles(changed, place -> {
            if (inside.tile(place) instanceof Tile.Flat) {
                return marked.tile(place);
            }
            int[] pixels = clean.tile(place).copy();
            int[] marks = marked.tile(place).copy();
            int[] mask = inside.tile(place).copy();
            Arrays.setAll(pixels, i -> mask[i] == 0 ? pixels[i] : marks[i]);
            return Tile.of(pixels);
        });
    }
}
