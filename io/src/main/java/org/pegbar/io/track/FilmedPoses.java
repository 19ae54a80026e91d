package org.pegbar.io.track;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.pegbar.body.face.FaceMeasures;
import org.pegbar.body.face.NeutralFace;
import org.pegbar.body.pose.Capture;
import org.pegbar.body.pose.FaceAndHands;
import org.pegbar.body.pose.Pose;
import org.pegbar.body.pose.Take;
import org.pegbar.cel.Progress;
import org.pegbar.io.FileNames;
import org.pegbar.io.pose.PoseStream;
import org.pegbar.io.read.Pictures;

/** The poses of the person in a video. */
public final class FilmedPoses implements PoseStream {
    private final Sightings sightings;
    private final PoseEstimator estimator = new PoseEstimator();
    private final NeutralFace neutral = new NeutralFace();
    private PersonSighting last = PersonSighting.NOBODY;
    private FaceAndHands faceAndHands = FaceAndHands.UNSEEN;
    private long frames;

    public FilmedPoses(Sightings sightings) {
        this.sightings = sightings;
    }

    /** Whether a file is footage of a person, rather than a record of their movement. */
    public static boolean reads(Path file) {
        String extension = FileNames.extension(file);
        return Pictures.VIDEO_EXTENSIONS.contains(extension) || Pictures.EXTENSIONS.contains(extension);
    }

    @Override
    public Capture capture() {
        return Capture.TRACKED;
    }

    @Override
    public double rate() {
        return sightings.rate();
    }

    @Override
    public Optional<Pose> next() throws IOException {
        if (!sightings.hasNext()) {
            return Optional.empty();
        }
        last = sightings.next();
        faceAndHands = last.faceAndHands(neutral);
        return Optional.of(estimator.pose(last.body(), frames++ / rate()));
    }

    @Override
    public FaceAndHands faceAndHands() {
        return faceAndHands;
    }

    /** All that is left as a take, whose faces are read once the whole of it has shown how the player looks at rest. */
    public Take take(Progress progress) throws IOException {
        List<Pose> poses = new ArrayList<>();
        List<Supplier<FaceAndHands>> readings = new ArrayList<>();
        for (Optional<Pose> pose = next(); pose.isPresent(); pose = next()) {
            poses.add(pose.get());
            Optional<FaceMeasures> face = last.face().map(FaceSighting::measures);
            FaceAndHands seen = faceAndHands;
            readings.add(() -> new FaceAndHands(face.map(neutral::read), seen.left(), seen.right()));
            progress.reached(poses.size(), sightings.estimatedFrames());
        }
        return Take.of(capture(), poses, readings.stream().map(Supplier::get).toList());
    }

    @Override
    public void close() throws IOException {
        sightings.close();
    }
}
