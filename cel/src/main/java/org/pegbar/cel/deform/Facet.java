package org.pegbar.cel.deform;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;

/**
 * One triangle of a texture, where it is to be drawn. A pixel belongs to it if its centre does, by a rule under which
 * triangles that share an edge neither overlap nor leave a gap.
 */
public final class Facet {
    private static final int ONE = 1 << 16;
    private static final Comparator<Point> FROM_THE_TOP = (one, other) -> Double.compare(one.y(), other.y());

    private final Point top;
    private final Point middle;
    private final Point bottom;
    private final Raster texels;
    private final Affine toTexels;
    private final Box bounds;

    private Facet(Point[] corners, Raster texels, Affine toTexels) {
        Arrays.sort(corners, FROM_THE_TOP);
        top = corners[0];
        middle = corners[1];
        bottom = corners[2];
        this.texels = texels;
        this.toTexels = toTexels;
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
        Point[] drawn = new Point[3];
        Point[] shown = new Point[3];
        for (int corner = 0; corner < 3; corner++) {
            drawn[corner] = mesh.vertices().get(mesh.vertex(triangle, corner));
            shown[corner] = moved.get(mesh.vertex(triangle, corner));
        }
        Affine onScreen = spanning(shown);
        if (!(Math.abs(onScreen.determinant()) > 1e-9)) {
            return Optional.empty();
        }
        int halvings = texture.halvingsFor(scale);
        double shrink = 1.0 / (1 << halvings);
        double inset = Texture.BORDER - 0.5;
        Affine toTexels = onScreen.inverse().then(spanning(drawn)).then(new Affine(shrink, 0, inset, 0, shrink, inset));
        return Optional.of(new Facet(shown, texture.level(halvings), toTexels));
    }

    private static Affine spanning(Point[] corners) {
        Point first = corners[1].minus(corners[0]);
        Point second = corners[2].minus(corners[0]);
        return new Affine(first.x(), second.x(), corners[0].x(), first.y(), second.y(), corners[0].y());
    }

    public Box bounds() {
        return bounds;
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
        long stepU = Math.round(toTexels.xx() * ONE);
        long stepV = Math.round(toTexels.yx() * ONE);
        // Stepping from the triangle's own edge gives the same pixels wherever the window cuts it.
        double x = bounds.left() + 0.5;
        long skipped = (long) left - bounds.left();
        long u = Math.round((toTexels.xx() * x + toTexels.xy() * y + toTexels.dx()) * ONE) + 128 + skipped * stepU;
        long v = Math.round((toTexels.yx() * x + toTexels.yy() * y + toTexels.dy()) * ONE) + 128 + skipped * stepV;
        int[] source = texels.pixels();
        int width = texels.width();
        int lastColumn = width - 2;
        int lastLine = texels.height() - 2;
        for (int at = row + left; at < row + right; at++, u += stepU, v += stepV) {
            int column = Math.max(0, Math.min(lastColumn, (int) (u >> 16)));
            int texel = Math.max(0, Math.min(lastLine, (int) (v >> 16))) * width + column;
            int pixel = source[texel];
            int next = source[texel + 1];
            int under = source[texel + width];
            int underNext = source[texel + width + 1];
            // Most of a cartoon is flat colour or nothing at all, and needs no filtering.
            if (((pixel ^ next) | (pixel ^ under) | (pixel ^ underNext)) != 0) {
                int across = (int) u >> 8 & 255;
                pixel = Pixels.mix(
                        Pixels.mix(pixel, next, across), Pixels.mix(under, underNext, across), (int) v >> 8 & 255);
            }
            pixels[at] = pixel >>> 24 == 255 ? pixel : Pixels.over(pixel, pixels[at]);
        }
    }

    private static int firstCentre(double edge) {
        return (int) Math.ceil(edge - 0.5);
    }

    private static double crossing(Point upper, Point lower, double y) {
        return upper.x() + (lower.x() - upper.x()) * (y - upper.y()) / (lower.y() - upper.y());
    }
}
