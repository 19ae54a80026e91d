package org.pegbar.assist.colouring.shading;

import org.pegbar.cel.Affine;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Raster;
import org.pegbar.cel.tile.Swatches;

/**
 * A gradient or a texture that fills an area. It is always sampled from the painted drawing, so it never blurs.
 *
 * @param pixels the area as it was painted, with its edge carried on outwards
 * @param toPixels takes places in a drawing's window to those pixels
 */
public record AreaTexture(Raster pixels, Affine toPixels) {
    AreaTexture moved(Affine move) {
        return new AreaTexture(pixels, move.inverse().then(toPixels));
    }

    /** A pixel of the drawing's window. */
    public int at(int x, int y) {
        double across = Math.clamp(
                toPixels.xx() * (x + 0.5) + toPixels.xy() * (y + 0.5) + toPixels.dx() - 0.5, 0, pixels.width() - 1);
        double down = Math.clamp(
                toPixels.yx() * (x + 0.5) + toPixels.yy() * (y + 0.5) + toPixels.dy() - 0.5, 0, pixels.height() - 1);
        int top = (int) down;
        return between(inRow(across, top), inRow(across, Math.min(top + 1, pixels.height() - 1)), down - top);
    }

    private int inRow(double across, int y) {
        int left = (int) across;
        return between(pixels.get(left, y), pixels.get(Math.min(left + 1, pixels.width() - 1), y), across - left);
    }

    private static int between(int from, int to, double share) {
        if (Swatches.isSwatch(from) || Swatches.isSwatch(to)) {
            return share < 0.5 ? from : to;
        }
        return Pixels.mix(from, to, (int) Math.round(256 * share));
    }
}
