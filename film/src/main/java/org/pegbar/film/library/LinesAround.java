package org.pegbar.film.library;

import java.util.Arrays;
import java.util.List;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.compose.Sampling;
import org.pegbar.cel.compose.Sheet;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Plane;

/**
 * What a place on a drawing needs round it to be still the same place: a line close by or, for a place in the middle of a
 * shape, lines on most sides. The edge of an area of paint counts as a line.
 *
 * @param sides on how many of its eight sides there must be a line within reach
 */
public record LinesAround(double reachPx, int sides) {
    /** A line that is drawn again by hand comes this near to where it was. */
    public static final double SLACK_PX = 8;

    /** That of a place with no line anywhere near, which has nothing to lose. */
    private static final LinesAround NONE = new LinesAround(0, 0);

    private static final int SIDES = 8;
    private static final double SIDES_KEPT = 0.6;
    private static final int FURTHEST_LINE_PX = 512;

    /** A smaller step between pixels is grain or shading. */
    private static final int FAINTEST_EDGE = 24;

    /** That of a place on one of a library's drawings, in the layer's pixels. */
    public static LinesAround of(Point place, int drawing, Library library) {
        for (double within = SLACK_PX; within <= FURTHEST_LINE_PX && !isLive(drawing, library); within *= 4) {
            double clearPx = Arrays.stream(linesRound(place, within, drawing, library))
                    .min()
                    .orElseThrow();
            if (clearPx <= SLACK_PX) {
                return new LinesAround(clearPx + SLACK_PX, 1);
            }
            if (clearPx <= within) {
                double reachPx = 2 * clearPx + SLACK_PX;
                return new LinesAround(reachPx, (int) Math.ceil(SIDES_KEPT * sides(place, reachPx, drawing, library)));
            }
        }
        return NONE;
    }

    /** Whether a place on a drawing has it. */
    public boolean holds(Point place, int drawing, Library library) {
        return sides == 0 || isLive(drawing, library) || sides(place, reachPx, drawing, library) >= sides;
    }

    /** To look at a drawing that is made from others, an edit would have to wait for their match. */
    private static boolean isLive(int drawing, Library library) {
        return !library.drawings().needs(drawing).isEmpty();
    }

    private static long sides(Point place, double reachPx, int drawing, Library library) {
        return Arrays.stream(linesRound(place, reachPx, drawing, library))
                .filter(Double::isFinite)
                .count();
    }

    /** How far off the nearest line is on each side; infinitely, if it is out of reach. */
    private static double[] linesRound(Point place, double reachPx, int drawing, Library library) {
        double[] nearest = new double[SIDES];
        Arrays.fill(nearest, Double.POSITIVE_INFINITY);
        Cel cel = library.cel(drawing);
        Box box = Box.around(List.of(place))
                .grown((int) Math.min(reachPx, 3 * FURTHEST_LINE_PX) + 2)
                .intersection(cel.placedBounds().grown(2));
        if (box.isEmpty()) {
            return nearest;
        }
        Raster near = Plane.of(Sheet.show(cel, library.swatches(), Affine.IDENTITY, Sampling.SMOOTH), box)
                .read(box);
        for (int y = 1; y < near.height() - 1; y++) {
            for (int x = 1; x < near.width() - 1; x++) {
                if (isEdge(near, x, y)) {
                    Point step = new Point(box.left() + x + 0.5, box.top() + y + 0.5).minus(place);
                    if (step.length() <= reachPx) {
                        int side = Math.floorMod(Math.round(step.degrees() * SIDES / 360), SIDES);
                        nearest[side] = Math.min(nearest[side], step.length());
                    }
                }
            }
        }
        return nearest;
    }

    private static boolean isEdge(Raster picture, int x, int y) {
        return Pixels.difference(picture.get(x - 1, y), picture.get(x + 1, y)) > FAINTEST_EDGE
                || Pixels.difference(picture.get(x, y - 1), picture.get(x, y + 1)) > FAINTEST_EDGE;
    }
}
