package org.pegbar.film.face;

import java.util.Optional;
import java.util.function.Predicate;
import org.pegbar.body.face.Settled;
import org.pegbar.body.pose.Face;
import org.pegbar.body.pose.FaceMove;
import org.pegbar.body.pose.Side;
import org.pegbar.puppet.PuppetPart;
import org.pegbar.puppet.feature.FaceLookName;
import org.pegbar.puppet.feature.NameWords;

/** Swaps eyes or brows. Blinks show at once, and any other look once it has lasted a moment. */
final class LookSwapper implements PartSwapper<Face> {
    private static final double SETTLING_SECONDS = 0.06;
    private static final double STRONG = 0.65;
    private static final double HALF_SHUT = 0.42;
    private static final Predicate<String> WINK = new NameWords("wink");

    private final PuppetPart part;
    private final boolean eyes;
    private final Optional<Side> side;
    private final Settled<Optional<String>> look = new Settled<>(Optional.empty());

    /** @param side that of the face, if the part is one of a pair */
    LookSwapper(PuppetPart part, boolean eyes, Optional<Side> side) {
        this.part = part;
        this.eyes = eyes;
        this.side = side;
    }

    @Override
    public Optional<String> next(Face whole, double seconds) {
        Face face = side.map(whole::bothAs).orElse(whole);
        Optional<String> held = look.next(look(face), seconds, SETTLING_SECONDS);
        boolean left = face.get(FaceMove.LEFT_LID) == 1;
        boolean right = face.get(FaceMove.RIGHT_LID) == 1;
        return !eyes || (!left && !right)
                ? held
                : PartSwapper.drawing(
                        part, left && right ? FaceLookName.CLOSED : WINK.and(left ? NameWords.LEFT : NameWords.RIGHT));
    }

    private Optional<String> look(Face face) {
        return when(face.brows() < -STRONG, FaceLookName.ANGRY)
                .or(() -> when(face.brows() > STRONG, FaceLookName.RAISED))
                .or(() -> when(eyes && Math.min(face.lids(), -face.brows()) < -STRONG, FaceLookName.WIDE))
                .or(() -> when(face.get(FaceMove.SMILE) > STRONG, FaceLookName.HAPPY))
                .or(() -> when(face.get(FaceMove.SMILE) < -STRONG, FaceLookName.SAD))
                .or(() -> when(eyes && face.lids() > HALF_SHUT, FaceLookName.HALF));
    }

    private Optional<String> when(boolean shown, FaceLookName name) {
        return shown ? PartSwapper.drawing(part, name) : Optional.empty();
    }
}
