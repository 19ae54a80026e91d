package org.pegbar.puppet.mesh;

import org.pegbar.cel.Box;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Raster;

/**
 * Draws triangles of a texture over the pixels of a window, one after another. A pixel belongs to a triangle if its
 * centre does, by a rule under which triangles that share an edge neither overlap nor leave a gap.
 */
final class TriangleScanner {
    private static final int ONE = 1 << 16;
    private static final long HALVES = 0x0080_0080_0080_0080L;

    private final Raster texels;
    private final int[] pixels;
    private final Box window;
    private final Edge along = new Edge();
    private final Edge around = new Edge();
    private final Axis u = new Axis();
    private final Axis v = new Axis();

    /** A side of a triangle, in fixed point. It depends on nothing but its ends, so both triangles that share it agree. */
    private static final class Edge {
        static final int FRACTION = 24;

        int firstRow;
        int endRow;

        /** Where it crosses the middle of its first row, shifted so that rounding down gives the next pixel's column. */
        long x;

        long step;

        void join(double[] xs, double[] ys, int top, int bottom) {
            double slope = (xs[bottom] - xs[top]) / (ys[bottom] - ys[top]);
            firstRow = firstCentre(ys[top]);
            endRow = firstCentre(ys[bottom]);
            x = (long) ((xs[top] + slope * (firstRow + 0.5 - ys[top]) + 0.5) * (1 << FRACTION));
            step = (long) (slope * (1 << FRACTION));
        }

        int columnIn(int row) {
            return (int) ((x + (row - firstRow) * step) >> FRACTION);
        }
    }

    /**
     * One coordinate of the texture, in fixed point, counted from the corner of the triangle's box so that it is the same
     * wherever a window cuts it. Sums may overflow outside the triangle, and come right again inside it.
     */
    private static final class Axis {
        int origin;
        int across;
        int down;

        /** Takes the coordinate at each vertex of a mesh, and the places of those on the screen. */
        void span(double[] drawn, double shrink, double[] xs, double[] ys, int a, int b, int c) {
            double bx = xs[b] - xs[a];
            double by = ys[b] - ys[a];
            double cx = xs[c] - xs[a];
            double cy = ys[c] - ys[a];
            double scale = shrink / (bx * cy - cx * by);
            double perColumn = ((drawn[b] - drawn[a]) * cy - (drawn[c] - drawn[a]) * by) * scale;
            double perRow = ((drawn[c] - drawn[a]) * bx - (drawn[b] - drawn[a]) * cx) * scale;
            int column = (int) Math.floor(Math.min(xs[a], Math.min(xs[b], xs[c])));
            int row = (int) Math.floor(Math.min(ys[a], Math.min(ys[b], ys[c])));
            across = fixed(perColumn);
            down = fixed(perRow);
            double there = drawn[a] * shrink
                    + Texture.BORDER
                    - 0.5
                    + perColumn * (column + 0.5 - xs[a])
                    + perRow * (row + 0.5 - ys[a]);
            origin = fixed(there) + 128 - column * across - row * down;
        }

        int at(int column, int row) {
            return origin + column * across + row * down;
        }
    }

    /** {@code pixels} show the window of the screen, row by row. */
    TriangleScanner(Raster texels, int[] pixels, Box window) {
        this.texels = texels;
        this.pixels = pixels;
        this.window = window;
    }

    /** Draws the triangle between three vertices of a mesh. */
    void draw(BentMesh.Vertices mesh, int a, int b, int c) {
        double[] xs = mesh.xs();
        double[] ys = mesh.ys();
        int higher = ys[a] <= ys[b] ? a : b;
        int other = a + b - higher;
        int top = ys[c] < ys[higher] ? c : higher;
        int bottom = ys[c] > ys[other] ? c : other;
        int middle = a + b + c - top - bottom;
        u.span(mesh.us(), mesh.shrink(), xs, ys, a, b, c);
        v.span(mesh.vs(), mesh.shrink(), xs, ys, a, b, c);
        along.join(xs, ys, top, bottom);
        around.join(xs, ys, top, middle);
        drawRows();
        around.join(xs, ys, middle, bottom);
        drawRows();
    }

    private void drawRows() {
        int endRow = Math.min(window.bottom(), around.endRow);
        for (int y = Math.max(window.top(), around.firstRow); y < endRow; y++) {
            int one = along.columnIn(y);
            int other = around.columnIn(y);
            int left = Math.max(window.left(), Math.min(one, other));
            int right = Math.min(window.right(), Math.max(one, other));
            if (left < right) {
                int start = (y - window.top()) * window.width() + left - window.left();
                drawRun(start, start + right - left, u.at(left, y), v.at(left, y));
            }
        }
    }

    private void drawRun(int start, int end, int firstU, int firstV) {
        int[] source = texels.pixels();
        int width = texels.width();
        int lastLine = texels.height() - 2;
        int stepU = u.across;
        int stepV = v.across;
        int across = firstU;
        int down = firstV;
        for (int at = start; at < end; at++, across += stepU, down += stepV) {
            int column = across >> 16;
            int line = down >> 16;
            if ((column | line | (width - 2 - column) | (lastLine - line)) >= 0) {
                int texel = line * width + column;
                int pixel = source[texel];
                int next = source[texel + 1];
                int under = source[texel + width];
                int underNext = source[texel + width + 1];
                // Most of a cartoon is flat colour or nothing at all, and needs no filtering.
                if (((pixel ^ next) | (pixel ^ under) | (pixel ^ underNext)) != 0) {
                    pixel = bilinear(pixel, next, under, underNext, across >> 8 & 255, down >> 8 & 255);
                }
                if (pixel >>> 24 == 255) {
                    pixels[at] = pixel;
                } else if (pixel != 0) {
                    pixels[at] = Pixels.over(pixel, pixels[at]);
                }
            }
        }
    }

    /** Weighs four pixels, each with its channels spread over a long so that one multiplication serves them all. */
    private static int bilinear(int pixel, int next, int under, int underNext, int across, int down) {
        int both = (across * down) >> 8;
        long sum = spread(pixel) * (256 - across - down + both)
                + spread(next) * (across - both)
                + spread(under) * (down - both)
                + spread(underNext) * both
                + HALVES;
        return ((int) (sum >>> 8) & 0x00ff00ff) | ((int) (sum >>> 32) & 0xff00ff00);
    }

    private static long spread(int pixel) {
        return (pixel & 0x00ff00ffL) | (pixel & 0xff00ff00L) << 24;
    }

    /** A number with 16 bits after the point. */
    private static int fixed(double number) {
        return (int) Math.round(number * ONE);
    }

    private static int firstCentre(double edge) {
        return (int) Math.ceil(edge - 0.5);
    }
}
