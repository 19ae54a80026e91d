package org.pegbar.cel.brush;

import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Memo;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Digest;
import org.pegbar.cel.tile.Place;

/** A stroke of dabs. Each depends on all before it, so the whole stroke is drawn once any of it is needed. */
final class DabbedImprint implements Imprint {
    private static final Memo<DabbedImprint, Map<Place, Covered>> DRAWN =
            new Memo<>(tiles -> (long) tiles.size() * Patch.AREA);

    private final Brush brush;
    private final List<Touch> path;
    private final Affine placement;

    private record Covered(long key, byte[] levels) {}

    DabbedImprint(Brush brush, List<Touch> path, Affine placement) {
        this.brush = brush;
        this.path = path;
        this.placement = placement;
    }

    @Override
    public long key(Place place) {
        Covered tile = tiles().get(place);
        return tile == null ? 0 : tile.key();
    }

    @Override
    public Box cover(Place place, int[] coverage) {
        Covered tile = tiles().get(place);
        if (tile == null) {
            return Box.EMPTY;
        }
        Arrays.setAll(coverage, at -> tile.levels()[at] & 255);
        return Box.of(0, 0, Patch.SIDE, Patch.SIDE);
    }

    private Map<Place, Covered> tiles() {
        return DRAWN.get(this, () -> {
            Recording surface = new Recording(placement, new HashMap<>());
            Stroke.draw(surface, brush, path.stream().map(PenSample::of).toList());
            return surface.tiles();
        });
    }

    /** With no colour to load a brush with, it is only ever covered. */
    private record Recording(Affine placement, Map<Place, Covered> tiles) implements StrokeSurface {
        @Override
        public Cel cover(Collection<Place> changed, Function<Place, int[]> coverage) {
            for (Place place : changed) {
                int[] levels = coverage.apply(place);
                byte[] bytes = new byte[Patch.AREA];
                for (int at = 0; at < Patch.AREA; at++) {
                    bytes[at] = (byte) levels[at];
                }
                tiles.put(place, new Covered(Digest.of(bytes).low() | 1, bytes));
            }
            return Cel.BLANK;
        }

        @Override
        public Optional<Colour> colour() {
            return Optional.empty();
        }

        @Override
        public int[] pickUp(Place place) {
            return new int[Patch.AREA];
        }

        @Override
        public Cel mix(Collection<Place> changed, Function<Place, int[]> colours) {
            throw new IllegalStateException("a brush with no colour cannot mix");
        }
    }
}
