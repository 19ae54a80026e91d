package org.pegbar.io.track;

import java.io.Closeable;
import java.io.IOException;

/** The player, or their absence, in one frame after another. */
public interface Sightings extends Closeable {
    /** Frames a second. */
    double rate();

    /** About how many frames there are, or 0. */
    int estimatedFrames();

    /** Whether there is another frame. */
    boolean hasNext() throws IOException;

    /** What is in the next frame. Ask {@link #hasNext} first. */
    PersonSighting next();
}
