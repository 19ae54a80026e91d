package org.pegbar.cel.figure;

import org.pegbar.cel.Box;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.deform.Silhouette;
import org.pegbar.cel.paper.ClearPaper;
import org.pegbar.cel.region.Regions;

/** Cuts a character out of its picture, the way scissors would: what its lines enclose comes with it. */
public final class CutOut {
    private static final int CELLS = 480;
    private static final int LEAST_ALPHA = 40;

    /** Outlines are seldom closed. Gaps of up to twice these many cells are bridged, the smallest first. */
    private static final int[] GAP_RADII = {1, 3, 7};

    /** Artwork that covers this much of what it encloses is painted, and its holes are meant. */
    private static final double PAINTED = 0.7;

    private static final double FRAME = 0.1;

    private CutOut() {}

    /** The character alone on a clear ground. Painted artwork that is already on one comes back as it is. */
    public static Raster of(Raster picture) {
        Silhouette solid = Silhouette.of(picture, CELLS, 128);
        double cellArea = (double) solid.cellPx() * solid.cellPx();
        boolean onPaper = solid.area() * cellArea > 0.97 * picture.pixels().length;
        if (!onPaper && solid.area() >= PAINTED * enclosed(solid).area()) {
            return picture;
        }
        Raster marks = onPaper ? ClearPaper.around(picture) : picture;
        Silhouette drawn = Silhouette.of(marks, CELLS, LEAST_ALPHA);
        Silhouette character = onPaper ? character(drawn, picture.box()) : enclosed(drawn);
        return backed(marks, character);
    }

    /** The largest thing on the paper, leaving out specks, signatures and the edge of the table. */
    private static Silhouette character(Silhouette drawn, Box picture) {
        Silhouette joined = drawn.grown(GAP_RADII[1]);
        Regions pieces = joined.pieces();
        Box middle = picture.grown((int) (-FRAME * Math.min(picture.width(), picture.height())));
        int[] central = new int[pieces.count() + 1];
        int[] labels = pieces.labels();
        for (int cell = 0; cell < labels.length; cell++) {
            Point at = joined.centre(cell);
            central[labels[cell]] += middle.contains((int) at.x(), (int) at.y()) ? 1 : 0;
        }
        Silhouette inner = enclosed(
                drawn.where(cell -> drawn.has(cell) && central[labels[cell]] > 0.35 * pieces.area(labels[cell])));
        Silhouette reach = inner.grown(GAP_RADII[1]).largest();
        return inner.where(cell -> inner.has(cell) && reach.has(cell));
    }

    /** The marks and whatever they all but enclose. Open notches, such as armpits, stay open. */
    private static Silhouette enclosed(Silhouette marks) {
        Silhouette whole = marks;
        for (int radius : GAP_RADII) {
            Silhouette before = whole;
            Silhouette walls = before.grown(radius);
            Silhouette filled = walls.filled();
            Silhouette rooms =
                    filled.where(cell -> filled.has(cell) && !walls.has(cell)).grown(radius + 1);
            whole = before.where(cell -> before.has(cell) || rooms.has(cell)).filled();
        }
        return whole;
    }

    /** The marks within a silhouette, on white paper that ends under the outline. */
    private static Raster backed(Raster marks, Silhouette character) {
        Silhouette paper = character.shrunk(1.5);
        Silhouette kept = character.grown(2);
        Raster cut = new Raster(marks.width(), marks.height());
        for (int y = 0; y < cut.height(); y++) {
            for (int x = 0; x < cut.width(); x++) {
                Point at = new Point(x + 0.5, y + 0.5);
                if (kept.has(kept.cellAt(at))) {
                    cut.set(x, y, Pixels.over(marks.get(x, y), Pixels.fade(Colour.WHITE.pixel(), paper.coverage(at))));
                }
            }
        }
        return cut;
    }
}
