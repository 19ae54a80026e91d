package org.pegbar.film.paint;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pegbar.assist.fill.PixelProbe;
import org.pegbar.assist.fill.Tally;
import org.pegbar.cel.Point;
import org.pegbar.cel.tile.Place;
import org.pegbar.cel.tile.Plane;

/** Tells what was painted by hand on a drawing from what was guessed, and lays a new guess around it. */
final class HandPaint {
    private static final int SPOTS = 9;

    private final Surface surface;
    private final Plane paint;
    private final Plane guessed;

    HandPaint(Surface surface) {
        this.surface = surface;
        paint = surface.cel().paint();
        guessed = surface.guess().paint();
    }

    /** The paint of the areas that were mostly painted by hand. */
    Map<Integer, Integer> corrections() {
        Map<Integer, Integer> corrections = new TreeMap<>();
        if (!paint.equals(guessed)) {
            PixelProbe now = new PixelProbe(paint, surface.linework().window());
            PixelProbe before = new PixelProbe(guessed, surface.linework().window());
            Point[][] spots = surface.linework().areas().spots(SPOTS);
            for (int area = 1; area < spots.length; area++) {
                int[] found = now.at(spots[area]);
                int[] laid = before.at(spots[area]);
                if (2
                                * IntStream.range(0, found.length)
                                        .filter(i -> found[i] != laid[i])
                                        .count()
                        > SPOTS) {
                    corrections.put(area, Tally.commonest(found));
                }
            }
        }
        return corrections;
    }

    /** A plane with new paint wherever the drawing still has the old guess, and its own pixels elsewhere. */
    Plane aroundHandiwork(Plane own, Plane fresh) {
        if (paint.equals(guessed)) {
            return fresh;
        }
        List<Place> places = Stream.of(own, fresh)
                .flatMap(plane -> plane.places().stream())
                .distinct()
                .toList();
        return own.retouch(places, (pixels, box) -> {
            Place place = Place.of(box.left(), box.top());
            int[] now = paint.tile(place).copy();
            int[] before = guessed.tile(place).copy();
            int[] next = fresh.tile(place).copy();
            Arrays.setAll(pixels, i -> now[i] == before[i] ? next[i] : pixels[i]);
        });
    }
}
