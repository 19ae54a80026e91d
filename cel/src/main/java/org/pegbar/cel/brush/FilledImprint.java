package org.pegbar.cel.brush;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Path2D;
import java.util.Arrays;
import java.util.List;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.tile.Place;

/** The inside of an outline. */
final class FilledImprint implements Imprint {
    private final Path2D.Double path = new Path2D.Double();
    private final boolean wholePixels;
    private final Box bounds;
    private final long key;

    FilledImprint(List<Touch> outline, boolean wholePixels, Affine toTiles) {
        this.wholePixels = wholePixels;
        long whole = wholePixels ? 28 : 29;
        Point start = toTiles.apply(outline.getFirst().at());
        path.moveTo(start.x(), start.y());
        for (Touch touch : outline) {
            Point point = toTiles.apply(touch.at());
            path.lineTo(point.x(), point.y());
            whole = Patch.key(Patch.key(whole, Double.doubleToLongBits(point.x())), Double.doubleToLongBits(point.y()));
        }
        key = whole;
        var around = path.getBounds2D();
        bounds = Box.around(around.getMinX(), around.getMinY(), around.getMaxX(), around.getMaxY());
    }

    Box bounds() {
        return bounds;
    }

    @Override
    public long key(Place place) {
        return bounds.touches(place.box()) ? key : 0;
    }

    @Override
    public Box cover(Place place, int[] coverage) {
        Box tile = place.box();
        if (path.contains(tile.left(), tile.top(), Patch.SIDE, Patch.SIDE)) {
            Arrays.fill(coverage, 255);
            return Box.of(0, 0, Patch.SIDE, Patch.SIDE);
        }
        Arrays.fill(coverage, 0);
        if (!path.intersects(tile.left(), tile.top(), Patch.SIDE, Patch.SIDE)) {
            return Box.EMPTY;
        }
        Graphics2D pen = new Raster(Patch.SIDE, Patch.SIDE, coverage).pen();
        pen.translate(-tile.left(), -tile.top());
        pen.setColor(Color.WHITE);
        pen.fill(path);
        pen.dispose();
        for (int at = 0; at < Patch.AREA; at++) {
            coverage[at] = wholePixels ? Pixels.alpha(coverage[at]) / 128 * 255 : Pixels.alpha(coverage[at]);
        }
        return bounds.intersection(tile).moved(-tile.left(), -tile.top());
    }
}
