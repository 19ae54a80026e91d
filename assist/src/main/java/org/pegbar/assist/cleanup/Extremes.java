package org.pegbar.assist.cleanup;

import org.pegbar.cel.Box;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Raster;

/** Gives each pixel of a small picture the colour of the lightest or darkest within some reach of it. */
final class Extremes {
    private Extremes() {}

    static Raster lightest(Raster from, int reach) {
        return extreme(extreme(from, reach, 0, 1), 0, reach, 1);
    }

    static Raster darkest(Raster from, int reach) {
        return extreme(extreme(from, reach, 0, -1), 0, reach, -1);
    }

    private static Raster extreme(Raster from, int across, int down, int sign) {
        Raster extremes = from.copy();
        for (int i = 0; i < from.pixels().length; i++) {
            Box near = Box.of(i % from.width() - across, i / from.width() - down, 2 * across + 1, 2 * down + 1)
                    .intersection(from.box());
            for (int y = near.top(); y < near.bottom(); y++) {
                for (int x = near.left(); x < near.right(); x++) {
                    if (sign * Pixels.luma(from.get(x, y)) > sign * Pixels.luma(extremes.pixels()[i])) {
                        extremes.pixels()[i] = from.get(x, y);
                    }
                }
            }
        }
        return extremes;
    }
}
