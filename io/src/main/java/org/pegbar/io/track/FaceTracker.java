package org.pegbar.io.track;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.pegbar.body.space.Vec;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.io.track.network.Crop;
import org.pegbar.io.track.network.Detector;
import org.pegbar.io.track.network.ModelFile;
import org.pegbar.io.track.network.Network;

/** Follows one face from picture to picture. */
final class FaceTracker implements Closeable {
    private static final int SIDE = 192;
    private static final int POINTS = 468;
    private static final double MARGIN = 1.5;
    private static final double LOST = 0.5;

    /** A new face must convince the detector this much, and the mesh this much. */
    private static final double DETECTED = 0.7;

    private static final double CONVINCING = 0.99;

    /** How wide a square is searched around a body's head, in distances from its nose to between its shoulders. */
    private static final double HEAD_SQUARE = 3;

    private final Detector detector = new Detector(ModelFile.FACE_DETECTOR, Detector.Layout.FACE, 1);
    private final Network mesh = new Network(ModelFile.FACE_MESH, 1);
    private final float[] input = new float[3 * SIDE * SIDE];
    private Optional<Crop> expected = Optional.empty();

    FaceTracker() throws IOException {}

    /** The face in the next picture. A body says whose face it is, and shows where one is too small to be found alone. */
    Optional<FaceSighting> next(Raster picture, Optional<BodySighting> body) {
        Optional<List<Vec>> points =
                expected.flatMap(crop -> points(picture, crop, LOST)).or(() -> search(picture, body));
        expected = points.map(FaceTracker::around);
        return points.map(found -> new FaceSighting(found, FaceGauge.measure(found, picture)));
    }

    /** The detector's square is rough, so the mesh is fitted twice, or the face would twitch on its second picture. */
    private Optional<List<Vec>> search(Raster picture, Optional<BodySighting> body) {
        return detector.find(picture, body.map(FaceTracker::head).orElseGet(() -> Crop.whole(picture))).stream()
                .filter(face -> face.score() >= DETECTED)
                .findFirst()
                .map(face -> new Crop(
                        face.centre(),
                        MARGIN * face.side(),
                        face.points().get(1).minus(face.points().get(0)).degrees()))
                .flatMap(crop -> points(picture, crop, CONVINCING))
                .flatMap(rough -> points(picture, around(rough), CONVINCING));
    }

    private static Crop head(BodySighting body) {
        Point nose = body.mark(Landmark.NOSE).pixel();
        Point up = nose.minus(body.mark(Landmark.LEFT_SHOULDER)
                .midway(body.mark(Landmark.RIGHT_SHOULDER))
                .pixel());
        return Crop.upright(nose, HEAD_SQUARE * up.length(), up);
    }

    private Optional<List<Vec>> points(Raster picture, Crop crop, double leastLikelihood) {
        crop.sample(picture, SIDE, 0, input);
        mesh.run(input);
        return Network.probability(mesh.output(1).get()) >= leastLikelihood
                ? Optional.of(crop.points(mesh.output(0, 3 * POINTS), SIDE))
                : Optional.empty();
    }

    private static Crop around(List<Vec> points) {
        Vec across = FaceGauge.eyeLine(points);
        return Crop.around(points.stream().map(Crop::pixel).toList(), new Point(across.y(), -across.x()), MARGIN);
    }

    @Override
    public void close() {
        detector.close();
        mesh.close();
    }
}
