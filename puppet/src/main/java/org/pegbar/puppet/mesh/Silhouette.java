package org.pegbar.puppet.mesh;

import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.pegbar.assist.region.Distances;
import org.pegbar.assist.region.Mask;
import org.pegbar.assist.region.Regions;
import org.pegbar.cel.Box;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;

/** Where a picture has something, on a coarse grid of square cells with an empty margin all round. */
public final class Silhouette {
    /** A web reaches this much further than the nearest mark, and so to the outline on its other side as well. */
    private static final double WEB_OVERLAP = 1.5;

    private final int width;
    private final int height;
    private final int margin;
    private final int cellPx;
    private final Mask inside;

    private Silhouette(int margin, int cellPx, Mask inside) {
        width = inside.width();
        height = inside.height();
        this.margin = margin;
        this.cellPx = cellPx;
        this.inside = inside;
    }

    /** The cells, at most so many along the longer side, that hold a pixel at least this opaque. */
    public static Silhouette of(Raster picture, int mostCells, int leastAlpha) {
        int cellPx = Math.max(1, Math.ceilDiv(Math.max(picture.width(), picture.height()), mostCells));
        int margin = 4 + mostCells / 24;
        int width = Math.ceilDiv(picture.width(), cellPx) + 2 * margin;
        int height = Math.ceilDiv(picture.height(), cellPx) + 2 * margin;
        Mask inside = new Mask(width, height);
        Mask.of(picture, pixel -> Pixels.alpha(pixel) >= leastAlpha)
                .forEachRun((y, left, right) -> inside.setRun(
                        y / cellPx + margin, left / cellPx + margin, Math.ceilDiv(right, cellPx) + margin));
        return new Silhouette(margin, cellPx, inside);
    }

    public int width() {
        return width;
    }

    public int cells() {
        return width * height;
    }

    public int cellPx() {
        return cellPx;
    }

    public boolean has(int cell) {
        return inside.get(cell % width, cell / width);
    }

    public int area() {
        return inside.count();
    }

    /** The middle of a cell, in the picture's pixels. */
    public Point centre(int cell) {
        int row = cell / width;
        return inPixels(new Point(cell % width + 0.5, row + 0.5));
    }

    /** A place on the grid, in the picture's pixels. */
    Point inPixels(Point onGrid) {
        return new Point((onGrid.x() - margin) * cellPx, (onGrid.y() - margin) * cellPx);
    }

    Mask mask() {
        return inside;
    }

    /** The cell under a point of the picture, or the nearest that is not on the grid's rim. */
    public int cellAt(Point point) {
        int column = Math.clamp((long) Math.floor(point.x() / cellPx) + margin, 1, width - 2);
        return Math.clamp((long) Math.floor(point.y() / cellPx) + margin, 1, height - 2) * width + column;
    }

    /** Visits the picture's pixels that lie in its cells, as runs within a box. */
    public void forEachRunOfPixels(Box within, Mask.RunVisitor visitor) {
        inside.forEachRun((row, left, right) -> {
            Box pixels = Box.of((left - margin) * cellPx, (row - margin) * cellPx, (right - left) * cellPx, cellPx)
                    .intersection(within);
            for (int y = pixels.top(); !pixels.isEmpty() && y < pixels.bottom(); y++) {
                visitor.visit(y, pixels.left(), pixels.right());
            }
        });
    }

    /** How much of a point is inside, from 0 to 255, changing smoothly from cell to cell. */
    public int coverage(Point point) {
        int cell = cellAt(point.minus(new Point(cellPx / 2.0, cellPx / 2.0)));
        Point share = point.minus(centre(cell)).times(1.0 / cellPx);
        double upper = (has(cell) ? 1 - share.x() : 0) + (has(cell + 1) ? share.x() : 0);
        double lower = (has(cell + width) ? 1 - share.x() : 0) + (has(cell + width + 1) ? share.x() : 0);
        return Math.clamp(Math.round(255 * (upper + (lower - upper) * share.y())), 0, 255);
    }

