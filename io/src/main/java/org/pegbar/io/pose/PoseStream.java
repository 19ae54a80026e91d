package org.pegbar.io.pose;

import java.io.Closeable;
import java.io.IOException;
import java.util.Optional;
import org.pegbar.body.pose.Capture;
import org.pegbar.body.pose.FaceAndHands;
import org.pegbar.body.pose.Pose;

/** One performer's raw poses, in the order of their times. */
public interface PoseStream extends Closeable {
    Capture capture();

    /** Poses a second; for a live source, roughly. */
    double rate();

    /** The next pose, waiting for it if the source is live; nothing at the end. A frame with nobody in it is {@link Pose#empty}. */
    Optional<Pose> next() throws IOException;

    /** The face and hands that came with the last pose. */
    default FaceAndHands faceAndHands() {
        return FaceAndHands.UNSEEN;
    }
}
