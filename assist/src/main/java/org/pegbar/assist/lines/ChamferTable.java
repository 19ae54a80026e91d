package org.pegbar.assist.lines;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.pegbar.cel.Box;
import org.pegbar.cel.Point;
import org.pegbar.cel.vector.Polylines;

/** A table of how badly a bit of line fits a drawing, for every place and direction. */
public final class ChamferTable {
    private static final int DIRECTIONS = 12;
    /** A bit of line that is so many cells from all the lines does not fit at all. */
    public static final int REACH_CELLS = 5;

    private final double cellPx;
    private final double left;
    private final double top;
    private final int columns;
    private final int rows;
    private final float[] misfits;

    /** For chains of points within a box.  */
    public ChamferTable(List<List<Point>> chains, Box box, double cellPx) {
        this.cellPx = cellPx;
        Box bounds = box.grown((int) Math.ceil(REACH_CELLS * cellPx));
        left = bounds.left();
        top = bounds.top();
        columns = (int) (bounds.width() / cellPx) + 1;
        rows = (int) (bounds.height() / cellPx) + 1;
        misfits = new float[columns * rows * DIRECTIONS];
        Arrays.fill(misfits, 1);
        chains.forEach(chain -> IntStream.range(1, chain.size()).forEach(i -> enter(chain.get(i - 1), chain.get(i))));
    }

    /** An angle in the table's steps, as a number that is never negative. */
    public static float direction(double angle) {
        return (float) (angle / Math.PI * DIRECTIONS + 8 * DIRECTIONS);
    }

    /** From 0 on a line that runs that way, to 1. */
    public float misfit(double x, double y, float direction) {
        int column = (int) ((x - left) / cellPx);
        int row = (int) ((y - top) / cellPx);
        return column < 0 || row < 0 || column >= columns || row >= rows
                ? 1
                : misfits[(row * columns + column) * DIRECTIONS + (int) (direction + 0.5f) % DIRECTIONS];
    }

    private void enter(Point from, Point to) {
        double heading = Math.atan2(to.y() - from.y(), to.x() - from.x());
        float[] askew = new float[DIRECTIONS];
        for (int way = 0; way < DIRECTIONS; way++) {
            askew[way] = (float) (1.5 * Math.pow(Math.sin(way * Math.PI / DIRECTIONS - heading), 2));
        }
        Box cells = Box.around(
                        (Math.min(from.x(), to.x()) - left) / cellPx,
                        (Math.min(from.y(), to.y()) - top) / cellPx,
                        (Math.max(from.x(), to.x()) - left) / cellPx + 0.01,
                        (Math.max(from.y(), to.y()) - top) / cellPx + 0.01)
                .grown(REACH_CELLS - 1)
                .intersection(new Box(0, 0, columns, rows));
        for (int row = cells.top(); row < cells.bottom(); row++) {
            for (int column = cells.left(); column < cells.right(); column++) {
                Point centre = new Point(left + (column + 0.5) * cellPx, top + (row + 0.5) * cellPx);
                float away =
                        (float) (Polylines.nearestOn(from, to, centre).distanceTo(centre) / (REACH_CELLS * cellPx));
                for (int way = 0, at = (row * columns + column) * DIRECTIONS; way < DIRECTIONS; way++, at++) {
                    float misfit = away + askew[way];
                    misfits[at] = misfit < misfits[at] ? misfit : misfits[at];
                }
            }
        }
    }
}
