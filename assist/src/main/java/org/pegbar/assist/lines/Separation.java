package org.pegbar.assist.lines;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import org.pegbar.assist.region.Distances;
import org.pegbar.assist.region.Ground;
import org.pegbar.assist.region.Lines;
import org.pegbar.assist.region.Mask;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Raster;

/**
 * A flat picture taken apart into ink over paint, both on a clear ground.
 *
 * @param ink whatever is too narrow to be an area, and the rim of any area that has no line round it
 * @param paint the areas, carried on under the ink
 * @param lines the body of the ink, without its soft edges
 * @param rims those of the lines that are only the rims of areas
 */
public record Separation(Raster ink, Raster paint, Mask lines, Mask rims) {
    /** The bare paper that a picture needs round it, in pixels. */
    public static final int MARGIN = 6;
    /** A smaller difference is the grain of the paper. */
    public static final int GRAIN = 10;

    private static final int STEP_BETWEEN_AREAS = 24;

    /** Takes apart a picture on some paper. It should have a {@link #MARGIN}. */
    public static Separation of(Raster picture, Ground paper) {
        Ground seenOn = paper.pixel() == 0 ? Ground.WHITE : paper;
        int width = picture.width();
        int[] pixels = picture.pixels();
        byte[] contrast = new byte[pixels.length];
        for (int at = 0; at < pixels.length; at++) {
            contrast[at] = pixels[at] == paper.pixel() ? 0 : (byte) seenOn.contrast(pixels[at]);
        }
        double weight = Lines.of(picture, seenOn).weightPx();
        int reach = (int) Math.clamp(Math.ceil(1.5 * weight), 3, Math.max(5, Math.max(width, picture.height()) / 50));
        byte[] broad = GreyOpening.of(contrast, width, reach);
        Raster standing = new Raster(width, picture.height());
        for (int at = 0; at < pixels.length; at++) {
            standing.pixels()[at] = (contrast[at] - broad[at] & 255) << 24;
        }
        int edge = Lines.edgeContrast(Lines.typicalPeak(standing, Ground.CLEAR));
        Mask lines = Mask.of(standing, pixel -> Pixels.alpha(pixel) >= edge);
        Mask inked = Mask.of(standing, pixel -> Pixels.alpha(pixel) > GRAIN).or(lines.grown());
        Mask painted = Mask.of(picture, pixel -> paper.contrast(pixel) > GRAIN).minus(inked);
        Raster paint = paint(picture, painted, inked);
        Raster ink = new Raster(width, picture.height());
        inked.forEachRun((y, left, right) -> {
            for (int at = y * width + left; at < y * width + right; at++) {
                int under = Pixels.over(paint.pixels()[at], paper.pixel());
                ink.pixels()[at] = Pixels.alpha(under) == 255 ? new Ground(under).lift(pixels[at]) : pixels[at];
            }
        });
        Mask edges = rims(paint);
        // Carried on to the lines at their ends, so that an outline which is partly a rim stays closed.
        Mask rims = edges.minus(lines.grown().grown()).grown().grown().and(edges);
        rims.grown().grown().forEachRun((y, left, right) -> {
            for (int at = y * width + left; at < y * width + right; at++) {
                ink.pixels()[at] = Pixels.over(ink.pixels()[at], paint.pixels()[at]);
            }
        });
        return new Separation(ink, paint, lines.or(rims.grown()), rims.grown());
    }

    /** The colour that most of a picture's border has, or a clear cel. */
    public static Ground paperOf(Raster picture) {
        Map<Integer, Integer> counts = new TreeMap<>();
        for (int y = 0; y < picture.height(); y++) {
            int step = y == 0 || y == picture.height() - 1 ? 1 : Math.max(1, picture.width() - 1);
            for (int x = 0; x < picture.width(); x += step) {
                counts.merge(picture.get(x, y), 1, Integer::sum);
            }
        }
        int usual =
                Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
        return Pixels.alpha(usual) == 255 ? new Ground(usual) : Ground.CLEAR;
    }

    /** Under the ink, each pixel takes the paint of the nearest one that has no ink. */
    private static Raster paint(Raster picture, Mask painted, Mask inked) {
        int width = picture.width();
        Raster paint = new Raster(width, picture.height());
        painted.forEachRun((y, left, right) ->
                System.arraycopy(picture.pixels(), y * width + left, paint.pixels(), y * width + left, right - left));
        if (painted.count() > 0) {
            Distances bare = new Distances(inked.inverse());
            inked.forEachRun((y, left, right) -> {
                for (int x = left; x < right; x++) {
                    paint.set(x, y, paint.pixels()[Math.max(0, bare.nearest(x, y))]);
                }
            });
        }
        return paint;
    }

    private static Mask rims(Raster paint) {
        Mask rims = new Mask(paint.width(), paint.height());
        for (int y = 1; y < paint.height(); y++) {
            for (int x = 1; x < paint.width(); x++) {
                int here = paint.get(x, y);
                if (differ(here, paint.get(x - 1, y)) || differ(here, paint.get(x, y - 1))) {
                    rims.set(x, y);
                }
            }
        }
        return rims;
    }

    private static boolean differ(int one, int other) {
        return one != other && Pixels.difference(one, other) > STEP_BETWEEN_AREAS;
    }
}
