package org.pegbar.film.select;

import java.util.List;
import java.util.OptionalInt;
import org.pegbar.assist.region.Mask;
import org.pegbar.assist.region.Regions;
import org.pegbar.assist.select.FrisketEdges;
import org.pegbar.cel.Box;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Raster;
import org.pegbar.cel.brush.Frisket;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Place;
import org.pegbar.cel.tile.Plane;
import org.pegbar.cel.tile.Swatches;
import org.pegbar.cel.tile.Tile;
import org.pegbar.cel.vector.InkLine;

/**
 * A change of one colour or swatch to another, in ink, paint and strokes.
 *
 * @param from the pixel value to replace; if empty, all paint is replaced and no ink
 * @param tolerance how far each channel may be from that colour's, from 0 to 255
 * @param byPatches whether the selection is only rough, so that a patch of the colour that is mostly in it is changed whole
 */
public record ColourChange(OptionalInt from, int to, int tolerance, Swatches colours, boolean byPatches) {
    /** A patch with less than this share of the colour that is selected has only strayed over the edge. */
    private static final double STRAY = 0.1;

    private static final int UNDER_LINES_PX = 12;

    InkLine of(InkLine line) {
        return line.painted(
                from.isPresent() && matches(line.pixel()) ? to : line.pixel(),
                matches(line.fillPixel()) ? to : line.fillPixel());
    }

    /** The whole cel changed. */
    public Cel of(Cel cel) {
        return of(cel, new Frisket(Plane.EMPTY, cel.placement()).inverted());
    }

    Cel of(Cel cel, Frisket rough) {
        Frisket frisket =
                byPatches && from.isPresent() && !rough.inside().bounds().isEmpty() ? patches(cel, rough) : rough;
        Cel painted = cel.withPaint(of(cel.paint(), frisket));
        return from.isPresent() ? painted.withInk(of(cel.ink(), frisket)) : painted;
    }

    private Frisket patches(Cel cel, Frisket rough) {
        Box box = rough.inside().bounds();
        Box window = box.grown(Math.max(box.width(), box.height())).intersection(cel.bounds());
        Raster ink = cel.ink().read(window);
        Mask inked = Mask.of(ink, this::matches);
        Mask painted = Mask.of(cel.paint().read(window), this::matches);
        Mask showing = painted.minus(Mask.of(ink, pixel -> Swatches.coverage(pixel) >= 128))
                .or(inked);
        Mask selected = Mask.of(rough.inside().read(window), pixel -> Pixels.alpha(pixel) >= 128)
                .and(showing);
        Regions patches = new Regions(showing);
        int[] within = new int[patches.count() + 1];
        selected.forEachRun((y, left, right) -> within[patches.at(left, y)] += right - left);
        double least = STRAY * selected.count();
        Mask chosen = patches.mask(patch -> 2 * within[patch] >= patches.area(patch))
                .or(patches.mask(patch -> within[patch] >= least).and(selected));
        Mask whole = chosen.race(showing.minus(chosen), painted.minus(showing), UNDER_LINES_PX)
                .mine();
        // One more pixel takes in the soft edges.
        return FrisketEdges.of(whole.grown().minus(showing.minus(chosen)), window, cel.placement());
    }

    private Plane of(Plane plane, Frisket frisket) {
        List<Place> places = plane.places().stream()
                .filter(place -> !frisket.inside().tile(place).equals(Tile.CLEAR))
                .toList();
        return frisket.confine(plane, plane.retouch(places, (pixels, box) -> {
            Raster around = plane.read(box.grown(1));
            boolean[] matching = new boolean[around.pixels().length];
            for (int at = 0; at < matching.length; at++) {
                int pixel = around.pixels()[at];
                matching[at] = (at > 0 && pixel == around.pixels()[at - 1]) ? matching[at - 1] : matches(pixel);
            }
            for (int i = 0; i < pixels.length; i++) {
                int at = (i / Patch.SIDE + 1) * around.width() + i % Patch.SIDE + 1;
                pixels[i] =
                        matching[at] ? Swatches.fade(to, Swatches.coverage(pixels[i])) : softEdge(around, matching, at);
            }
        }));
    }

    private boolean matches(int pixel) {
        return from.isEmpty() ? pixel != 0 : colours.matches(pixel, from.getAsInt(), tolerance);
    }

    /** In a flat picture, a pixel between the colour and a line holds some of each. Its share of the colour changes too. */
    private int softEdge(Raster around, boolean[] matching, int at) {
        int pixel = around.pixels()[at];
        int width = around.width();
        if (Pixels.alpha(pixel) < 255
                || !(matching[at - 1] || matching[at + 1] || matching[at - width] || matching[at + width])) {
            return pixel;
        }
        int old = colours.resolve(from.orElse(0));
        int away = Pixels.difference(pixel, old);
        int furthest = away;
        for (int step : new int[] {-1, 1, -width, width}) {
            int other = around.pixels()[at + step];
            int apart = Pixels.difference(other, old);
            boolean between = away + Pixels.difference(pixel, other) <= apart + tolerance;
            furthest = matching[at - step] && between ? Math.max(furthest, apart) : furthest;
        }
        double share = furthest == 0 ? 0 : 1 - (double) away / furthest;
        int fresh = Pixels.over(colours.resolve(to), Colour.WHITE.pixel());
        int changed = 0xff000000;
        for (int shift = 0; shift < 24; shift += 8) {
            changed |= Math.clamp(
                            Math.round(
                                    (pixel >> shift & 255) + share * ((fresh >> shift & 255) - (old >> shift & 255))),
                            0,
                            255)
                    << shift;
        }
        return changed;
    }
}
