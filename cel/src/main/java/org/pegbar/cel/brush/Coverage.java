package org.pegbar.cel.brush;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntBinaryOperator;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Place;
import org.pegbar.cel.tile.Plane;
import org.pegbar.cel.tile.Tile;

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

    /** {@code marked} with what has changed since the last call laid on afresh; {@code clean} is the cel before any mark. */
    Cel update(Cel clean, Cel marked, Medium medium, double opacity) {
        if (changed.isEmpty()) {
            return marked;
        }
        boolean touchesInk = !(medium instanceof Medium.Paint paint) || paint.hidesInk();
        Plane ink = touchesInk ? lay(clean.ink(), marked.ink(), medium::onInk, opacity) : marked.ink();
        Plane paint = medium instanceof Medium.Ink
                ? marked.paint()
                : lay(clean.paint(), marked.paint(), medium::onPaint, opacity);
        changed.clear();
        return new Cel(paint, ink, clean.placement());
    }

    private Plane lay(Plane clean, Plane marked, IntBinaryOperator change, double opacity) {
        float toByte = (float) (opacity * 255 / FULL);
        return marked.withTiles(changed, place -> {
            char[] cover = Objects.requireNonNull(tiles.get(place));
            int[] pixels = clean.tile(place).copy();
            // Inside a stroke, one pixel after another comes out the same.
            int lastCover = 0;
            int lastClean = 0;
            int lastResult = 0;
            for (int i = 0; i < Patch.AREA; i++) {
                if (cover[i] != 0) {
                    if (cover[i] != lastCover || pixels[i] != lastClean) {
                        lastCover = cover[i];
                        lastClean = pixels[i];
                        lastResult = change.applyAsInt(lastClean, (int) (lastCover * toByte + 0.5f));
                    }
                    pixels[i] = lastResult;
                }
            }
            return Tile.of(pixels);
        });
    }
}
