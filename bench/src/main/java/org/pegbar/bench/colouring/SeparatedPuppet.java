package org.pegbar.bench.colouring;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pegbar.assist.fill.Tally;
import org.pegbar.assist.region.Ground;
import org.pegbar.assist.region.Mask;
import org.pegbar.assist.region.Regions;
import org.pegbar.cel.Box;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Plane;
import org.pegbar.cel.tile.Swatches;
import org.pegbar.puppet.FlattenedCel;
import org.pegbar.puppet.Puppet;
import org.pegbar.puppet.PuppetPart;

/**
 * Three copies of a bundled puppet. They have the same shape, and so bend alike.
 *
 * @param lines its lines alone, on white
 * @param paints each area of those lines in one flat colour
 * @param places red and green for where a pixel lies on the puppet at rest, and blue for its part
 * @param palette the colours of {@code paints}
 */
record SeparatedPuppet(Puppet lines, Puppet paints, Puppet places, Set<Integer> palette) {
    private static final int DRAWN_INK = 0xff2b2233;
    private static final int SAME_COLOUR = 36;
    private static final int SHADE_STEP = 12;
    private static final int INK = 0xff000000;
    private static final int TRACE = 0xff0000ff;

    /** Smaller areas are only the soft edges of lines. */
    private static final int SMALLEST_PX = 30;

    /** Takes whether shades get trace lines round them. If not, they are left out. */
    static SeparatedPuppet of(Puppet puppet, boolean traced) {
        List<PuppetPart> parts = Stream.concat(
                        puppet.parts().stream(), puppet.views().stream().flatMap(view -> view.parts().stream()))
                .toList();
        List<String> names = parts.stream().map(PuppetPart::name).distinct().toList();
        Map<Cel, Cel> lines = new HashMap<>();
        Map<Cel, Cel> paints = new HashMap<>();
        Map<Cel, Cel> places = new HashMap<>();
        Set<Integer> palette = new TreeSet<>();
        for (PuppetPart part : parts) {
            for (PuppetPart.Variant variant : part.variants()) {
                FlattenedCel flat = FlattenedCel.of(variant.cel(), Swatches.NONE);
                Raster lined = lined(flat.raster(), traced);
                Raster painted = painted(flat.raster(), lined, palette);
                int blue = 255 * names.indexOf(part.name()) / names.size();
                lines.put(variant.cel(), shaped(flat, lined));
                paints.put(variant.cel(), shaped(flat, painted));
                places.put(variant.cel(), shaped(flat, placed(flat, puppet.bounds(), blue)));
            }
        }
        Function<Map<Cel, Cel>, Puppet> copy = cels -> puppet.withCels(cel -> cels.getOrDefault(cel, cel), Plane.EMPTY);
        return new SeparatedPuppet(copy.apply(lines), copy.apply(paints), copy.apply(places), palette);
    }

    /** The paint that a pixel of a rendering mostly shows, or clear for the paper. */
    int paintOf(int pixel) {
        return Pixels.alpha(pixel) < 128
                ? 0
                : palette.contains(pixel)
                        ? pixel
                        : Collections.min(
                                palette,
                                Comparator.comparingInt(paint -> Ground.difference(paint, Pixels.straighten(pixel))));
    }

    private static Raster lined(Raster drawn, boolean traced) {
        Mask ink = Mask.of(drawn, pixel -> Ground.difference(Pixels.straighten(pixel), DRAWN_INK) < SAME_COLOUR);
        Mask unlined = ink.or(Mask.of(drawn, pixel -> Pixels.alpha(pixel) < 255))
                .grown(3)
                .inverse();
        Mask traces = unlined.where((x, y) -> traced
                        && x > 0
                        && y > 0
                        && Ground.difference(drawn.get(x - 1, y), drawn.get(x, y))
                                        + Ground.difference(drawn.get(x, y - 1), drawn.get(x, y))
                                > SHADE_STEP)
                .grown(3);
        Raster lined = new Raster(drawn.size());
        Arrays.fill(lined.pixels(), Ground.WHITE.pixel());
        fill(lined, traces, TRACE);
        fill(lined, ink, INK);
        return lined;
    }

    /** Each area takes its commonest colour, which runs on under the lines. */
    private static Raster painted(Raster drawn, Raster lined, Set<Integer> palette) {
        Regions areas = new Regions(Mask.of(lined, pixel -> pixel == Ground.WHITE.pixel())
                .and(Mask.of(drawn, pixel -> Pixels.alpha(pixel) == 255)));
        Raster painted = drawn.copy();
        Map<Mask, Integer> colours = new LinkedHashMap<>();
        for (int area = 1; area <= areas.count(); area++) {
            if (areas.area(area) >= SMALLEST_PX) {
                int own = area;
                Mask mask = areas.mask(each -> each == own);
                IntStream.Builder pixels = IntStream.builder();
                mask.forEachRun(
                        (y, left, right) -> IntStream.range(left, right).forEach(x -> pixels.add(drawn.get(x, y))));
                colours.put(mask, Tally.commonest(pixels.build().toArray()));
            }
        }
        palette.addAll(colours.values());
        for (int reach : new int[] {8, 4, 0}) {
            colours.forEach((mask, colour) -> fill(painted, mask.grown(reach), colour));
        }
        return painted;
    }

    private static Raster placed(FlattenedCel flat, Box body, int blue) {
        // Props and tails reach beyond the body.
        double sidePx = 1.3 * body.height();
        Raster placed = new Raster(flat.raster().size());
        for (int y = 0; y < placed.height(); y++) {
            for (int x = 0; x < placed.width(); x++) {
                Point at = flat.toLayer()
                        .apply(new Point(x, y))
                        .minus(body.centre())
                        .times(255 / sidePx);
                int red = Math.clamp(Math.round(128 + at.x()), 0, 255);
                int green = Math.clamp(Math.round(128 + at.y()), 0, 255);
                placed.set(x, y, INK | red << 16 | green << 8 | blue);
            }
        }
        return placed;
    }

    private static void fill(Raster picture, Mask mask, int colour) {
        mask.forEachRun((y, left, right) ->
                Arrays.fill(picture.pixels(), y * picture.width() + left, y * picture.width() + right, colour));
    }

    /** Other colours in the shape of a part. */
    private static Cel shaped(FlattenedCel flat, Raster colours) {
        Raster shaped = new Raster(colours.size());
        Arrays.setAll(
                shaped.pixels(),
                i -> Pixels.premultiply((flat.raster().pixels()[i] & INK) | (colours.pixels()[i] & ~INK)));
        return flat.cel(shaped);
    }
}
