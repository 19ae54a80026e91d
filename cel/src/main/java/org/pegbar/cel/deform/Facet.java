package org.pegbar.cel.deform;

import java.util.List;
import java.util.Optional;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.picture.Patch;

/**
 * One triangle of a texture, where it is to be drawn. A pixel belongs to it if its centre does, by a rule under which
 * triangles that share an edge neither overlap nor leave a gap.
 */
public final class Facet {
    private static final int ONE = 1 << 16;
    private static final long HALVES = 0x0080_0080_0080_0080L;

    private final Point top;
    private final Point middle;
    private final Point bottom;
    private final Raster texels;
    private final Affine toTexels;
    private final int stepU;
    private final int stepV;
    private final Box bounds;
    private final long key;

    private Facet(Point a, Point b, Point c, Raster texels, Affine toTexels, long key) {
        this.key = key;
        Point upper = a.y() <= b.y() ? a : b;
        Point lower = a.y() <= b.y() ? b : a;
        top = c.y() < upper.y() ? c : upper;
        bottom = c.y() > lower.y() ? c : lower;
        middle = c.y() < upper.y() ? upper : c.y() > lower.y() ? lower : c;
        this.texels = texels;
        this.toTexels = toTexels;
        stepU = fixed(toTexels.xx());
        stepV = fixed(toTexels.yx());
        bounds = Box.around(
                Math.min(top.x(), Math.min(middle.x(), bottom.x())),
                top.y(),
                Math.max(top.x(), Math.max(middle.x(), bottom.x())),
                bottom.y());
    }

    /**
     * A triangle of a mesh at its new vertices, unless it has been squeezed to nothing.
     *
     * @param scale the size of the whole bent picture as a share of the texture's, which picks the level to sample
     */
    public static Optional<Facet> of(Texture texture, Mesh mesh, int triangle, List<Point> moved, double scale) {
        Point a = moved.get(mesh.vertex(triangle, 0));
        Point b = moved.get(mesh.vertex(triangle, 1));
        Point c = moved.get(mesh.vertex(triangle, 2));
        Affine onScreen = spanning(a, b, c);
        if (!(Math.abs(onScreen.determinant()) > 1e-9)) {
            return Optional.empty();
        }
        int halvings = texture.halvingsFor(scale);
        double shrink = 1.0 / (1 << halvings);
        double inset = Texture.BORDER - 0.5;
        Affine drawn = spanning(mesh.corner(triangle, 0), mesh.corner(triangle, 1), mesh.corner(triangle, 2));
        Affine toTexels = onScreen.inverse().then(drawn).then(new Affine(shrink, 0, inset, 0, shrink, inset));
        long key = texture.key(halvings);
        for (int corner = 0; corner < 3; corner++) {
            key = keyed(keyed(key, mesh.corner(triangle, corner)), moved.get(mesh.vertex(triangle, corner)));
        }
        return Optional.of(new Facet(a, b, c, texture.level(halvings), toTexels, key));
    }

    private static long keyed(long key, Point point) {
        return Patch.key(Patch.key(key, Double.doubleToRawLongBits(point.x())), Double.doubleToRawLongBits(point.y()));
    }

    private static Affine spanning(Point a, Point b, Point c) {
        return new Affine(b.x() - a.x(), c.x() - a.x(), a.x(), b.y() - a.y(), c.y() - a.y(), a.y());
    }

    public Box bounds() {
        return bounds;
    }

    /** Whether it shows its texture the other way round. */
    public boolean isMirrored() {
        return toTexels.determinant() < 0;
    }

    /** Facets with equal keys draw the same pixels. */
    long key() {
        return key;
    }

    /** Draws over pixels that show a window of the screen, row by row. */
    public void drawOver(int[] pixels, Box window) {
        int lastRow = Math.min(window.bottom(), firstCentre(bottom.y()));
        for (int y = Math.max(window.top(), firstCentre(top.y())); y < lastRow; y++) {
            double centre = y + 0.5;
            double along = crossing(top, bottom, centre);
            double around = centre < middle.y() ? crossing(top, middle, centre) : crossing(middle, bottom, centre);
            int left = Math.max(window.left(), firstCentre(Math.min(along, around)));
            int right = Math.min(window.right(), firstCentre(Math.max(along, around)));
            drawRun(pixels, (y - window.top()) * window.width() - window.left(), left, right, centre);
        }
    }

    private void drawRun(int[] pixels, int row, int left, int right, double y) {
        // Stepping from the triangle's own edge gives the same pixels wherever the window cuts it. Sums may overflow
        // outside the triangle, and come right again inside it.
        double x = bounds.left() + 0.5;
        int u = fixed(toTexels.xx() * x + toTexels.xy() * y + toTexels.dx()) + 128 + (left - bounds.left()) * stepU;
        int v = fixed(toTexels.yx() * x + toTexels.yy() * y + toTexels.dy()) + 128 + (left - bounds.left()) * stepV;
        int[] source = texels.pixels();
        int width = texels.width();
        int lastColumn = width - 2;
        int lastLine = texels.height() - 2;
        for (int at = row + left; at < row + right; at++, u += stepU, v += stepV) {
            int column = u >> 16;
            int line = v >> 16;
            if (column < 0 || column > lastColumn || line < 0 || line > lastLine) {
                continue;
            }
            int texel = line * width + column;
            int pixel = source[texel];
            int next = source[texel + 1];
            int under = source[texel + width];
            int underNext = source[texel + width + 1];
            // Most of a cartoon is flat colour or nothing at all, and needs no filtering.
            if (((pixel ^ next) | (pixel ^ under) | (pixel ^ underNext)) != 0) {
                pixel = bilinear(pixel, next, under, underNext, u >> 8 & 255, v >> 8 & 255);
            }
            pixels[at] = pixel >>> 24 == 255 ? pixel : Pixels.over(pixel, pixels[at]);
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

    private static double crossing(Point upper, Point lower, double y) {
        return upper.x() + (lower.x() - upper.x()) * (y - upper.y()) / (lower.y() - upper.y());
    }
}
