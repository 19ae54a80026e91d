package org.pegbar.io.track;

import java.util.List;
import java.util.Optional;
import org.pegbar.body.face.NeutralFace;
import org.pegbar.body.pose.FaceAndHands;
import org.pegbar.body.pose.Fingers;
import org.pegbar.body.pose.Side;

/** All that was seen of the player in one picture. */
public record PersonSighting(Optional<BodySighting> body, Optional<FaceSighting> face, List<HandSighting> hands) {
    public static final PersonSighting NOBODY = new PersonSighting(Optional.empty(), Optional.empty(), List.of());

    public PersonSighting {
        hands = List.copyOf(hands);
    }

    public PersonSighting withoutBody() {
        return new PersonSighting(Optional.empty(), face, hands);
    }

    /** Its face and hands, with the face read against a neutral one that learns from it. */
    public FaceAndHands faceAndHands(NeutralFace neutral) {
        face.ifPresent(seen -> neutral.learn(seen.measures()));
        return new FaceAndHands(
                face.map(seen -> neutral.read(seen.measures())), fingers(Side.LEFT), fingers(Side.RIGHT));
    }

    private Optional<Fingers> fingers(Side side) {
        return hands.stream()
                .filter(hand -> hand.side() == side)
                .map(HandSighting::fingers)
                .findFirst();
    }
}
