package org.pegbar.io.recording;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.pegbar.body.pose.Pose;

/** A tracker's file, a frame at a time. */
interface TrackerFile extends Closeable {
    /** The confidence given to a joint that a Kinect could not see and so inferred. */
    double INFERRED = 0.3;

    /** The frames a second of this kind of recording. */
    double usualRate();

    Optional<Frame> next() throws IOException;

    /**
     * Everybody in view at one moment.
     *
     * @param seconds by the tracker's clock; not a number if the file has none
     */
    record Frame(double seconds, List<Pose> people) {}
}