    /** The steps to a cell's eight neighbours, clockwise from the right; the odd ones are diagonal. */
    public int[] ring() {
        return new int[] {1, width + 1, width, width - 1, -1, -width - 1, -width, -width + 1};
    }

    /** Another silhouette on the same grid. Its rim stays empty, so every cell inside has eight neighbours. */
    public Silhouette where(IntPredicate test) {
        Mask chosen = new Mask(width, height);
        for (int y = 1; y < height - 1; y++) {
            for (int x = 1; x < width - 1; x++) {
                if (test.test(y * width + x)) {
                    chosen.set(x, y);
                }
            }
        }
        return of(chosen);
    }

    /** How far each cell is from the outside, in cells: the radius of the largest disc that fits there. */
    public float[] thickness() {
        Distances distances = new Distances(inside.inverse());
        float[] thickness = new float[cells()];
        inside.forEachRun((y, left, right) -> {
            for (int x = left; x < right; x++) {
                thickness[y * width + x] = distances.at(x, y);
            }
        });
        return thickness;
    }

    public Silhouette grown(double cells) {
        Distances distances = new Distances(inside);
        return where(cell -> distances.at(cell % width, cell / width) <= cells);
    }

    public Silhouette shrunk(double cells) {
        float[] thickness = thickness();
        return where(cell -> thickness[cell] > cells);
    }

    /** One cell larger all round, except where that would close the crack between two parts. */
    Silhouette grownApart() {
        Silhouette grown = of(inside.copy());
        int[] ring = ring();
        inside.grown().minus(inside).forEachRun((y, left, right) -> {
            for (int x = left; x < right; x++) {
                int around = 0;
                for (int step : ring) {
                    around = around << 1 | (grown.has(y * width + x + step) ? 1 : 0);
                }
                int edges = Integer.bitCount(around ^ (around >> 1 | (around & 1) << 7));
                if (edges == 2 && Integer.bitCount(around) <= 6) {
                    grown.inside.set(x, y);
                }
            }
        });
        return grown;
    }

    /** With a disc at each of some points that lie outside it, but within reach, that is large enough to join it. No disc leaves the box. */
    Silhouette webbed(List<Point> points, double reachPx, Box within) {
        List<Point> outside =
                points.stream().filter(point -> !has(cellAt(point))).toList();
        if (outside.isEmpty()) {
            return this;
        }
        Distances distances = new Distances(inside);
        Mask web = inside.copy();
        for (Point point : outside) {
            double gapPx = (double) cellPx * distances.at(cellAt(point) % width, cellAt(point) / width);
            double radius = gapPx > reachPx ? 0 : WEB_OVERLAP * gapPx;
            Box around = Box.around(point.x() - radius, point.y() - radius, point.x() + radius, point.y() + radius)
                    .intersection(within);
            for (int y = around.top(); y < around.bottom(); y += cellPx) {
                for (int x = around.left(); x < around.right(); x += cellPx) {
                    if (new Point(x, y).distanceTo(point) < radius) {
                        web.set(x / cellPx + margin, y / cellPx + margin);
                    }
                }
            }
        }
        return of(web);
    }

    /** With everything that it encloses. */
    public Silhouette filled() {
        Regions around = new Regions(inside.inverse());
        return of(around.mask(around::touchesEdge).inverse());
    }

    /** Its connected pieces, on the same grid. */
    public Regions pieces() {
        return new Regions(inside);
    }

    /** The largest connected piece. */
    public Silhouette largest() {
        Regions pieces = pieces();
        int largest = IntStream.rangeClosed(0, pieces.count())
                .boxed()
                .max(Comparator.comparingInt(pieces::area))
                .orElseThrow();
        return of(pieces.mask(piece -> piece == largest));
    }

    private Silhouette of(Mask cells) {
        return new Silhouette(margin, cellPx, cells);
    }
}
