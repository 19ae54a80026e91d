package org.pegbar.cel.brush;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.pegbar.cel.Box;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Place;

/** How much of each pixel a mark covers so far, in 16 bits, so that faint dabs add up smoothly. */
final class Coverage {
    static final int FULL = 0xffff;

    private final Map<Place, char[]> tiles = new HashMap<>();
    private final Set<Place> changed = new HashSet<>();

    /** The tile at a place, to be written to. */
    char[] tile(Place place) {
        changed.add(place);
        return tiles.computeIfAbsent(place, _ -> new char[Patch.AREA]);
    }

    /** Lays what has changed since the last call on a surface, and gives the cel so far. */
    Cel layOn(StrokeSurface surface, double opacity) {
        Cel marked = surface.cover(changed, place -> {
            char[] cover = Objects.requireNonNull(tiles.get(place));
            int[] bytes = new int[Patch.AREA];
            toBytes(cover, opacity, bytes, new Place(0, 0).box());
            return bytes;
        });
        changed.clear();
        return marked;
    }

    /** Turns a part of a tile into levels from 0 to 255. */
    static void toBytes(char[] cover, double opacity, int[] bytes, Box part) {
        float toByte = (float) (opacity * 255 / FULL);
        for (int row = part.top() * Patch.SIDE; row < part.bottom() * Patch.SIDE; row += Patch.SIDE) {
            for (int i = row + part.left(); i < row + part.right(); i++) {
                bytes[i] = (int) (cover[i] * toByte + 0.5f);
            }
        }
    }
}
