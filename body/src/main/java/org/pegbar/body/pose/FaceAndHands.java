package org.pegbar.body.pose;

import java.util.Optional;

/** A player's face and hands at one moment, where they were seen. */
public record FaceAndHands(Optional<Face> face, Optional<Fingers> left, Optional<Fingers> right) {
    public static final FaceAndHands UNSEEN = new FaceAndHands(Optional.empty(), Optional.empty(), Optional.empty());

    public Optional<Fingers> hand(Side side) {
        return side == Side.LEFT ? left : right;
    }

    /** As a mirror shows them. */
    public FaceAndHands mirrored() {
        return new FaceAndHands(face.map(Face::mirrored), /* left= */ right, /* right= */ left);
    }
}
