package org.pegbar.cel.effect;

import org.pegbar.cel.Colour;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.picture.Plan;

/** A matte in which a share of the pixels, scattered, is opaque: a dissolve for bulbs, which cannot be half lit. */
public record Speckle(double share) implements Plan, Patch {
    @Override
    public Patch patch(int left, int top) {
        return this;
    }

    @Override
    public long key() {
        return Patch.key(6, Double.doubleToLongBits(share));
    }

    @Override
    public boolean opaque() {
        return share >= 1;
    }

    /** Each pixel has a turn of its own, so one that has changed over stays changed as the share grows. */
    @Override
    public void draw(int[] block) {
        for (int i = 0; i < AREA; i++) {
            double turn = (Patch.key(6, i) >>> 11) * 0x1p-53;
            block[i] = turn < share ? Colour.WHITE.pixel() : 0;
        }
    }
}
