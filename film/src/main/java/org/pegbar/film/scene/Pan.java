package org.pegbar.film.scene;

import org.pegbar.cel.Point;
import org.pegbar.timing.Frames;

/** A move along a course on each of some frames after the first. What has moved stays there afterwards. */
public record Pan(Frames frames, Course course) {
    /** A steady move of so much a frame. */
    public Pan(Frames frames, Point by) {
        this(frames, new Course.Steady(by));
    }

    Point offset(double frame) {
        return course.after(Math.clamp(frame - frames.first(), 0, frames.count() - 1));
    }
}
