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

    /** Sweeps are looked through so many at a time. */
    private static final int RUN = 16;

    private final List<Sweep> sweeps = new ArrayList<>();
    private final Box[] boxes;
    private final Box[] runs;
    private final double opacity;
    private final long style;

    SweptImprint(Brush brush, List<Touch> path, Affine toTiles) {
        path.forEach(new Sweeper(brush, toTiles, Double.POSITIVE_INFINITY, sweeps::add)::add);
        boxes = new Box[sweeps.size()];
        runs = new Box[Math.ceilDiv(boxes.length, RUN)];
        Arrays.fill(runs, Box.EMPTY);
        for (int i = 0; i < boxes.length; i++) {
            boxes[i] = sweeps.get(i).box();
            runs[i / RUN] = runs[i / RUN].union(boxes[i]);
        }
        opacity = brush.opacity();
        long key = brush.wholePixels() ? 26 : 27;
        for (double setting :
                new double[] {brush.hardness(), opacity, brush.flow(), brush.thinning(), brush.fading(), brush.grain()
                }) {
            key = Patch.key(key, Double.doubleToLongBits(setting));
        }
        style = key;
    }

    @Override
    public long key(Place place) {
        Box tile = place.box();
        long key = 0;
        for (int i = next(0, tile); i < boxes.length; i = next(i + 1, tile)) {
            key = sweeps.get(i).key(key + style);
        }
        return key;
    }

    @Override
    public Box cover(Place place, int[] coverage) {
        Box tile = place.box();
        char[] fine = TILE.get();
        Box covered = Box.EMPTY;
        for (int i = next(0, tile); i < boxes.length; i = next(i + 1, tile)) {
            Box part = boxes[i].intersection(tile);
            sweeps.get(i).cover(fine, tile, part);
            covered = covered.union(part.moved(-tile.left(), -tile.top()));
        }
        Coverage.toBytes(fine, opacity, coverage, covered.top() * Patch.SIDE, covered.bottom() * Patch.SIDE);
        Arrays.fill(fine, covered.top() * Patch.SIDE, covered.bottom() * Patch.SIDE, (char) 0);
        return covered;
    }

    /** The first sweep from an index on that touches a tile, or else a number past the last. */
    private int next(int from, Box tile) {
        int i = from;
        while (i < boxes.length && !boxes[i].touches(tile)) {
            i = runs[i / RUN].touches(tile) ? i + 1 : (i / RUN + 1) * RUN;
        }
        return i;
    }
}
