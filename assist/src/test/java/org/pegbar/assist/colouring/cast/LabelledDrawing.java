package org.pegbar.assist.colouring.cast;

import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;

/** A line drawing that knows which piece and paint lies at each place. */
public interface LabelledDrawing {
    /** The piece and the paint of the paper. */
    int PAPER = 0;

    Raster lines();

    int pieceAt(Point place);

    int paintAt(Point place);

    /** Facing the other way. Places cannot be followed in it. */
    LabelledDrawing mirrored();
}
