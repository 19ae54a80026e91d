package org.pegbar.cel.gradient;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.pegbar.cel.Memo;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.tile.Digest;
import org.pegbar.cel.tile.Place;
import org.pegbar.cel.tile.Plane;
import org.pegbar.cel.tile.Stored;
import org.pegbar.cel.tile.Swatches;
import org.pegbar.cel.tile.Tile;
import org.pegbar.cel.tile.Tiling;

/**
 * A gradient laid over an area of a paint plane. All is in that plane's pixels.
 *
 * @param area as opaque as the gradient covers
 * @param beneath the paint that was put on after the wash before, and so lies under this one
 */
public record Wash(Gradient gradient, Plane area, Plane beneath) {
    /** The tiles that each laying last made, so that a stroke on a gradient costs only what it touches. */
    private static final Memo<List<Object>, Laid> LAST =
            new Memo<>(laid -> (long) laid.tiles().size() * Patch.AREA * Integer.BYTES);

    /** The handle is part of it, since the result shares tiles with what is under it, and equal planes may lie in different files. */
    private record Laid(Digest top, Stored<Tiling> under, Map<Place, Made> tiles, Plane result) {}

    private record Made(long top, long under, Tile tile) {}

    public Wash withGradient(Gradient changed) {
        return new Wash(changed, area, beneath);
    }

    /** With both of its planes changed alike. */
    public Wash withPlanes(UnaryOperator<Plane> change) {
        return new Wash(gradient, change.apply(area), change.apply(beneath));
    }

    /** Some paint with this wash on it. */
    public Plane on(Plane paint, Swatches colours) {
        return laid(List.of(gradient, colours), area, over(beneath, paint, colours), colours, place -> {
            int[] pixels = gradient.block(place.box(), colours);
            if (!(area.tile(place) instanceof Tile.Flat(int share) && Pixels.alpha(share) == 255)) {
                int[] shares = area.tile(place).copy();
                Arrays.setAll(pixels, i -> Pixels.fade(pixels[i], Pixels.alpha(shares[i])));
            }
            return pixels;
        });
    }

    /** One plane of paint over another. */
    public static Plane over(Plane top, Plane under, Swatches colours) {
        if (top.isEmpty() || under.isEmpty()) {
            return top.isEmpty() ? under : top;
        }
        return laid(
                List.of(under.digest(), colours),
                top,
                under,
                colours,
                place -> top.tile(place).copy());
    }

    /** With new pixels over each place that {@code top} has. They depend only on its tile there, and on {@code laying}. */
    private static Plane laid(
            List<Object> laying, Plane top, Plane under, Swatches colours, Function<Place, int[]> pixels) {
        Optional<Laid> kept = LAST.ifKept(laying);
        if (kept.isPresent()
                && kept.get().top().equals(top.digest())
                && kept.get().under().equals(under.tiling())) {
            return kept.get().result();
        }
        Map<Place, Made> last = kept.map(Laid::tiles).orElse(Map.of());
        Map<Place, Made> now = new ConcurrentHashMap<>();
        Plane laid = under.withTiles(top.places(), place -> {
            Tile there = under.tile(place);
            long topKey = key(top.tile(place));
            Made made = last.get(place);
            if (made == null || made.top() != topKey || made.under() != key(there)) {
                made = new Made(topKey, key(there), blended(pixels.apply(place), there, colours));
            }
            now.put(place, made);
            return made.tile();
        });
        LAST.put(laying, new Laid(top.digest(), under.tiling(), now, laid));
        return laid;
    }

    private static Tile blended(int[] top, Tile under, Swatches colours) {
        if (!under.equals(Tile.CLEAR)) {
            int[] there = under.copy();
            Arrays.setAll(top, i -> colours.blend(top[i], there[i]));
        }
        return Tile.of(top);
    }

    /** Names a tile without keeping its pixels. A varied tile's key is odd. */
    private static long key(Tile tile) {
        return switch (tile) {
            case Tile.Flat(int pixel) -> (long) pixel << 1;
            case Tile.Varied varied -> varied.key();
        };
    }
}
