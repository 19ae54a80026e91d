package org.pegbar.cel.brush;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.Stream;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Point;
import org.pegbar.cel.compose.PlaneWarping;
import org.pegbar.cel.compose.Sampling;
import org.pegbar.cel.compose.Sheet;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Place;
import org.pegbar.cel.tile.Plane;
import org.pegbar.cel.tile.Swatches;
import org.pegbar.cel.tile.Tile;

/**
 * A soft mask over a cel that keeps marks inside an area, as an airbrush artist's does. It is what a selection comes to
 * on one drawing.
 *
 * @param inside as opaque as the area is selected; an inverted one has an opaque ground
 * @param placement takes its pixels to the layer's
 */
public record Frisket(Plane inside, Affine placement) {
    /** The pixel that is wholly selected. */
    public static final int WHOLE = -1;

    /** The whole pixels inside an outline, which is in the layer's pixels. */
    public static Frisket around(List<Point> outline, Affine placement) {
        List<Touch> corners = outline.stream().map(Touch::of).toList();
        return new Frisket(
                Outlines.fill(Cel.BLANK.moved(placement), corners, new Medium.Ink(Colour.WHITE), true)
                        .ink(),
                placement);
    }

    /** The pixel that is selected by a share from 0 to 255. */
    public static int pixel(int share) {
        return share * 0x01010101;
    }

    /** How much a place on the layer is selected, from 0 to 255. */
    public int shareAt(Point onLayer) {
        return Pixels.alpha(inside.get(placement.inverse().apply(onLayer)));
    }

    /** Whether a place on the layer is more selected than not. */
    public boolean holds(Point onLayer) {
        return shareAt(onLayer) >= 128;
    }

    public Frisket moved(Affine move) {
        return new Frisket(inside, placement.then(move));
    }

    /** The same area, in the pixels of a cel that has another placement. */
    public Frisket fittedTo(Affine other) {
        Affine across = placement.then(other.inverse());
        if (placement.equals(other) || inside.bounds().isEmpty()) {
            return new Frisket(inside, other);
        }
        if (inside.ground() != 0) {
            return inverted().fittedTo(other).inverted();
        }
        Box area = PlaneWarping.withinLimits(across.apply(inside.bounds().grown(1)));
        Sheet sheet = new Sheet(inside.plan(Swatches.NONE), inside.bounds(), Patch.CLEAR);
        return new Frisket(Plane.of(sheet.show(across, Sampling.NEAREST), area), other);
    }

    /** The box round what is selected, in the layer's pixels. An inverted frisket has no end, so it takes that of some cels. */
    public Box boundsOn(List<Cel> cels) {
        return inside.ground() == 0
                ? placement.apply(inside.bounds())
                : cels.stream().map(Cel::placedBounds).reduce(Box.EMPTY, Box::union);
    }

    public Frisket inverted() {
        return new Frisket(inside.map(pixel -> pixel(255 - Pixels.alpha(pixel))), placement);
    }

    /** This and another of the same placement, with their shares from 0 to 255 combined pixel by pixel. */
    public Frisket combined(Frisket other, IntBinaryOperator shares) {
        IntBinaryOperator pixels = (mine, theirs) -> pixel(shares.applyAsInt(Pixels.alpha(mine), Pixels.alpha(theirs)));
        Plane ground = Plane.filled(pixels.applyAsInt(inside.ground(), other.inside.ground()));
        return new Frisket(
                ground.withTiles(placesOf(inside, other.inside), place -> {
                    int[] mine = inside.tile(place).copy();
                    int[] theirs = other.inside.tile(place).copy();
                    Arrays.setAll(mine, i -> pixels.applyAsInt(mine[i], theirs[i]));
                    return Tile.of(mine);
                }),
                placement);
    }

    /** The marked cel in the area, and the clean one elsewhere. Both have this placement. */
    public Cel confine(Cel clean, Cel marked) {
        return new Cel(confine(clean.paint(), marked.paint()), confine(clean.ink(), marked.ink()), clean.placement());
    }

    /** The marked plane in the area, and the clean one elsewhere. */
    public Plane confine(Plane clean, Plane marked) {
        if (clean.equals(marked)) {
            return clean;
        }
        List<Place> changed = (inside.ground() == 0 ? inside.places() : placesOf(clean, marked))
                .stream()
                        .filter(place -> !clean.tile(place).equals(marked.tile(place)))
                        .toList();
        return clean.withTiles(changed, place -> {
            if (inside.tile(place).equals(new Tile.Flat(WHOLE))) {
                return marked.tile(place);
            }
            int[] pixels = clean.tile(place).copy();
            int[] marks = marked.tile(place).copy();
            int[] mask = inside.tile(place).copy();
            Arrays.setAll(pixels, i -> Swatches.between(pixels[i], marks[i], Pixels.alpha(mask[i])));
            return Tile.of(pixels);
        });
    }

    private static List<Place> placesOf(Plane one, Plane other) {
        return Stream.concat(one.places().stream(), other.places().stream())
                .distinct()
                .toList();
    }
}
