package org.pegbar.io.track;

import java.io.Closeable;
import java.io.IOException;
import java.util.Arrays;
import java.util.Optional;
import org.pegbar.cel.Raster;
import org.pegbar.io.track.network.Crop;
import org.pegbar.io.track.network.Detector;
import org.pegbar.io.track.network.ModelFile;

/**
 * Follows one person from picture to picture. Furniture can pass for a body for a moment, so a person is believed in
 * only after several very likely sightings in a row. Use it from one thread at a time.
 */
public final class BodyTracker implements Closeable {
    /** How many pictures in a row it takes to believe in a person. */
    static final int PICTURES_TO_BELIEVE = 3;

    private static final double CONVINCING = 0.99;
    private static final double LOST = 0.5;

    private final TrackingEffort effort;
    private final Detector detector;
    private final Landmarker landmarker;
    private Optional<Crop> expected = Optional.empty();
    private int inARow;

    public BodyTracker(TrackingEffort effort) throws IOException {
        this.effort = effort;
        detector = new Detector(ModelFile.BODY_DETECTOR, Detector.Layout.BODY, effort.threads());
        landmarker = new Landmarker(effort.pick(ModelFile.BODY_LITE, ModelFile.BODY_FULL), effort.threads());
    }

    /** Whether the build could fetch the models. */
    public static boolean isInstalled() {
        return Arrays.stream(ModelFile.values()).allMatch(ModelFile::isInstalled);
    }

    /** The body in the next picture, which may not be {@linkplain #believes believed in} yet. */
    public Optional<BodySighting> next(Raster picture) {
        if (expected.isEmpty()) {
            expected = detector.find(picture, Crop.whole(picture)).stream()
                    .findFirst()
                    .map(body -> Landmarker.around(
                            body.points().get(0), body.points().get(1)));
            // There is time for one model a picture, so live, the next picture is searched where this one had a body.
            if (effort == TrackingEffort.LIVE) {
                return Optional.empty();
            }
        }
        Optional<Landmarker.Found> found = expected.map(crop -> landmarker.find(picture, crop))
                .filter(body -> body.likelihood() >= (believes() ? LOST : CONVINCING));
        inARow = found.isPresent() ? Math.min(PICTURES_TO_BELIEVE, inARow + 1) : 0;
        expected = found.map(Landmarker.Found::next);
        return found.map(Landmarker.Found::sighting);
    }

    /** Whether the latest sighting, and those that led up to it, are of a person. */
    public boolean believes() {
        return inARow >= PICTURES_TO_BELIEVE;
    }

    @Override
    public void close() {
        detector.close();
        landmarker.close();
    }
}
