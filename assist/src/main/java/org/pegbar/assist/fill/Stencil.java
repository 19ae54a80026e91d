package org.pegbar.assist.fill;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;
import org.pegbar.assist.region.Mask;
import org.pegbar.cel.Box;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.tile.Place;
import org.pegbar.cel.tile.Plane;
import org.pegbar.cel.tile.Tile;

/**
 * The pixels of a plane that one application of paint changes.
 *
 * @param mask in pixels from the window's corner
 */
public record Stencil(Mask mask, Box window) {
    /** The pixels of this stencil and of another in the same window. */
    public Stencil or(Stencil other) {
        return new Stencil(mask.or(other.mask), window);
    }

    /** The plane with one pixel value, a colour or a swatch, all over the stencil. */
    public Plane paint(Plane plane, int pixel) {
        return paint(plane, Map.of(pixel, this));
    }

    /** The plane with several pixel values, each laid through its stencil. */
    public static Plane paint(Plane plane, Map<Integer, Stencil> coats) {
        List<Place> places = coats.values().stream()
                .flatMap(stencil -> stencil.places().stream())
                .distinct()
                .toList();
        return plane.withTiles(places, place -> {
            int[] pixels = {};
            for (Map.Entry<Integer, Stencil> coat : coats.entrySet()) {
                int pixel = coat.getKey();
                long[] rows = coat.getValue().rows(place);
                if (isWhole(rows)) {
                    return new Tile.Flat(pixel);
                }
                int[] target = pixels.length == 0 ? plane.tile(place).copy() : pixels;
                forEachRun(rows, (_, from, to) -> Arrays.fill(target, from, to, pixel));
                pixels = target;
            }
            return Tile.of(pixels);
        });
    }

    /** The plane with each pixel in the stencil changed alike. */
    public Plane change(Plane plane, IntUnaryOperator change) {
        return plane.withTiles(places(), place -> {
            long[] rows = rows(place);
            if (isWhole(rows) && plane.tile(place) instanceof Tile.Flat(int pixel)) {
                return new Tile.Flat(change.applyAsInt(pixel));
            }
            int[] pixels = plane.tile(place).copy();
            forEachRun(rows, (_, from, to) -> {
                int was = pixels[from];
                int now = change.applyAsInt(was);
                for (int i = from; i < to; i++) {
                    if (pixels[i] != was) {
                        was = pixels[i];
                        now = change.applyAsInt(was);
                    }
                    pixels[i] = now;
                }
            });
            return Tile.of(pixels);
        });
    }

    /** The plane with each pixel in the stencil worked out from its column and row in the window. */
    public Plane draw(Plane plane, IntBinaryOperator pixelAt) {
        return plane.withTiles(places(), place -> {
            Box box = place.box().moved(-window.left(), -window.top());
            int[] pixels = plane.tile(place).copy();
            forEachRun(rows(place), (y, from, to) -> {
                for (int i = from; i < to; i++) {
                    pixels[i] = pixelAt.applyAsInt(box.left() + i % Patch.SIDE, box.top() + y);
                }
            });
            return Tile.of(pixels);
        });
    }

    /** A plane with another's pixels within the stencil. */
    public Plane copy(Plane from, Plane onto) {
        return onto.withTiles(places(), place -> {
            long[] rows = rows(place);
            if (isWhole(rows)) {
                return from.tile(place);
            }
            int[] source = from.tile(place).copy();
            int[] pixels = onto.tile(place).copy();
            forEachRun(rows, (_, start, end) -> System.arraycopy(source, start, pixels, start, end - start));
            return Tile.of(pixels);
        });
    }

    List<Place> places() {
        return Place.touching(mask.bounds().moved(window.left(), window.top())).stream()
                .filter(this::touches)
                .toList();
    }

    private boolean touches(Place place) {
        Box box = place.box();
        for (int y = box.top(); y < box.bottom(); y++) {
            if (mask.word(box.left() - window.left(), y - window.top()) != 0) {
                return true;
            }
        }
        return false;
    }

    /** A tile's rows, which are one word each. */
    private long[] rows(Place place) {
        Box box = place.box().moved(-window.left(), -window.top());
        long[] rows = new long[Patch.SIDE];
        for (int y = 0; y < rows.length; y++) {
            rows[y] = mask.word(box.left(), box.top() + y);
        }
        return rows;
    }

    private static boolean isWhole(long[] rows) {
        long common = -1;
        for (long row : rows) {
            common &= row;
        }
        return common == -1;
    }

    /** Visits runs by their indices in the tile's array. */
    private static void forEachRun(long[] rows, Mask.RunVisitor visitor) {
        for (int y = 0; y < rows.length; y++) {
            for (long row = rows[y]; row != 0; row &= row + Long.lowestOneBit(row)) {
                int left = Long.numberOfTrailingZeros(row);
                int length = Long.numberOfTrailingZeros(~(row >>> left));
                visitor.visit(y, y * Patch.SIDE + left, y * Patch.SIDE + left + length);
            }
        }
    }
}
