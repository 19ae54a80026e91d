package org.pegbar.commands.puppet.live;

import java.io.Closeable;
import java.io.IOException;
import java.util.Optional;
import org.pegbar.body.pose.Capture;
import org.pegbar.body.pose.FaceAndHands;
import org.pegbar.body.pose.Pose;
import org.pegbar.cel.Raster;
import org.pegbar.io.track.PersonSighting;
import org.pegbar.io.vmc.VmcSender;

/** Someone whose poses come as they are made. */
public interface Performer extends Closeable {
    /**
     * One moment of a performer.
     *
     * @param nanos the value of {@link System#nanoTime} when it was captured
     */
    record Glimpse(Pose raw, FaceAndHands faceAndHands, Optional<Raster> picture, PersonSighting sighting, long nanos) {
        static Glimpse of(Pose raw, FaceAndHands faceAndHands) {
            return new Glimpse(raw, faceAndHands, Optional.empty(), PersonSighting.NOBODY, System.nanoTime());
        }
    }

    /** Opens a performer, which may be slow. */
    @FunctionalInterface
    interface Opener {
        Performer open() throws IOException;
    }

    Capture capture();

    /** Waits for the next moment; there is none once the performer has finished. */
    Optional<Glimpse> next() throws IOException, InterruptedException;

    /** Takes the face that comes next as the neutral one, where that is for Pegbar to judge. Call it on the thread that reads. */
    default void resetFace() {}

    /** Refuses a sender whose output would come back as this performer. */
    default void refuseEcho(VmcSender sender) {}
}
