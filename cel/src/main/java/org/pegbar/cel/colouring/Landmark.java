package org.pegbar.cel.colouring;

import org.pegbar.cel.Point;
import org.pegbar.cel.fill.Trace;

/**
 * A place on one side of a line.
 *
 * @param normal one pixel long, pointing away from the line
 * @param part the part that it faces
 * @param behind the part on the line's other side, or {@link Survey#NO_PART}
 * @param beyond where that part begins
 * @param lengthPx how much of the line it stands for
 * @param bend how the line curves here: positive where the part bulges
 */
record Landmark(
        Point at, Point normal, int part, int behind, Point beyond, double lengthPx, double bend, Trace trace) {}
