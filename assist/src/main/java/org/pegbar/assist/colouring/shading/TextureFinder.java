package org.pegbar.assist.colouring.shading;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.pegbar.assist.colouring.match.PartSummary;
import org.pegbar.assist.fill.Areas;
import org.pegbar.assist.fill.Tally;
import org.pegbar.assist.region.Distances;
import org.pegbar.assist.region.Mask;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.tile.Swatches;

/** Finds the areas of a painted drawing that are not a few flat paints. */
final class TextureFinder {
    private static final int SPOTS = 160;
    private static final int FEWEST_SPOTS = 40;
    private static final int SMALLEST_PX = 200;

    /** An area's own paint, a shadow and a highlight. */
    private static final int FLAT_PAINTS = 3;

    /** The share of an area that those must leave unexplained. */
    private static final double UNEXPLAINED = 0.1;

    /** Or the share of it that must lie on an edge, as in a fine pattern of two paints. */
    private static final double BUSY = 0.3;

    /** How far a flat paint wanders where dithering or JPEG has been at it, and where nothing has. */
    private static final int NOISE = 9;

    private static final int ROUNDING = 2;

    private final Areas areas;
    private final Raster painted;
    private final Mask clear;

    private TextureFinder(Areas areas, Raster painted) {
        this.areas = areas;
        this.painted = painted;
        clear = areas.walls().grown().grown().inverse();
    }

    /** By part. The painted picture has the size of the drawing's window. */
    static Map<Integer, AreaTexture> of(Areas areas, List<PartSummary> parts, Raster painted) {
        TextureFinder finder = new TextureFinder(areas, painted);
        Point[][] spots = areas.spots(SPOTS);
        Map<Integer, AreaTexture> textures = new TreeMap<>();
        for (int part = 0; part < parts.size(); part++) {
            int area = parts.get(part).area();
            if (areas.size(area) >= SMALLEST_PX && finder.isTextured(spots[area])) {
                textures.put(part, finder.cut(area));
            }
        }
        return textures;
    }

    private boolean isTextured(Point[] spots) {
        IntStream.Builder level = IntStream.builder();
        int seen = 0;
        int noisy = 0;
        int busy = 0;
        for (Point spot : spots) {
            int x = (int) spot.x();
            int y = (int) spot.y();
            if (clear.get(x, y) && clear.get(x + 1, y + 1)) {
                seen++;
                noisy += ShadeFinder.alike(painted.get(x, y), painted.get(x + 1, y + 1), ROUNDING) ? 0 : 1;
                if (ShadeFinder.alike(painted.get(x, y), painted.get(x + 1, y + 1), 2 * NOISE)
                        || Swatches.isSwatch(painted.get(x, y))) {
                    level.add(painted.get(x, y));
                } else {
                    busy++;
                }
            }
        }
        int tolerance = noisy - busy > UNEXPLAINED * seen ? NOISE : ROUNDING;
        int[] left = level.build().toArray();
        for (int flat = 0; flat < FLAT_PAINTS; flat++) {
            int paint = Tally.commonest(left);
            left = Arrays.stream(left)
                    .filter(pixel -> !ShadeFinder.alike(pixel, paint, tolerance))
                    .toArray();
        }
        return seen >= FEWEST_SPOTS && (left.length > UNEXPLAINED * seen || busy > BUSY * seen);
    }

    private AreaTexture cut(int area) {
        Mask own = areas.inside(other -> other == area).and(clear);
        Box box = own.bounds();
        Distances nearest = new Distances(own.cut(box));
        Raster source = painted.cut(box, 0);
        Raster pixels = new Raster(box.width(), box.height());
        Arrays.setAll(pixels.pixels(), at -> source.pixels()[nearest.nearest(at % box.width(), at / box.width())]);
        return new AreaTexture(pixels, Affine.shift(box.corner().times(-1)));
    }
}
