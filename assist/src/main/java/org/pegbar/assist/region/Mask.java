package org.pegbar.assist.region;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.pegbar.cel.Box;
import org.pegbar.cel.Raster;

/** A set of pixels in a rectangle, packed 64 to a word. Whoever made it may write to it; operations give new masks. */
public final class Mask {
    private final int width;
    private final int height;
    private final int stride;
    private final long[] words;

    /** Hears of the pixels from {@code left} up to, but not including, {@code right}. */
    @FunctionalInterface
    public interface RunVisitor {
        void visit(int y, int left, int right);
    }

    /** Says whether the pixel in a column and row is wanted. */
    @FunctionalInterface
    public interface PixelTest {
        boolean passes(int x, int y);
    }

    /** What two sets hold after they have spread against each other. */
    public record Race(Mask mine, Mask theirs) {}

    /** An empty mask. */
    public Mask(int width, int height) {
        this.width = width;
        this.height = height;
        stride = Math.ceilDiv(width, Long.SIZE);
        words = new long[stride * height];
    }

    /** The pixels that pass a test, which is asked only once for a stretch of equal pixels. */
    public static Mask of(Raster raster, IntPredicate test) {
        Mask mask = new Mask(raster.width(), raster.height());
        int[] pixels = raster.pixels();
        for (int y = 0; y < mask.height; y++) {
            int row = y * mask.width;
            int end = row + mask.width;
            for (int at = row; at < end; ) {
                int next = at + 1;
                if (next < end && pixels[next] == pixels[at]) {
                    int alike = Arrays.mismatch(pixels, at, end - 1, pixels, next, end);
                    next = alike < 0 ? end : next + alike;
                }
                if (test.test(pixels[at])) {
                    mask.setRun(y, at - row, next - row);
                }
                at = next;
            }
        }
        return mask;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** Whether a pixel is in the set; none beyond the rectangle is. */
    public boolean get(int x, int y) {
        return x >= 0 && y >= 0 && x < width && y < height && (words[y * stride + (x >> 6)] >>> x & 1) != 0;
    }

    /** Adds a pixel, unless it lies beyond the rectangle. */
    public void set(int x, int y) {
        if (x >= 0 && y >= 0 && x < width && y < height) {
            words[y * stride + (x >> 6)] |= 1L << x;
        }
    }

    /** Adds the pixels of a row from {@code left} up to, but not including, {@code right}. */
    public void setRun(int y, int left, int right) {
        if (left >= right) {
            return;
        }
        int first = y * stride + (left >> 6);
        int last = y * stride + ((right - 1) >> 6);
        if (first == last) {
            words[first] |= (-1L << left) & (-1L >>> -right);
        } else {
            words[first] |= -1L << left;
            Arrays.fill(words, first + 1, last, -1L);
            words[last] |= -1L >>> -right;
        }
    }

    /** The 64 pixels of a row from any column on, the leftmost in the lowest bit. */
    public long word(int left, int y) {
        if (y < 0 || y >= height) {
            return 0;
        }
        int i = left >> 6;
        long low = i >= 0 && i < stride ? words[y * stride + i] >>> left : 0;
        long high = (left & 63) != 0 && i >= -1 && i + 1 < stride ? words[y * stride + i + 1] << -left : 0;
        return low | high;
    }

    /** Replaces the 64 pixels of a row from a multiple of 64 on; all must lie within the rectangle. */
    public void setWord(int left, int y, long pixels) {
        words[y * stride + (left >> 6)] = pixels;
    }

    /** The part of the mask in a box, which may reach beyond it. */
    public Mask cut(Box part) {
        Mask cut = new Mask(part.width(), part.height());
        for (int y = Math.max(0, -part.top()); y < Math.min(cut.height, height - part.top()); y++) {
            for (int i = 0; i < cut.stride; i++) {
                cut.words[y * cut.stride + i] = word(part.left() + i * Long.SIZE, part.top() + y);
            }
        }
        return cut.trimmed();
    }

    /** Those of these pixels that pass a test. */
    public Mask where(PixelTest test) {
        Mask passed = new Mask(width, height);
        forEachRun((y, left, right) -> {
            for (int x = left; x < right; x++) {
                passed.words[y * stride + (x >> 6)] |= (test.passes(x, y) ? 1L : 0L) << x;
            }
        });
        return passed;
    }

    public Mask copy() {
        Mask copy = new Mask(width, height);
        System.arraycopy(words, 0, copy.words, 0, words.length);
        return copy;
    }

    public Mask inverse() {
        Mask inverse = new Mask(width, height);
        for (int i = 0; i < words.length; i++) {
            inverse.words[i] = ~words[i];
        }
        return inverse.trimmed();
    }

    public Mask and(Mask other) {
        Mask both = copy();
        for (int i = 0; i < words.length; i++) {
            both.words[i] &= other.words[i];
        }
        return both;
    }

    public Mask or(Mask other) {
        Mask either = copy();
        for (int i = 0; i < words.length; i++) {
            either.words[i] |= other.words[i];
        }
        return either;
    }

    public Mask minus(Mask other) {
        Mask rest = copy();
        for (int i = 0; i < words.length; i++) {
            rest.words[i] &= ~other.words[i];
        }
        return rest;
    }

    /** These pixels and their four neighbours. */
    public Mask grown() {
        Mask grown = copy();
        for (int i = 0; i < words.length; i++) {
            grown.words[i] |= neighbours(i);
        }
        return grown.trimmed();
    }

    /** The same, so many times over. */
    public Mask grown(int steps) {
        Mask grown = this;
        for (int step = 0; step < steps; step++) {
            grown = grown.grown();
        }
        return grown;
    }

    /**
     * These pixels and those of {@code room} that they reach first, when they and their rivals spread through it a
     * pixel at a time. A tie goes to these.
     */
    public Race race(Mask rivals, Mask room, int steps) {
        Mask mine = copy();
        Mask theirs = rivals.copy();
        int[] open = room.occupiedWords();
        long[] won = new long[open.length];
        long[] lost = new long[open.length];
        for (int step = 0, left = open.length; step < steps && left > 0; step++) {
            int still = 0;
            for (int at = 0; at < left; at++) {
                int i = open[at];
                long free = room.words[i] & ~(mine.words[i] | theirs.words[i]);
                if (free != 0) {
                    open[still] = i;
                    won[still] = mine.neighbours(i) & free;
                    lost[still] = theirs.neighbours(i) & free & ~won[still];
                    still++;
                }
            }
            long moved = 0;
            for (int at = 0; at < still; at++) {
                mine.words[open[at]] |= won[at];
                theirs.words[open[at]] |= lost[at];
                moved |= won[at] | lost[at];
            }
            left = moved == 0 ? 0 : still;
        }
        return new Race(mine, theirs);
    }

    private int[] occupiedWords() {
        int[] occupied = new int[words.length];
        int count = 0;
        for (int i = 0; i < words.length; i++) {
            occupied[count] = i;
            count += words[i] == 0 ? 0 : 1;
        }
        return Arrays.copyOf(occupied, count);
    }

    /** The pixels of one word that lie beside a pixel of the set. */
    private long neighbours(int i) {
        int column = i % stride;
        long before = column > 0 ? words[i - 1] >>> 63 : 0;
        long after = column + 1 < stride ? words[i + 1] << 63 : 0;
        long above = i >= stride ? words[i - stride] : 0;
        long below = i + stride < words.length ? words[i + stride] : 0;
        return words[i] << 1 | before | words[i] >>> 1 | after | above | below;
    }

    public int count() {
        int count = 0;
        for (long word : words) {
            count += Long.bitCount(word);
        }
        return count;
    }

    /** The smallest box that holds every pixel of the set. */
    public Box bounds() {
        Box bounds = Box.EMPTY;
        for (int y = 0; y < height; y++) {
            int left = next(0, y, 0);
            if (left < width) {
                int last = stride - 1;
                while (words[y * stride + last] == 0) {
                    last--;
                }
                int right = (last + 1) * Long.SIZE - Long.numberOfLeadingZeros(words[y * stride + last]);
                bounds = bounds.union(new Box(left, y, right, y + 1));
            }
        }
        return bounds;
    }

    /** Visits every unbroken stretch of pixels, in reading order. */
    public void forEachRun(RunVisitor visitor) {
        for (int y = 0; y < height; y++) {
            for (int left = next(0, y, 0); left < width; ) {
                int right = next(left, y, -1L);
                visitor.visit(y, left, right);
                left = next(right, y, 0);
            }
        }
    }

    /** The first pixel from x on whose bit differs from those of {@code skipped}, or the width. */
    private int next(int x, int y, long skipped) {
        long wanted = -1L << x;
        for (int i = x >> 6; i < stride; i++) {
            long found = (words[y * stride + i] ^ skipped) & wanted;
            if (found != 0) {
                return Math.min(width, i * Long.SIZE + Long.numberOfTrailingZeros(found));
            }
            wanted = -1L;
        }
        return width;
    }

    private Mask trimmed() {
        for (int i = stride - 1; stride > 0 && i < words.length; i += stride) {
            words[i] &= -1L >>> -width;
        }
        return this;
    }
}
