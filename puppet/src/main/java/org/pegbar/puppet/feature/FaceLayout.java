package org.pegbar.puppet.feature;

import java.util.Map;
import java.util.Optional;
import org.pegbar.body.space.Ramp;
import org.pegbar.cel.Box;
import org.pegbar.cel.Point;

/**
 * Where a face lies on a puppet at rest.
 *
 * @param head the box that the face is a dome in
 * @param bulge 1 for a head that is a part of its own, and less for features that slide over a drawing which stays
 * @param eyes around both eyes, which gives the face its middle and its size
 */
public record FaceLayout(Box head, double bulge, Box eyes) {
    /** The layout of a head, if that is a part of its own, and of the boxes around each kind of feature. */
    public static Optional<FaceLayout> of(Optional<Box> head, Map<FacePart, Box> features) {
        Box all = features.values().stream().reduce(Box.EMPTY, Box::union);
        Box dome = head.orElse(all.grown(all.width() / 2));
        Box eyes = features.getOrDefault(FacePart.EYES, features.getOrDefault(FacePart.PUPILS, Box.EMPTY));
        Box usual =
                Box.of((int) dome.centre().x(), (int) dome.centre().y(), 1, 1).grown(dome.width() / 5);
        return dome.isEmpty()
                ? Optional.empty()
                : Optional.of(new FaceLayout(dome, head.isPresent() ? 1 : 0.3, eyes.isEmpty() ? usual : eyes));
    }

    /** How much a point is on the character's left, from 0 to 1. */
    public double leftness(Point point) {
        return Ramp.of(point.x() - eyes.centre().x(), -0.08 * eyes.width(), 0.08 * eyes.width());
    }
}
