package org.pegbar.assist.inbetween;

import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;

/**
 * All that drawing an in-between needs of a key: its ink and its paint.
 *
 * @param origin where the corner of both lies
 */
public record KeyPlanes(Raster ink, Raster paint, Point origin) {
    /** The pixel of paint at a place. */
    public int paintAt(Point place) {
        int x = (int) (place.x() - origin.x());
        int y = (int) (place.y() - origin.y());
        return paint.box().contains(x, y) ? paint.get(x, y) : 0;
    }
}
