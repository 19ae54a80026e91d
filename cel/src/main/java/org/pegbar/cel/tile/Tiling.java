package org.pegbar.cel.tile;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.pegbar.cel.Box;

/** The tiles of a plane, in order of place. */
public final class Tiling {
    static final Tiling NONE = new Tiling(List.of());

    private final List<Laid> tiles;
    private final long[] order;

    /** A tile in its place. */
    public record Laid(Place place, Tile tile) {}

    /** Takes tiles that are in order of place, one to a place. */
    public Tiling(List<Laid> tiles) {
        this.tiles = List.copyOf(tiles);
        order = tiles.stream().mapToLong(laid -> laid.place().order()).toArray();
    }

    public List<Laid> tiles() {
        return tiles;
    }

    Tile at(Place place, Tile otherwise) {
        int found = Arrays.binarySearch(order, place.order());
        return found < 0 ? otherwise : tiles.get(found).tile();
    }

    /** With these tiles, in order of place, laid over; those equal to {@code blank} leave no tile. */
    Tiling with(List<Laid> changes, Tile blank) {
        List<Laid> merged = new ArrayList<>(tiles.size() + changes.size());
        int next = 0;
        for (Laid change : changes) {
            long place = change.place().order();
            while (next < order.length && order[next] < place) {
                merged.add(tiles.get(next++));
            }
            Laid replaced = next < order.length && order[next] == place ? tiles.get(next++) : null;
            if (!change.tile().equals(blank)) {
                // An unchanged tile keeps its handle, and with it its home in the file.
                merged.add(change.equals(replaced) ? replaced : change);
            }
        }
        merged.addAll(tiles.subList(next, order.length));
        return new Tiling(merged);
    }

    Box bounds() {
        Box bounds = Box.EMPTY;
        for (Laid laid : tiles) {
            Box place = laid.place().box();
            bounds = bounds.union(
                    laid.tile().occupied().isEmpty()
                            ? place
                            : laid.tile().occupied().moved(place.left(), place.top()));
        }
        return bounds;
    }

    /** Names the tiles and their places. */
    public Digest digest() {
        return Digest.of(stream -> {
            for (Laid laid : tiles) {
                stream.putLong(laid.place().order());
                switch (laid.tile()) {
                    case Tile.Flat flat -> stream.putBoolean(false).putInt(flat.pixel());
                    case Tile.Varied varied ->
                        stream.putBoolean(true)
                                .putLong(varied.digest().high())
                                .putLong(varied.digest().low());
                }
            }
        });
    }
}
