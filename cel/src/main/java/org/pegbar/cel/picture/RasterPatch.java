package org.pegbar.cel.picture;

import com.dynatrace.hash4j.hashing.Hashing;
import org.pegbar.cel.Box;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Raster;

/** A block copied out of a raster, keyed by its pixels. */
record RasterPatch(int[] pixels, long key, boolean opaque) implements Patch.Ready {
    static Patch cut(Raster raster, int left, int top) {
        int[] pixels = raster.cut(Box.of(left, top, SIDE, SIDE), 0).pixels();
        int common = -1;
        for (int pixel : pixels) {
            common &= pixel;
        }
        long key = Hashing.xxh3_64().hashStream().putInts(pixels).getAsLong() | 1;
        return new RasterPatch(pixels, key, Pixels.alpha(common) == 255);
    }

    @Override
    public void draw(int[] block) {
        System.arraycopy(pixels, 0, block, 0, AREA);
    }
}
