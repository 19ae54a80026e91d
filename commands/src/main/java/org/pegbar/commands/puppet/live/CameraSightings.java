package org.pegbar.commands.puppet.live;

import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.pegbar.io.FileFault;
import org.pegbar.io.track.PersonSighting;
import org.pegbar.io.track.Sightings;

/** A camera's sightings for so many seconds, at a steady rate: a picture that was skipped repeats the one after it. */
public final class CameraSightings implements Sightings {
    private final CameraPerformer performer;
    private final double seconds;
    private final Consumer<String> notices;
    private Optional<Performer.Glimpse> latest = Optional.empty();
    private long frames;

    /** {@code notices} hears if the camera is lost, after which the frames so far still count. */
    public CameraSightings(CameraPerformer performer, double seconds, Consumer<String> notices) {
        this.performer = performer;
        this.seconds = seconds;
        this.notices = notices;
    }

    @Override
    public double rate() {
        return performer.rate();
    }

    @Override
    public int estimatedFrames() {
        return (int) Math.ceil(seconds * rate());
    }

    @Override
    public boolean hasNext() throws IOException {
        try {
            while (frames < estimatedFrames()
                    && latest.filter(glimpse -> glimpse.raw().seconds() * rate() > frames - 0.5)
                            .isEmpty()) {
                latest = performer.next();
                if (latest.isEmpty()) {
                    return false;
                }
            }
            return frames < estimatedFrames();
        } catch (IOException lost) {
            if (frames == 0) {
                throw lost;
            }
            notices.accept(FileFault.explain(lost) + "; the take so far is kept");
            return false;
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    @Override
    public PersonSighting next() {
        frames++;
        return latest.map(Performer.Glimpse::sighting).orElse(PersonSighting.NOBODY);
    }

    @Override
    public void close() {
        performer.close();
    }
}
