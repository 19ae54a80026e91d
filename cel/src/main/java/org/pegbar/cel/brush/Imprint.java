package org.pegbar.cel.brush;

import java.util.List;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.tile.Place;

/**
 * What one finished mark covers, asked for a tile at a time, so that the parts of it which do not show are never drawn.
 * Safe on any threads.
 */
public sealed interface Imprint permits SweptImprint, DabbedImprint, FilledImprint {
    /**
     * A stroke of a brush that does not {@link Stroke#mixes mix}.
     *
     * @param placement takes the tiles' pixels to the layer's, in which the brush and the path are measured
     */
    static Imprint of(Brush brush, List<Touch> path, Affine placement) {
        return brush.printsDabs()
                ? new DabbedImprint(brush, path, placement)
                : new SweptImprint(brush, path, placement.inverse());
    }

    /** The inside of an outline. */
    static Imprint inside(List<Touch> outline, boolean wholePixels, Affine placement) {
        return new FilledImprint(outline, wholePixels, placement.inverse());
    }

    /** Whether a brush's strokes cost no more for each tile however much they are enlarged. */
    static boolean scalesFreely(Brush brush) {
        return brush.dynamics().isEmpty() && !brush.wholePixels();
    }

    /** Equal at one place for marks that cover it alike, and 0 only if the mark does not reach it. */
    long key(Place place);

    /** Writes from 0 to 255 for each pixel of a part of a tile, and returns that part. The rest is not covered. */
    Box cover(Place place, int[] coverage);
}
