package org.pegbar.assist.colouring.match;

import org.pegbar.assist.fill.Trace;

/**
 * For each part of a drawing, the share of its edge that is of some kind.
 *
 * @param traced along a trace line of any colour
 * @param exposed against the paper around the figure
 * @param dented curving into the part, as where something lies in front of it
 * @param loose along a line that has the same part on both sides, such as a fold
 */
record EdgeShares(double[] red, double[] traced, double[] exposed, double[] dented, double[] loose) {
    EdgeShares(MeasuredDrawing drawing) {
        this(
                drawing.shares(mark -> mark.trace() == Trace.RED),
                drawing.shares(mark -> mark.trace() != Trace.NONE),
                drawing.shares(mark -> drawing.isOutside(mark.behind())),
                drawing.shares(mark -> mark.bend() < -0.04),
                drawing.shares(mark -> mark.behind() == mark.part()));
    }
}
