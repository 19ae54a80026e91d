package org.pegbar.commands.puppet.live;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import org.pegbar.assist.subject.Glimpse;
import org.pegbar.body.face.NeutralFace;
import org.pegbar.body.pose.Capture;
import org.pegbar.body.pose.TakePart;
import org.pegbar.io.track.Camera;
import org.pegbar.io.track.PersonSighting;
import org.pegbar.io.track.PersonTracker;
import org.pegbar.io.track.PoseEstimator;
import org.pegbar.io.track.TrackingEffort;

/** The person in front of a camera. */
public final class CameraPerformer implements Performer {
    private final PersonTracker tracker;
    private final Camera camera;
    private final PoseEstimator estimator = new PoseEstimator();
    private final NeutralFace neutral = new NeutralFace();

    @FunctionalInterface
    private interface Lens {
        Camera open() throws IOException;
    }

    /** The models are loaded first, so that no picture is missed while they are. */
    private CameraPerformer(Set<TakePart> parts, Lens lens) throws IOException {
        tracker = new PersonTracker(TrackingEffort.LIVE, parts);
        try {
            camera = lens.open();
        } catch (IOException failure) {
            tracker.close();
            throw failure;
        }
    }

    /** At the camera with this id, or else the first that there is. */
    public static CameraPerformer at(Optional<String> camera, Set<TakePart> parts) throws IOException {
        return new CameraPerformer(parts, () -> Camera.open(camera));
    }

    /** In a video that is played at its own speed, through the same code as a camera's pictures. */
    public static CameraPerformer in(Path video) throws IOException {
        return new CameraPerformer(TakePart.ALL, () -> Camera.playing(video));
    }

    public double rate() {
        return camera.rate();
    }

    @Override
    public Capture capture() {
        return Capture.TRACKED;
    }

    @Override
    public Optional<Glimpse> next() throws IOException, InterruptedException {
        return camera.next().map(shot -> {
            PersonSighting seen = tracker.next(shot.picture());
            PersonSighting sighting = tracker.believes() ? seen : seen.withoutBody();
            return new Glimpse(
                    estimator.pose(sighting.body(), shot.seconds()),
                    sighting.faceAndHands(neutral),
                    Optional.of(shot.picture()),
                    sighting,
                    shot.nanos());
        });
    }

    @Override
    public void resetFace() {
        neutral.reset();
    }

    @Override
    public void close() {
        camera.close();
        tracker.close();
    }
}
