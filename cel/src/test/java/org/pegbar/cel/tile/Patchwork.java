package org.pegbar.cel.tile;

import java.util.Random;
import org.pegbar.cel.Box;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Raster;

/** Seeded artwork with clear, flat, opaque and half-transparent areas, so that every kind of tile turns up. */
public final class Patchwork {
    private Patchwork() {}

    public static Raster of(long seed, int width, int height) {
        Random random = new Random(seed);
        Raster raster = new Raster(width, height);
        for (int piece = 0; piece < 5; piece++) {
            Box box = Box.of(
                            random.nextInt(width) - 60,
                            random.nextInt(height) - 60,
                            40 + random.nextInt(200),
                            40 + random.nextInt(200))
                    .intersection(raster.box());
            int kind = random.nextInt(3);
            int flat = random.nextInt() | 0xff000000;
            for (int y = box.top(); y < box.bottom(); y++) {
                for (int x = box.left(); x < box.right(); x++) {
                    raster.set(
                            x,
                            y,
                            kind == 0 ? flat : Pixels.premultiply(random.nextInt() | (kind == 1 ? 0xff000000 : 0)));
                }
            }
        }
        return raster;
    }

    /** The largest difference in any channel of any pixel. */
    public static int difference(Raster one, Raster other) {
        int worst = 0;
        for (int i = 0; i < one.pixels().length; i++) {
            for (int shift = 0; shift < 32; shift += 8) {
                worst = Math.max(
                        worst, Math.abs((one.pixels()[i] >>> shift & 255) - (other.pixels()[i] >>> shift & 255)));
            }
        }
        return worst;
    }
}
