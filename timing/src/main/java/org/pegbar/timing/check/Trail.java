package org.pegbar.timing.check;

import java.util.List;
import org.pegbar.timing.FrameRate;

/**
 * A subject's drawings in order. Frames on which it was not clearly seen are left out.
 *
 * @param width the subject's width in pixels when it is neither squashed nor stretched
 * @param round whether it can be called a ball
 * @param filmed whether a camera saw it, so that hands may have hold of it before and after it moves freely
 */
public record Trail(List<Sighting> sightings, FrameRate rate, double width, boolean round, boolean filmed) {
    public Trail {
        sightings = List.copyOf(sightings);
    }
}
