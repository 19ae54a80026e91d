package org.pegbar.cel.brush;

import org.pegbar.cel.Box;
import org.pegbar.cel.tile.Cel;

/** The stroke of a plain round tip, worked out exactly from its path. Stored vector strokes rely on its pixels. */
final class SweptMark implements Marking {
    private final StrokeSurface surface;
    private final double opacity;
    private final Coverage coverage = new Coverage();
    private final Sweeper sweeper;

    SweptMark(StrokeSurface surface, Brush brush) {
        this.surface = surface;
        opacity = brush.opacity();
        sweeper = new Sweeper(brush, surface.placement().inverse(), Brush.LARGEST_PX, sweep -> sweep.cover(coverage));
    }

    @Override
    public Box add(PenSample sample) {
        return sweeper.add(sample.touch()).box();
    }

    @Override
    public Cel cel() {
        return coverage.layOn(surface, opacity);
    }
}
