package org.pegbar.puppet.feature;

import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.pegbar.body.pose.Face;
import org.pegbar.body.pose.FaceMove;
import org.pegbar.body.pose.Side;

/** The dials that a player's face turns, by their names. One that goes both ways is at its middle in the neutral face. */
public final class FaceDial {
    private static final double WHOLE_DEGREES = 45;

    private record Named(Predicate<String> words, ToDoubleFunction<Face> setting) {
        Named(String words, ToDoubleFunction<Face> setting) {
            this(new NameWords(words), setting);
        }
    }

    /** The first that fits is meant. */
    private static final List<Named> DIALS = List.of(
            new Named("smile", face -> face.get(FaceMove.SMILE)),
            new Named("sad", face -> -face.get(FaceMove.SMILE)),
            new Named("pucker", face -> face.get(FaceMove.PUCKER)),
            new Named("jaw|mouth", face -> face.get(FaceMove.MOUTH_OPEN)),
            new Named("frown|angry", face -> -face.brows()),
            new Named("(eye)?brows?", Face::brows),
            new Named("blink|wink|(eye)?lids?", Face::lids),
            new Named("(gaze|look).?up", face -> (1 + face.get(FaceMove.GAZE_UP)) / 2),
            new Named("gaze|look", face -> (1 + face.get(FaceMove.GAZE_ACROSS)) / 2),
            new Named("turn", face -> (1 + face.get(FaceMove.TURN) / WHOLE_DEGREES) / 2),
            new Named("nod", face -> (1 + face.get(FaceMove.NOD) / WHOLE_DEGREES) / 2),
            new Named("tilt", face -> (1 + face.get(FaceMove.TILT) / WHOLE_DEGREES) / 2));

    private FaceDial() {}

    /** Where a face puts a dial, which is 0 if its name says nothing of a face. */
    public static double setting(String name, Face face) {
        Face sided = NameWords.LEFT.test(name)
                ? face.bothAs(Side.LEFT)
                : NameWords.RIGHT.test(name) ? face.bothAs(Side.RIGHT) : face;
        return DIALS.stream()
                .filter(dial -> dial.words().test(name))
                .mapToDouble(dial -> dial.setting().applyAsDouble(sided))
                .findFirst()
                .orElse(0);
    }
}
