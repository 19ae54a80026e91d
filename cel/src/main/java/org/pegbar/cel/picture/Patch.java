package org.pegbar.cel.picture;

import java.util.Arrays;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Pixels;

/** One square block of a picture, known by its key before any of it is drawn. */
public interface Patch {
    /** The width and height of a block. */
    int SIDE = 64;

    /** The pixels in a block. */
    int AREA = SIDE * SIDE;

    /** So few blocks, as one move of a pen touches, are done sooner than another core can be woken and waited for. */
    int NOT_WORTH_SHARING = 12;

    /** The patch with nothing in it. */
    Solid CLEAR = new Solid(0);

    /** Patches with equal keys have equal pixels. Never 0. */
    long key();

    /** True only if every pixel is opaque, so that what lies under it need not be drawn. */
    boolean opaque();

    /** Overwrites all {@link #AREA} pixels of the block, row by row. Safe on any thread. */
    void draw(int[] block);

    /** A patch's pixels, not to be written to: its own if it has them ready, or else drawn into {@code spare}. */
    static int[] pixels(Patch patch, int[] spare) {
        if (patch instanceof Ready ready) {
            return ready.pixels();
        }
        patch.draw(spare);
        return spare;
    }

    /** A patch whose pixels can be read where they lie. */
    interface Ready extends Patch {
        int[] pixels();
    }

    /** A key made from two, in order. The small numbers that begin some keys only tell the kinds of patch apart. */
    static long key(long first, long second) {
        long mixed = (Long.rotateLeft(first, 29) ^ 0x9e3779b97f4a7c15L) * 0xbf58476d1ce4e5b9L + second;
        mixed = (mixed ^ (mixed >>> 32)) * 0x94d049bb133111ebL;
        mixed = (mixed ^ (mixed >>> 29)) * 0xd6e8feb86659fd93L;
        return (mixed ^ (mixed >>> 32)) | 1;
    }

    /** A key that also depends on all of a transform. */
    static long key(long first, Affine transform) {
        long key = first;
        for (double term : new double[] {
            transform.xx(), transform.xy(), transform.dx(), transform.yx(), transform.yy(), transform.dy()
        }) {
            key = key(key, Double.doubleToLongBits(term));
        }
        return key;
    }

    /** A block of one premultiplied pixel. */
    record Solid(int pixel) implements Patch, Plan {
        @Override
        public long key() {
            return Patch.key(1, pixel);
        }

        @Override
        public boolean opaque() {
            return Pixels.alpha(pixel) == 255;
        }

        @Override
        public void draw(int[] block) {
            Arrays.fill(block, pixel);
        }

        @Override
        public Patch patch(int left, int top) {
            return this;
        }
    }
}
