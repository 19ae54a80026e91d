package org.pegbar.assist.colouring.cast;

import org.pegbar.cel.Point;

/** Up to 15 drawings in a row, with the truth about them. */
public interface Shot<D extends LabelledDrawing> {
    D drawing(int index);

    /** The same cast, doing something else. */
    D fromAnotherShot();

    /** Where a place at the edge of a line lies in another drawing. Takes places in the areas on its own side and beyond. */
    Point follow(D drawing, Point place, Point within, Point beyond, D other);
}
