package org.pegbar.cel.compose;

import java.util.Arrays;
import java.util.Optional;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Point;
import org.pegbar.cel.picture.Patch;

/** Sampling for any transform: each pixel's centre is followed back to the source, in 16.16 fixed point. */
final class PointSampler implements Sampler {
    private static final int SIDE = Patch.SIDE;
    private static final Box BLOCK = Box.of(0, 0, SIDE, SIDE);
    private static final double ONE = 65536;

    private final Affine toSource;
    private final Sampling sampling;

    /** Where small artwork, such as a particle, lands. */
    private final Optional<Box> speck;

    private final long key;
    private final int stepX;
    private final int stepY;

    /** The source is one colour everywhere outside {@code artwork}. */
    PointSampler(Affine toSource, Box artwork, Sampling sampling) {
        speck = Optional.of(artwork)
                .filter(box -> Math.max(box.width(), box.height()) <= SIDE)
                .map(box -> toSource.inverse().apply(box.grown(1)));
        this.toSource = toSource;
        this.sampling = sampling;
        key = Patch.key(2L + sampling.ordinal(), toSource);
        stepX = (int) Math.round(toSource.xx() * ONE);
        stepY = (int) Math.round(toSource.yx() * ONE);
    }

    @Override
    public Box source(int left, int top) {
        return toSource.apply(Box.of(left, top, SIDE, SIDE)).grown(sampling == Sampling.SHARP ? 2 : 1);
    }

    @Override
    public long key(int left, int top) {
        return Patch.key(key + left, top);
    }

    @Override
    public void draw(Window window, int left, int top, int[] block) {
        Box area = window.area();
        int[] startsX = new int[SIDE];
        int[] startsY = new int[SIDE];
        // Filters measure from the centre of the pixel before the point; the nearest pixel is the one that holds it.
        double back = sampling == Sampling.NEAREST ? 0 : 0.5;
        for (int row = 0; row < SIDE; row++) {
            Point start = toSource.apply(new Point(left + 0.5, top + row + 0.5));
            startsX[row] = (int) ((start.x() - back - area.left()) * ONE + 128);
            startsY[row] = (int) ((start.y() - back - area.top()) * ONE + 128);
        }
        window.read(source -> {
            if (sampling == Sampling.SMOOTH) {
                Box part = speck.map(box -> box.intersection(Box.of(left, top, SIDE, SIDE)))
                        .map(box -> Box.of(box.left() - left, box.top() - top, box.width(), box.height()))
                        .orElse(BLOCK);
                if (part.width() * part.height() < Patch.AREA / 4) {
                    bilinearWithin(part, source, area.width(), startsX, startsY, block);
                } else {
                    bilinear(source, area.width(), startsX, startsY, block);
                }
                return;
            }
            for (int row = 0; row < SIDE; row++) {
                if (sampling == Sampling.SHARP) {
                    bicubic(source, area.width(), startsX[row], startsY[row], block, row * SIDE);
                } else {
                    nearest(source, area.width(), startsX[row], startsY[row], block, row * SIDE);
                }
            }
        });
    }

    private void nearest(int[] source, int width, int startX, int startY, int[] block, int at) {
        for (int i = 0, x = startX, y = startY; i < SIDE; i++, x += stepX, y += stepY) {
            block[at + i] = source[(y >> 16) * width + (x >> 16)];
        }
    }

    private void bilinear(int[] source, int width, int[] startsX, int[] startsY, int[] block) {
        Scratch scratch = Scratch.get();
        int[] across = scratch.borrow();
        int[] down = scratch.borrow();
        for (int row = 0; row < SIDE; row++) {
            step(startsX[row], stepX, across, row * SIDE);
            step(startsY[row], stepY, down, row * SIDE);
        }
        BilinearGather.sample(source, width, across, down, block);
        scratch.giveBack(down);
        scratch.giveBack(across);
    }

    /** Samples a small part of the block. The rest is ground, as one of two opposite corners must be. */
    private void bilinearWithin(Box part, int[] source, int width, int[] startsX, int[] startsY, int[] block) {
        int clear = part.left() > 0 || part.top() > 0 ? 0 : SIDE - 1;
        Arrays.fill(
                block,
                BilinearGather.sample(source, width, startsX[clear] + clear * stepX, startsY[clear] + clear * stepY));
        for (int y = part.top(); y < part.bottom(); y++) {
            for (int x = part.left(); x < part.right(); x++) {
                block[y * SIDE + x] =
                        BilinearGather.sample(source, width, startsX[y] + x * stepX, startsY[y] + x * stepY);
            }
        }
    }

    private static void step(int start, int step, int[] places, int at) {
        for (int i = 0, place = start; i < SIDE; i++, place += step) {
            places[at + i] = place;
        }
    }

    private void bicubic(int[] source, int width, int startX, int startY, int[] block, int at) {
        for (int i = 0, x = startX, y = startY; i < SIDE; i++, x += stepX, y += stepY) {
            block[at + i] = CatmullRom.sample(
                    source, ((y >> 16) - 1) * width + (x >> 16) - 1, width, x >> 8 & 255, y >> 8 & 255);
        }
    }
}
