package org.pegbar.io.read;

import org.pegbar.cel.Affine;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Size;
import org.pegbar.cel.compose.Sampling;
import org.pegbar.cel.compose.Sheet;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.picture.Picture;
import org.pegbar.cel.picture.Plan;

/** A small copy of one picture of a reel, for looking at quickly, and for how many frames it is held. */
public record Proof(Raster raster, Size fullSize, int frames) {
    static Proof of(Still still, Size size) {
        Raster full = still.raster();
        if (size.equals(full.size())) {
            return new Proof(full, size, still.frames());
        }
        Affine shrink = Affine.scale((double) size.width() / full.width(), (double) size.height() / full.height());
        Plan small = new Sheet(Picture.of(full).plan(), full.box(), Patch.CLEAR).show(shrink, Sampling.SMOOTH);
        return new Proof(new Picture(size, small).draw(), full.size(), still.frames());
    }
}
