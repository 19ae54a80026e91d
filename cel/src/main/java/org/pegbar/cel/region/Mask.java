package org.pegbar.cel.region;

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

    /** The 64 pixels of a row from a multiple of 64 on, the leftmost in the lowest bit. */
    public long word(int left, int y) {
        return words[y * stride + (left >> 6)];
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
        Mask grown = new Mask(width, height);
        for (int y = 0; y < height; y++) {
            int row = y * stride;
            int above = y > 0 ? row - stride : row;
            int below = y < height - 1 ? row + stride : row;
            long before = 0;
            for (int i = 0; i < stride; i++) {
                long here = words[row + i];
                long after = i + 1 < stride ? words[row + i + 1] : 0;
                long sideways = here << 1 | before >>> 63 | here >>> 1 | after << 63;
                grown.words[row + i] = here | sideways | words[above + i] | words[below + i];
                before = here;
            }
        }
        return grown.trimmed();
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
        Box[] bounds = {Box.EMPTY};
        forEachRun((y, left, right) -> bounds[0] = bounds[0].union(new Box(left, y, right, y + 1)));
        return bounds[0];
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
