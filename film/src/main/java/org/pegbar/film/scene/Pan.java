package org.pegbar.film.scene;

import org.pegbar.cel.Point;
import org.pegbar.timing.Frames;

/** A steady move of {@code by} on each of some frames after the first. What has moved stays there afterwards. */
public record Pan(Frames frames, Point by) {
    public Point offset(double frame) {
        return by.times(Math.clamp(frame - frames.first(), 0, frames.count() - 1));
    }
}
