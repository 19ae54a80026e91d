package org.pegbar.assist.colouring.shading;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.pegbar.assist.fill.Areas;
import org.pegbar.assist.fill.Tally;
import org.pegbar.assist.region.Contour;
import org.pegbar.assist.region.Distances;
import org.pegbar.assist.region.Mask;
import org.pegbar.assist.region.Regions;
import org.pegbar.cel.Box;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.tile.Swatches;

/** Finds the shades of a painted drawing. Gradients and textures are not flat enough to be shades. */
final class ShadeFinder {
    private static final int MOST_PAINTS = 12;
    private static final int MOST_SHADES = 64;
    private static final int SMALLEST_PX = 12;

    /** Colours this close are one paint, and a shade differs from its base by more than twice as much. */
    private static final int SAME_PAINT = 7;

    private static final int STEPS_TO_A_CORNER = 3;

    private final Areas areas;
    private final BitSet plain;
    private final int[] paints;
    private final Raster painted;
    private final Mask clear;
    private final int overshootPx;

    private ShadeFinder(Areas areas, BitSet plain, int[] paints, Raster painted, double spanPx) {
        this.areas = areas;
        this.plain = plain;
        this.paints = paints;
        this.painted = painted;
        clear = areas.walls().grown().inverse();
        overshootPx = (int) Math.ceil(spanPx / 25);
    }

    /** Takes the areas to look in, the paint of each area, and the painted picture, which has the size of the drawing's window. */
    static List<Shade> of(Areas areas, BitSet plain, int[] paints, Raster painted, double spanPx) {
        return new ShadeFinder(areas, plain, paints, painted, spanPx).find();
    }

    private List<Shade> find() {
        Mask odd = new Mask(clear.width(), clear.height());
        IntStream.Builder pixels = IntStream.builder();
        areas.forEachRun((area, y, left, right) -> {
            for (int x = left; x < right && plain.get(area); x++) {
                if (!alike(painted.get(x, y), paints[area], 2 * SAME_PAINT) && clear.get(x, y)) {
                    odd.set(x, y);
                    pixels.add(painted.get(x, y));
                }
            }
        });
        List<Shade> shades = new ArrayList<>();
        int[] left = pixels.build().toArray();
        Mask unclaimed = odd;
        for (int tried = 0; tried < MOST_PAINTS && left.length >= SMALLEST_PX; tried++) {
            int paint = Tally.commonest(left);
            Mask coat = unclaimed.where((x, y) -> alike(painted.get(x, y), paint, SAME_PAINT));
            unclaimed = unclaimed.minus(coat);
            left = Arrays.stream(left)
                    .filter(pixel -> !alike(pixel, paint, SAME_PAINT))
                    .toArray();
            addPatches(coat, paint, shades);
        }
        return shades;
    }

    private void addPatches(Mask coat, int paint, List<Shade> shades) {
        Regions patches = new Regions(coat);
        // The soft edge of another patch is nowhere two pixels thick, and a band of a gradient has no edge at all.
        int[] thickPx = new int[patches.count() + 1];
        int[] bases = new int[patches.count() + 1];
        patches.forEachRun((patch, y, left, right) -> {
            bases[patch] = paints[areas.at(left, y)];
            for (int x = left + 1; x < right; x++) {
                thickPx[patch] += coat.get(x - 1, y + 1) && coat.get(x, y + 1) ? 1 : 0;
            }
        });
        for (int patch = 1; patch <= patches.count() && shades.size() < MOST_SHADES; patch++) {
            if (patches.area(patch) >= SMALLEST_PX
                    && 4 * thickPx[patch] >= patches.area(patch)
                    && isFlat(patches, patch, paint)) {
                shades.add(new Shade(bases[patch], paint, outline(patches, patch, bases[patch])));
            }
        }
    }

    private boolean isFlat(Regions patches, int patch, int paint) {
        Box box = patches.box(patch);
        int flat = 0;
        for (int y = box.top(); y < box.bottom(); y++) {
            for (int x = box.left(); x < box.right(); x++) {
                flat += alike(painted.get(x, y), paint, 2) && patches.at(x, y) == patch ? 1 : 0;
            }
        }
        return 2 * flat >= patches.area(patch);
    }

    /** The outline of everything near a patch that is nearer to it than to the rest of its base. */
    private List<List<Point>> outline(Regions patches, int patch, int base) {
        Box box = patches.box(patch).grown(overshootPx);
        Mask whole = new Mask(box.width(), box.height()).inverse();
        Distances toBase = new Distances(whole.where((x, y) ->
                clear.get(box.left() + x, box.top() + y) && paints[areas.at(box.left() + x, box.top() + y)] == base));
        Mask spread = whole.where((x, y) -> {
            int nearest = toBase.nearest(x, y);
            return toBase.at(x, y) < overshootPx
                    && patches.at(box.left() + nearest % box.width(), box.top() + nearest / box.width()) == patch;
        });
        return Contour.allOf(spread).stream()
                .map(contour -> IntStream.range(0, contour.length() / STEPS_TO_A_CORNER)
                        .mapToObj(corner ->
                                edgeAt(contour, corner * STEPS_TO_A_CORNER).plus(box.corner()))
                        .toList())
                .toList();
    }

    /** A contour runs through the centres of pixels; their edge, smoothed, lies half a pixel farther out. */
    private static Point edgeAt(Contour contour, int index) {
        Point along = contour.at(index + 2).minus(contour.at(index - 2));
        Point centre = contour.at(index - 1).towards(contour.at(index + 1), 0.5);
        return centre.plus(new Point(-along.y(), along.x()).times(0.5 / Math.max(1, along.length())));
    }

    static boolean alike(int one, int other, int tolerance) {
        return one == other
                || (!Swatches.isSwatch(one) && !Swatches.isSwatch(other) && Pixels.difference(one, other) <= tolerance);
    }
}
