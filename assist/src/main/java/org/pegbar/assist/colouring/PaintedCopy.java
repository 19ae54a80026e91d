package org.pegbar.assist.colouring;

import java.util.function.IntUnaryOperator;
import org.pegbar.assist.region.Ground;
import org.pegbar.assist.region.Mask;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Raster;

/** A finished picture, which can tell the line drawing that it was painted from. */
public final class PaintedCopy {
    /** Pixels that differ by more than this are on two sides of an edge, whatever JPEG has done to them. */
    private static final int EDGE = 40;

    /** The share of a drawing's lines that must be in the picture. A painter may tidy away the rest. */
    private static final double LEAST_LINES_FOUND = 0.9;

    /** The share of the picture's edges that must be on the drawing's lines. Shading and texture make the rest. */
    private static final double LEAST_EDGES_EXPLAINED = 0.1;

    private static final int ROWS_APART = 12;
    private static final int DARK = 128;
    private static final int FEWEST_GLANCED = 150;

    private final Raster picture;
    private final Mask edges;
    private final Mask nearEdges;

    public PaintedCopy(Raster picture) {
        this.picture = picture;
        edges = new Mask(picture.width(), picture.height())
                .inverse()
                .where((x, y) -> differ(x, y, Math.max(0, x - 1), y) || differ(x, y, x, Math.max(0, y - 1)));
        nearEdges = edges.grown();
    }

    public Raster picture() {
        return picture;
    }

    /** 0 unless the picture could be this drawing painted, and otherwise more for a better fit. Safe on any thread. */
    public double likeness(Raster lines) {
        if (!lines.size().equals(picture.size()) || isPlainlyAnother(lines)) {
            return 0;
        }
        Mask marks = strong(lines, Ground.WHITE::contrast);
        if (marks.count() == 0) {
            marks = Mask.of(lines, pixel -> pixel == Ground.WHITE.pixel()).and(nearClear(lines));
        }
        // Coloured trace lines may be painted out.
        Mask dark = strong(lines, pixel -> 255 - Ground.difference(onWhite(pixel), 0));
        Mask ink = 4 * dark.count() > marks.count() ? dark : marks;
        if (ink.count() == 0) {
            return edges.count() == 0 ? 1 : 0;
        }
        Mask kept = ink.where((x, y) -> isKept(lines, x, y));
        double found = share(kept.or(ink.and(nearEdges)), ink);
        double explained = share(edges.and(marks.grown().grown()), edges);
        return found < LEAST_LINES_FOUND || explained < LEAST_EDGES_EXPLAINED ? 0 : share(kept, ink) + explained;
    }

    /** A glance at a few rows rules out most of a run's drawings: many of their dark lines are not in the picture. */
    private boolean isPlainlyAnother(Raster lines) {
        int dark = 0;
        int missing = 0;
        for (int y = 0; y < lines.height(); y += ROWS_APART) {
            for (int x = 0; x < lines.width(); x++) {
                int pixel = lines.get(x, y);
                if (pixel != 0 && pixel != Ground.WHITE.pixel() && Ground.difference(onWhite(pixel), 0) < DARK) {
                    dark++;
                    missing += isKept(lines, x, y) || nearEdges.get(x, y) ? 0 : 1;
                }
            }
        }
        return dark > FEWEST_GLANCED && 3 * missing > dark;
    }

    private boolean isKept(Raster lines, int x, int y) {
        return Pixels.luma(onWhite(picture.get(x, y))) <= Pixels.luma(onWhite(lines.get(x, y))) + EDGE;
    }

    /** White is a line only on a clear cel. */
    private static Mask nearClear(Raster lines) {
        return Mask.of(lines, pixel -> Pixels.alpha(pixel) < 255).grown();
    }

    /** The pixels that have more than half of the greatest strength. */
    private static Mask strong(Raster lines, IntUnaryOperator strength) {
        int greatest = 0;
        int[] pixels = lines.pixels();
        for (int at = 0; at < pixels.length; at++) {
            if (at == 0 || pixels[at] != pixels[at - 1]) {
                greatest = Math.max(greatest, strength.applyAsInt(pixels[at]));
            }
        }
        int least = Math.max(EDGE / 2, greatest / 2);
        return Mask.of(lines, pixel -> strength.applyAsInt(pixel) > least);
    }

    private boolean differ(int x, int y, int otherX, int otherY) {
        int one = picture.get(x, y);
        int other = picture.get(otherX, otherY);
        return one != other
                && Math.max(Pixels.difference(one, other), Ground.difference(onWhite(one), onWhite(other))) > EDGE;
    }

    private static int onWhite(int pixel) {
        return Pixels.over(pixel, Ground.WHITE.pixel());
    }

    private static double share(Mask part, Mask whole) {
        return (double) part.count() / Math.max(1, whole.count());
    }
}
