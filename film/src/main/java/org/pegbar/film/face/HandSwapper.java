package org.pegbar.film.face;

import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import org.pegbar.body.face.Settled;
import org.pegbar.body.pose.Fingers;
import org.pegbar.body.pose.HandShape;
import org.pegbar.puppet.PuppetPart;
import org.pegbar.puppet.feature.NameWords;

/** Swaps a hand to the drawing that is most like the player's. One that is out of sight keeps its shape for a while. */
final class HandSwapper implements PartSwapper<Optional<Fingers>> {
    private static final double SETTLING_SECONDS = 0.09;
    private static final double PATIENCE_SECONDS = 0.8;

    private final Map<HandShape, String> drawings = new EnumMap<>(HandShape.class);
    private final Settled<Optional<String>> shown = new Settled<>(Optional.empty());

    HandSwapper(PuppetPart part) {
        for (HandShape shape : HandShape.values()) {
            part.variants().stream()
                    .map(PuppetPart.Variant::name)
                    .filter(new NameWords(words(shape)))
                    .findFirst()
                    .ifPresent(name -> drawings.put(shape, name));
        }
        // A first drawing with no such name is the hand at ease.
        if (!drawings.containsValue(part.variants().getFirst().name())) {
            drawings.putIfAbsent(
                    drawings.containsKey(HandShape.OPEN) ? HandShape.FIST : HandShape.OPEN,
                    part.variants().getFirst().name());
        }
    }

    private static String words(HandShape shape) {
        return switch (shape) {
            case OPEN -> "open|palm|flat|wave|spread";
            case FIST -> "fist|closed|grip";
            case POINT -> "point|pointing|index";
            case PEACE -> "peace|victory|two";
            case THUMB -> "thumbs?";

            case PINKY -> "pinky|pinkie";
        };
    }

    @Override
    public Optional<String> next(Optional<Fingers> hand, double seconds) {
        return shown.next(
                hand.flatMap(fingers -> HandShape.byLikenessTo(fingers).stream()
                                .filter(drawings::containsKey)
                                .findFirst())
                        .map(drawings::get),
                seconds,
                hand.isPresent() ? SETTLING_SECONDS : PATIENCE_SECONDS);
    }
}
