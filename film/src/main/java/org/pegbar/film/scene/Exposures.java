package org.pegbar.film.scene;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.RandomAccess;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.pegbar.film.scene.Column.Exposure;

/** A column's exposures, packed in two arrays, so that changing a hundred long columns at once takes a moment. */
final class Exposures extends AbstractList<Exposure> implements RandomAccess {
    private final int[] frames;
    private final int[] drawings;

    /** Worked out when first asked for. Threads that race to it get the same. */
    private volatile int @Nullable [] distinct;

    /** Kept too, since whole scenes are the keys of their thumbnails. */
    private int hash;

    private Exposures(int[] frames, int[] drawings) {
        this.frames = frames;
        this.drawings = drawings;
    }

    static Exposures of(List<Exposure> exposures) {
        return exposures instanceof Exposures packed
                ? packed
                : new Exposures(
                        exposures.stream().mapToInt(Exposure::frame).toArray(),
                        exposures.stream().mapToInt(Exposure::drawing).toArray());
    }

    @Override
    public Exposure get(int index) {
        return new Exposure(frames[index], drawings[index]);
    }

    @Override
    public int size() {
        return frames.length;
    }

    /** Whether they are in order, on frames from 1 to this one. */
    boolean lieWithin(int lastFrame) {
        int previous = 0;
        for (int frame : frames) {
            if (frame <= previous) {
                return false;
            }
            previous = frame;
        }
        return isEmpty() || previous <= lastFrame;
    }

    /** How many begin on or before a frame. */
    int countUpTo(int frame) {
        int found = Arrays.binarySearch(frames, frame);
        return found >= 0 ? found + 1 : -found - 1;
    }

    /** The drawings that are exposed, each once, in order of first appearance. */
    IntStream drawings() {
        int[] known = distinct;
        if (known == null) {
            BitSet seen = new BitSet();
            seen.set(Column.BLANK);
            int[] found = new int[drawings.length];
            int count = 0;
            for (int drawing : drawings) {
                if (!seen.get(drawing)) {
                    seen.set(drawing);
                    found[count++] = drawing;
                }
            }
            known = Arrays.copyOf(found, count);
            distinct = known;
        }
        return Arrays.stream(known);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Exposures packed
                ? Arrays.equals(frames, packed.frames) && Arrays.equals(drawings, packed.drawings)
                : super.equals(other);
    }

    @Override
    public int hashCode() {
        if (hash == 0) {
            hash = super.hashCode();
        }
        return hash;
    }

    /** Gathers exposures from first to last. */
    static final class Builder {
        private final int[] frames;
        private final int[] drawings;
        private int count;

        Builder(int most) {
            frames = new int[most];
            drawings = new int[most];
        }

        /** Adds a drawing from a frame on, unless it is already the one that shows. */
        void append(int frame, int drawing) {
            if (drawing != (count == 0 ? Column.BLANK : drawings[count - 1])) {
                frames[count] = frame;
                drawings[count++] = drawing;
            }
        }

        /** Adds a column's exposures that begin before a frame. */
        void appendBefore(Column column, int frame) {
            Exposures all = of(column.exposures());
            append(all, 0, all.countUpTo(frame - 1), 0);
        }

        /** Adds all that a column shows from a frame on, so many frames later. */
        void appendFrom(Column column, int frame, int shift) {
            Exposures all = of(column.exposures());
            append(frame + shift, column.drawingOn(frame));
            append(all, all.countUpTo(frame), all.size(), shift);
        }

        Exposures build() {
            return new Exposures(Arrays.copyOf(frames, count), Arrays.copyOf(drawings, count));
        }

        private void append(Exposures others, int from, int to, int shift) {
            System.arraycopy(others.drawings, from, drawings, count, to - from);
            for (int index = from; index < to; index++) {
                frames[count++] = others.frames[index] + shift;
            }
        }
    }
}
