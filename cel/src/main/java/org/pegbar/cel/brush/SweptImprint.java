package org.pegbar.cel.brush;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.tile.Place;

/** A plain round tip's stroke, as its sweeps. A tile's key names only those that reach it, so it outlasts the stroke's growing. */
final class SweptImprint implements Imprint {
    private static final ThreadLocal<char[]> TILE = ThreadLocal.withInitial(() -> new char[Patch.AREA]);

    private static final int EDGES = 4;

    /** Sweeps are looked through so many at a time. */
    private static final int RUN = 16;

    private final Sweep first;

    // A drawing has sweeps by the hundred thousand. As objects, they cost the collector more than drawing them costs.
    private final double[] sweeps;
    private final int[] boxes;

    private final int count;
    private final Box[] runs;
    private final double opacity;
    private final long style;

    SweptImprint(Brush brush, List<Touch> path, Affine toTiles) {
        List<Sweep> all = new ArrayList<>(path.size());
        path.forEach(new Sweeper(brush, toTiles, Double.POSITIVE_INFINITY, all::add)::add);
        first = all.getFirst();
        count = all.size();
        sweeps = new double[count * Sweep.NUMBERS];
        boxes = new int[count * EDGES];
        runs = new Box[Math.ceilDiv(count, RUN)];
        Arrays.fill(runs, Box.EMPTY);
        for (int i = 0; i < count; i++) {
            keep(i, all.get(i));
        }
        opacity = brush.opacity();
        long key = brush.wholePixels() ? 26 : 27;
        for (double setting : new double[] {
            first.beyond() * first.brush().sizePx(),
            brush.hardness(),
            opacity,
            brush.flow(),
            brush.thinning(),
            brush.fading(),
            brush.grain()
        }) {
            key = Patch.key(key, Double.doubleToLongBits(setting));
        }
        style = key;
    }

    private void keep(int index, Sweep sweep) {
        sweep.write(sweeps, index * Sweep.NUMBERS);
        Box box = sweep.box();
        int at = index * EDGES;
        boxes[at] = box.left();
        boxes[at + 1] = box.top();
        boxes[at + 2] = box.right();
        boxes[at + 3] = box.bottom();
        runs[index / RUN] = runs[index / RUN].union(box);
    }

    private Box box(int index) {
        int at = index * EDGES;
        return new Box(boxes[at], boxes[at + 1], boxes[at + 2], boxes[at + 3]);
    }

    @Override
    public long key(Place place) {
        Box tile = place.box();
        long key = 0;
        for (int i = next(0, tile); i < count; i = next(i + 1, tile)) {
            key += style;
            for (int at = i * Sweep.NUMBERS; at < (i + 1) * Sweep.NUMBERS; at++) {
                key = Patch.key(key, Double.doubleToRawLongBits(sweeps[at]));
            }
        }
        return key;
    }

    @Override
    public Box cover(Place place, int[] coverage) {
        Box tile = place.box();
        char[] fine = TILE.get();
        Box reached = Box.EMPTY;
        for (int i = next(0, tile); i < count; i = next(i + 1, tile)) {
            Box part = box(i).intersection(tile);
            first.read(sweeps, i * Sweep.NUMBERS).cover(fine, tile, part);
            reached = reached.union(part);
        }
        if (reached.isEmpty()) {
            return Box.EMPTY;
        }
        Box covered = reached.moved(-tile.left(), -tile.top());
        Coverage.toBytes(fine, opacity, coverage, covered);
        Arrays.fill(fine, covered.top() * Patch.SIDE, covered.bottom() * Patch.SIDE, (char) 0);
        return covered;
    }

    /** The first sweep from an index on that touches a tile, or else a number past the last. */
    private int next(int from, Box tile) {
        int i = from;
        while (i < count && !touches(i * EDGES, tile)) {
            i = runs[i / RUN].touches(tile) ? i + 1 : (i / RUN + 1) * RUN;
        }
        return i;
    }

    private boolean touches(int at, Box tile) {
        return boxes[at] < tile.right()
                && boxes[at + 1] < tile.bottom()
                && boxes[at + 2] > tile.left()
                && boxes[at + 3] > tile.top();
    }
}
