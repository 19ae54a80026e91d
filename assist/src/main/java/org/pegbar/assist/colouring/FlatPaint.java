package org.pegbar.assist.colouring;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.pegbar.assist.fill.Areas;
import org.pegbar.assist.fill.Linework;
import org.pegbar.assist.fill.PixelProbe;
import org.pegbar.assist.fill.Tally;
import org.pegbar.assist.region.Ground;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;

/** Reads the paint of each area out of finished pictures, in which lines and paint are one. They share one palette. */
public final class FlatPaint {
    private static final int SAMPLES = 201;

    /** Colours this close, as dithering and JPEG leave them, are one paint. */
    private static final int SAME_PAINT = 5;

    /** An area smaller than this may have no pixel that is free of the lines' soft edges. */
    private static final int TINY_AREA = 40;

    private final List<Integer> palette = new ArrayList<>();

    /** The premultiplied pixel that each area mostly has, by its number. The picture has the size of the window. */
    public synchronized int[] read(Linework linework, Raster painted) {
        Areas areas = linework.areas();
        PixelProbe ink = new PixelProbe(linework.ink(), linework.window());
        Point[][] spots = areas.spots(SAMPLES);
        int[] paints = new int[spots.length];
        IntStream.range(1, spots.length)
                .filter(area -> areas.size(area) > 0)
                .boxed()
                .sorted(Comparator.comparingInt(area -> -areas.size(area)))
                .forEach(area -> {
                    int tolerance = areas.size(area) < TINY_AREA ? 3 * SAME_PAINT : SAME_PAINT;
                    paints[area] = fromPalette(clearOfInk(spots[area], ink, painted), tolerance);
                });
        return paints;
    }

    private static int clearOfInk(Point[] spots, PixelProbe ink, Raster painted) {
        int[] inked = Arrays.stream(ink.at(spots)).map(Ground.WHITE::contrast).toArray();
        int faintest = Arrays.stream(inked).min().orElseThrow();
        return Tally.commonest(IntStream.range(0, spots.length)
                .filter(i -> inked[i] < faintest + 8)
                .map(i -> painted.get((int) spots[i].x(), (int) spots[i].y()))
                .toArray());
    }

    /** The paint on the palette that a pixel is, which is added if it is new. */
    private int fromPalette(int pixel, int tolerance) {
        Optional<Integer> known = palette.stream()
                .filter(paint -> Pixels.difference(paint, pixel) <= tolerance)
                .min(Comparator.comparingInt(paint -> Pixels.difference(paint, pixel)));
        if (known.isEmpty()) {
            palette.add(pixel);
        }
        return known.orElse(pixel);
    }
}
