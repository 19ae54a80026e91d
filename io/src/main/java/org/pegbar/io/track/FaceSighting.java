package org.pegbar.io.track;

import java.util.List;
import org.pegbar.body.face.FaceMeasures;
import org.pegbar.body.space.Vec;
import org.pegbar.cel.Point;
import org.pegbar.io.track.network.Crop;

/**
 * A face as it was seen in one picture.
 *
 * @param points MediaPipe's 468, in the picture's pixels, with y down and z away from the camera
 * @param measures what it is doing, before the player's own neutral face is taken off
 */
public record FaceSighting(List<Vec> points, FaceMeasures measures) {
    /** The lines of its brows, lids and lips. */
    public List<List<Point>> outlines() {
        return FaceGauge.OUTLINES.stream()
                .map(line -> line.stream().map(points::get).map(Crop::pixel).toList())
                .toList();
    }
}
