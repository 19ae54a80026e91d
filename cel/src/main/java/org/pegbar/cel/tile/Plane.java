package org.pegbar.cel.tile;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;
import org.pegbar.cel.Box;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Rows;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.picture.Plan;
import org.pegbar.cel.tile.Tiling.Laid;

/**
 * An endless, immutable sheet of pixels: a ground, and tiles where something else lies on it. Planes with the same
 * pixels are equal, and comparing them is cheap.
 *
 * @param ground the pixel wherever there is no tile
 * @param bounds outside this there is only ground; on a clear ground it is exact to the pixel
 * @param digest names the tiling
 */
public record Plane(int ground, Box bounds, Digest digest, Stored<Tiling> tiling) {
    /** A plane with nothing on it. */
    public static final Plane EMPTY = filled(0);

    /** Changes the pixels of one tile, which covers {@code box}. Tiles are changed on several threads at once. */
    @FunctionalInterface
    public interface Retouch {
        void apply(int[] pixels, Box box);
    }

    /** A plane that is one pixel value everywhere. */
    public static Plane filled(int ground) {
        return of(ground, Tiling.NONE);
    }

    /** A raster with its top-left corner at the origin, on a clear ground. */
    public static Plane of(Raster raster) {
        return EMPTY.with(raster, 0, 0);
    }

    /** What a plan shows in the blocks that an area touches, on a clear ground. */
    public static Plane of(Plan plan, Box area) {
        return of(plan, Place.touching(area));
    }

    /** What a plan shows in some places, on a clear ground. */
    public static Plane of(Plan plan, Collection<Place> places) {
        return EMPTY.withTiles(places, place -> switch (plan.patch(
                place.box().left(), place.box().top())) {
            case Tile tile -> tile;
            case Patch.Solid(int pixel) -> new Tile.Flat(pixel);
            case Patch patch -> Tile.of(Patch.pixels(patch, new int[Patch.AREA]));
        });
    }

    private static Plane of(int ground, Tiling tiling) {
        return new Plane(ground, tiling.bounds(), tiling.digest(), Stored.of(tiling));
    }

    public boolean isEmpty() {
        return ground == 0 && bounds.isEmpty();
    }

    /** The places that hold more than ground, in order. */
    public List<Place> places() {
        return tiling.get().tiles().stream().map(Laid::place).toList();
    }

    public Tile tile(Place place) {
        return tiling.get().at(place, new Tile.Flat(ground));
    }

    /** The pixel that a point lies in. */
    public int get(Point at) {
        return get((int) Math.floor(at.x()), (int) Math.floor(at.y()));
    }

    /** One pixel as it is stored. For many, {@link #read} is quicker. */
    public int get(int x, int y) {
        return switch (tile(Place.of(x, y))) {
            case Tile.Flat(int pixel) -> pixel;
            case Tile.Varied tile ->
                tile.pixels()[Math.floorMod(y, Patch.SIDE) * Patch.SIDE + Math.floorMod(x, Patch.SIDE)];
        };
    }

    /** An area's pixels as they are stored, swatch pixels included. */
    public Raster read(Box area) {
        Raster raster = new Raster(area.width(), area.height());
        Place.touching(area).parallelStream().forEach(place -> {
            Box part = place.box().intersection(area);
            switch (tile(place)) {
                case Tile.Flat(int pixel) -> {
                    if (pixel != 0) {
                        Rows.fill(pixel, raster.pixels(), area, part);
                    }
                }
                case Tile.Varied varied -> Rows.copy(varied.stored().get(), place.box(), raster.pixels(), area, part);
            }
        });
        return raster;
    }

    /** With a raster's pixels in place of those under it. */
    public Plane with(Raster raster, int left, int top) {
        Box area = raster.box().moved(left, top);
        ThreadLocal<int[]> spare = ThreadLocal.withInitial(() -> new int[Patch.AREA]);
        return withTiles(Place.touching(area), place -> {
            int[] pixels =
                    area.contains(place.box()) ? spare.get() : tile(place).copy();
            Rows.copy(raster.pixels(), area, pixels, place.box(), place.box().intersection(area));
            Tile tile = Tile.of(pixels);
            if (tile instanceof Tile.Varied) {
                spare.remove();
            }
            return tile;
        });
    }

    /** With the tiles in some places changed pixel by pixel. */
    public Plane retouch(Collection<Place> places, Retouch retouch) {
        return withTiles(places, place -> {
            int[] pixels = tile(place).copy();
            retouch.apply(pixels, place.box());
            return Tile.of(pixels);
        });
    }

    /** With new tiles in some places, made on all cores. */
    public Plane withTiles(Collection<Place> places, Function<Place, Tile> tiles) {
        List<Laid> changes = StreamSupport.stream(
                        places.stream().sorted().toList().spliterator(), places.size() > Patch.NOT_WORTH_SHARING)
                .map(place -> new Laid(place, tiles.apply(place)))
                .toList();
        return of(ground, tiling.get().with(changes, new Tile.Flat(ground)));
    }

    /** With every pixel changed alike, the ground too. */
    public Plane map(IntUnaryOperator change) {
        return filled(change.applyAsInt(ground)).withTiles(places(), place -> {
            if (tile(place) instanceof Tile.Flat(int pixel)) {
                return new Tile.Flat(change.applyAsInt(pixel));
            }
            int[] pixels = tile(place).copy();
            Arrays.setAll(pixels, i -> change.applyAsInt(pixels[i]));
            return Tile.of(pixels);
        });
    }

    /** The plane as it looks with these colours. */
    public Plan plan(Swatches colours) {
        Tile blank = new Tile.Flat(ground);
        if (bounds.isEmpty()) {
            return new Patch.Solid(colours.resolve(ground));
        }
        Tiling tiles = tiling.get();
        return (left, top) -> tiles.at(Place.of(left, top), blank).patch(colours);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Plane plane && ground == plane.ground && digest.equals(plane.digest);
    }

    @Override
    public int hashCode() {
        return digest.hashCode() ^ ground;
    }
}
