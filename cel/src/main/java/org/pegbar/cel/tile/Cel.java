package org.pegbar.cel.tile;

import java.util.List;
import java.util.stream.Stream;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.picture.Patch;

/**
 * The pixels of a drawing: ink over paint, so that a fill runs under the soft edge of a line.
 *
 * @param placement takes the planes' pixels to the layer's, and so gives the cel a position and a resolution of its own
 */
public record Cel(Plane paint, Plane ink, Affine placement) {
    /** A clear cel. */
    public static final Cel BLANK = new Cel(Plane.EMPTY, Plane.EMPTY, Affine.IDENTITY);

    /** A picture as ink, with its top-left corner at the origin. */
    public static Cel of(Raster picture) {
        return BLANK.withInk(Plane.of(picture));
    }

    public Cel withPaint(Plane plane) {
        return new Cel(plane, ink, placement);
    }

    public Cel withInk(Plane plane) {
        return new Cel(paint, plane, placement);
    }

    /** The same pixels, moved on the layer. */
    public Cel moved(Affine move) {
        return new Cel(paint, ink, placement.then(move));
    }

    /** Where a point of the layer lies in its own pixels. */
    public Point onPlanes(Point onLayer) {
        return placement.inverse().apply(onLayer);
    }

    /** Whether it has a ground, which goes on beyond its bounds without end. */
    public boolean endless() {
        return paint.ground() != 0 || ink.ground() != 0;
    }

    /** Names its pixels and their placement. Unlike the cel, a cache can keep this and not keep the pixels too. */
    public Digest digest() {
        return Digest.of(stream -> {
            for (Plane plane : List.of(paint, ink)) {
                stream.putInt(plane.ground()).putBytes(plane.digest().bytes());
            }
            stream.putLong(Patch.key(1, placement));
        });
    }

    /** What it holds in the heap for good: the pixels that have no home in a file. */
    public long heapBytes() {
        return Stream.of(paint, ink)
                .filter(plane -> plane.tiling().home().isEmpty())
                .flatMap(plane -> plane.tiling().get().tiles().stream())
                .mapToLong(laid -> laid.tile() instanceof Tile.Varied tile
                                && tile.stored().home().isEmpty()
                        ? Patch.AREA * Integer.BYTES
                        : Patch.SIDE)
                .sum();
    }

    /** The box around what is drawn, in the planes' pixels. */
    public Box bounds() {
        return paint.bounds().union(ink.bounds());
    }

    /** The box around what is drawn, in the layer's pixels. */
    public Box placedBounds() {
        return placement.apply(bounds());
    }
}
