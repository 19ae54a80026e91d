package org.pegbar.assist.colouring.match;

import java.util.List;
import java.util.function.ToDoubleFunction;
import org.pegbar.assist.fill.Trace;
import org.pegbar.cel.Point;

/**
 * A place on one side of a line.
 *
 * @param normal one pixel long, pointing away from the line
 * @param part the part that it faces
 * @param behind the part on the line's other side, or {@link MeasuredDrawing#NO_PART}
 * @param beyond where that part begins
 * @param lengthPx how much of the line it stands for
 * @param bend how the line curves here: positive where the part bulges
 */
record EdgeSample(
        Point at, Point normal, int part, int behind, Point beyond, double lengthPx, double bend, Trace trace) {
    /** One measure of every landmark, for loops that the compiler can turn into vector instructions. */
    static float[] column(List<EdgeSample> landmarks, ToDoubleFunction<EdgeSample> measure) {
        float[] column = new float[landmarks.size()];
        for (int i = 0; i < column.length; i++) {
            column[i] = (float) measure.applyAsDouble(landmarks.get(i));
        }
        return column;
    }
}
