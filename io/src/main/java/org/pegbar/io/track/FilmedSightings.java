package org.pegbar.io.track;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import org.pegbar.body.pose.TakePart;
import org.pegbar.io.read.Reel;
import org.pegbar.io.read.Still;
import org.pegbar.timing.FrameRate;

/** The player in each frame of a video, an animated picture, a folder of pictures or a still, read in constant memory. */
public final class FilmedSightings implements Sightings {
    private record Held(PersonSighting sighting, int frames) {}

    private final Reel reel;
    private final PersonTracker tracker;

    /** Sightings whose bodies wait to be believed in. They count from the first, once they are. */
    private final List<Held> doubtful = new ArrayList<>();

    private final Queue<Held> settled = new ArrayDeque<>();
    private int given;
    private long pictures;

    public FilmedSightings(Path source, Set<TakePart> parts) throws IOException {
        reel = Reel.open(source);
        try {
            tracker = new PersonTracker(TrackingEffort.RECORDED, parts);
        } catch (IOException failure) {
            reel.close();
            throw failure;
        }
    }

    @Override
    public double rate() {
        return reel.rate().orElse(FrameRate.FILM).perSecond();
    }

    @Override
    public int estimatedFrames() {
        return reel.estimatedCount();
    }

    @Override
    public boolean hasNext() throws IOException {
        while (settled.isEmpty()) {
            Optional<Still> still = reel.next();
            if (still.isEmpty()) {
                // A still is too short to be doubted.
                settle(pictures < BodyTracker.PICTURES_TO_BELIEVE);
                break;
            }
            pictures++;
            PersonSighting sighting = tracker.next(still.get().raster());
            doubtful.add(new Held(sighting, still.get().frames()));
            if (sighting.body().isEmpty() || tracker.believes()) {
                settle(tracker.believes());
            }
        }
        return !settled.isEmpty();
    }

    @Override
    public PersonSighting next() {
        Held held = settled.element();
        given = (given + 1) % held.frames();
        if (given == 0) {
            settled.remove();
        }
        return held.sighting();
    }

    private void settle(boolean believed) {
        doubtful.forEach(
                held -> settled.add(believed ? held : new Held(held.sighting().withoutBody(), held.frames())));
        doubtful.clear();
    }

    @Override
    public void close() throws IOException {
        tracker.close();
        reel.close();
    }
}
