package org.pegbar.assist.fill;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.pegbar.assist.region.Ground;
import org.pegbar.assist.region.Lines;
import org.pegbar.cel.Box;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Raster;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.tile.Plane;
import org.pegbar.cel.tile.Tile;
import org.pegbar.cel.tile.Tiling;

/** A few tiles of an ink plane, from which its kind and the strength of its lines are judged. */
final class InkSample {
    private static final int MOST_TILES = 48;
    private static final int ROWS_OF_A_TILE = 8;
    private static final int GRAIN_STEP = 7;
    private static final int PROBES = 5;

    private final Raster tiles;
    private final boolean hasWhiteTiles;
    private final boolean onPaper;

    InkSample(Plane ink) {
        List<Tile> all =
                ink.tiling().get().tiles().stream().map(Tiling.Laid::tile).toList();
        List<Tile.Varied> varied = all.stream()
                .filter(Tile.Varied.class::isInstance)
                .map(Tile.Varied.class::cast)
                .toList();
        hasWhiteTiles = all.contains(new Tile.Flat(Ground.WHITE.pixel()));
        onPaper = ink.ground() != 0 || isMostlyOpaque(ink);
        int count = Math.min(MOST_TILES, varied.size());
        tiles = new Raster(Patch.SIDE * count, ROWS_OF_A_TILE);
        for (int i = 0; i < count; i++) {
            int[] pixels = varied.get(i * varied.size() / count).pixels();
            for (int at = 0; at < Patch.SIDE * ROWS_OF_A_TILE; at++) {
                int y = at / Patch.SIDE;
                int x = at % Patch.SIDE;
                tiles.set(i * Patch.SIDE + x, y, Trace.revealed(pixels[y * (Patch.AREA / ROWS_OF_A_TILE) + x]));
            }
        }
    }

    private static boolean isMostlyOpaque(Plane ink) {
        Box box = ink.bounds();
        long opaque = IntStream.range(0, PROBES * PROBES)
                .map(i -> ink.get(
                        box.left() + box.width() * (2 * (i % PROBES) + 1) / (2 * PROBES),
                        box.top() + box.height() * (2 * (i / PROBES) + 1) / (2 * PROBES)))
                .filter(pixel -> Pixels.alpha(pixel) == 255)
                .count();
        return opaque > 0.8 * PROBES * PROBES;
    }

    /** White if the lines lie on paper or among paint, and clear if they are all that there is. */
    Ground ground() {
        int opaque = count(pixel -> Pixels.alpha(pixel) == 255);
        int white = count(pixel -> Pixels.alpha(pixel) == 255 && Ground.WHITE.contrast(pixel) < 16);
        // Pale lines are nowhere opaque once the paper has been cleared from under them for paint.
        int dark = count(pixel -> Ground.WHITE.contrast(pixel) >= 16);
        boolean whiteLines = dark <= white / 50 && opaque < tiles.pixels().length / 2;
        boolean painted = hasWhiteTiles || white > opaque / 8 || opaque > tiles.pixels().length / 2;
        return onPaper || (painted && !whiteLines) ? Ground.WHITE : Ground.CLEAR;
    }

    /** Whether it is a scan or a photograph that has not been cleaned up, in which hardly two pixels are alike. */
    boolean isPhotograph() {
        if (!onPaper || hasWhiteTiles) {
            return false;
        }
        int[] pixels = tiles.pixels();
        long differing = IntStream.range(GRAIN_STEP, pixels.length)
                .filter(i -> pixels[i] != pixels[i - GRAIN_STEP])
                .count();
        int opaque = count(pixel -> Pixels.alpha(pixel) == 255);
        int white = count(pixel -> Pixels.alpha(pixel) == 255 && Ground.WHITE.contrast(pixel) < 6);
        return differing > opaque / 3 && white < opaque / 3;
    }

    int peak(Ground ground) {
        return Lines.typicalPeak(tiles, ground);
    }

    /** The brightness of the darkest ink. */
    int darkest() {
        return Arrays.stream(tiles.pixels())
                .map(pixel -> Pixels.luma(Pixels.over(pixel, Ground.WHITE.pixel())))
                .min()
                .orElse(0);
    }

    private int count(IntPredicate test) {
        int count = 0;
        for (int pixel : tiles.pixels()) {
            count += test.test(pixel) ? 1 : 0;
        }
        return count;
    }
}
