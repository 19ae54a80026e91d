package org.pegbar.cel.fill;

import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.pegbar.cel.Box;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Raster;
import org.pegbar.cel.paper.CleanUp;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.region.Ground;
import org.pegbar.cel.region.Lines;
import org.pegbar.cel.region.Mask;
import org.pegbar.cel.tile.Plane;

/**
 * What stops paint in part of an ink plane.
 *
 * @param lines everything that stops it
 * @param flats those of their pixels that are flat colour already painted into the picture, which paint stays out of
 */
record InkReading(Lines lines, Mask flats) {
    private static final int FAINTEST_PAINT = 10;
    private static final int LIGHTER_THAN_INK = 24;

    /** Reads a row of tiles at a time, so that a large drawing is never copied whole. */
    static InkReading of(Plane ink, Box window, Ground ground, InkSample sample) {
        Mask mask = new Mask(window.width(), window.height());
        Mask core = mask.copy();
        Mask flats = mask.copy();
        if (sample.isPhotograph()) {
            return new InkReading(Lines.of(CleanUp.AS_INK.apply(ink.read(window)), Ground.CLEAR), flats);
        }
        int peak = sample.peak(ground);
        int edge = Lines.edgeContrast(peak);
        int strong = Lines.coreContrast(peak);
        boolean mayBePainted = !ground.equals(Ground.CLEAR);
        int lightest = mayBePainted ? sample.darkest() + LIGHTER_THAN_INK : 0;
        IntUnaryOperator contrast = pixel -> ground.contrast(Trace.revealed(pixel));
        IntStream.range(0, Math.ceilDiv(window.height(), Patch.SIDE)).parallel().forEach(band -> {
            int top = band * Patch.SIDE;
            Raster rows = ink.read(Box.of(window.left(), window.top() + top, window.width(), Patch.SIDE)
                    .intersection(window));
            Mask marked = Mask.of(rows, pixel -> contrast.applyAsInt(pixel) >= (mayBePainted ? FAINTEST_PAINT : edge));
            core.setRows(top, marked.where((x, y) -> contrast.applyAsInt(rows.get(x, y)) >= strong));
            if (mayBePainted) {
                flats.setRows(
                        top, marked.where((x, y) -> Pixels.luma(rows.get(x, y)) > lightest && isFlat(rows, x, y)));
                marked = marked.where((x, y) -> contrast.applyAsInt(rows.get(x, y)) >= edge);
            }
            mask.setRows(top, marked);
        });
        return new InkReading(
                new Lines(
                        mask.or(flats), core, Lines.of(mask.minus(flats), core).weightPx()),
                flats);
    }

    /** Whether a pixel is at a corner of a square of three by three like ones, as none on a soft edge is. */
    private static boolean isFlat(Raster rows, int x, int y) {
        int pixel = rows.get(x, y);
        for (int corner = 0; corner < 4 && Pixels.alpha(pixel) == 255; corner++) {
            int across = corner % 2 == 0 ? 1 : -1;
            int down = corner < 2 ? 1 : -1;
            boolean alike = rows.box().contains(x + 2 * across, y + 2 * down);
            for (int i = 1; i < 9 && alike; i++) {
                alike = rows.get(x + i % 3 * across, y + i / 3 * down) == pixel;
            }
            if (alike) {
                return true;
            }
        }
        return false;
    }
}
