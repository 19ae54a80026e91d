package org.pegbar.film.face;

import java.util.Optional;
import org.pegbar.body.pose.Face;
import org.pegbar.body.pose.FaceMove;
import org.pegbar.film.dialogue.FaceNames;
import org.pegbar.film.dialogue.MouthChart;
import org.pegbar.puppet.PuppetPart;
import org.pegbar.puppet.feature.FaceLookName;
import org.pegbar.speech.mouth.MouthShape;

/** Reads a mouth's shape from the picture alone, among the drawings that lip-sync would use, and those for a mood. */
final class MouthSwapper implements PartSwapper<Face> {
    private static final double PARTED = 0.085;
    private static final double OPEN = 0.27;
    private static final double WIDE = 0.6;
    private static final double ROUNDED = 0.42;
    private static final double MOOD = 0.55;

    /** Lips that meet this soon after being apart are in the middle of a word. */
    private static final double CLOSURE_SECONDS = 0.16;

    private static final double SHORTEST_SHAPE_SECONDS = 0.06;

    private final PuppetPart part;
    private final MouthChart chart;
    private Optional<String> shown = Optional.empty();
    private double shownSeconds = Double.NEGATIVE_INFINITY;
    private double partedSeconds = Double.NEGATIVE_INFINITY;

    MouthSwapper(PuppetPart part) {
        this.part = part;
        chart = FaceNames.chart(
                part.variants().stream().map(PuppetPart.Variant::name).toList());
    }

    @Override
    public Optional<String> next(Face face, double seconds) {
        partedSeconds = face.get(FaceMove.MOUTH_OPEN) > PARTED ? seconds : partedSeconds;
        MouthShape shape = shape(face, seconds);
        Optional<String> wanted = mood(face, shape)
                .or(() -> Optional.of(shape)
                        .filter(_ -> shape != MouthShape.X && !chart.drawings().isEmpty())
                        .map(chart::drawing));
        if (!wanted.equals(shown) && (shape == MouthShape.A || seconds - shownSeconds >= SHORTEST_SHAPE_SECONDS)) {
            shown = wanted;
            shownSeconds = seconds;
        }
        return shown;
    }

    private MouthShape shape(Face face, double seconds) {
        double open = face.get(FaceMove.MOUTH_OPEN);
        double pucker = face.get(FaceMove.PUCKER);
        if (open <= PARTED) {
            return pucker > 1.7 * ROUNDED
                    ? MouthShape.F
                    : seconds - partedSeconds < CLOSURE_SECONDS ? MouthShape.A : MouthShape.X;
        }
        if (pucker > ROUNDED) {
            return open > OPEN ? MouthShape.E : MouthShape.F;
        }
        return open > WIDE ? MouthShape.D : open > OPEN ? MouthShape.C : MouthShape.B;
    }

    private Optional<String> mood(Face face, MouthShape shape) {
        double smile = face.get(FaceMove.SMILE);
        if (smile > MOOD) {
            return shape == MouthShape.D
                    ? PartSwapper.drawing(part, FaceLookName.LAUGH)
                    : shape == MouthShape.X ? PartSwapper.drawing(part, FaceLookName.HAPPY) : Optional.empty();
        }
        return smile < -MOOD && shape == MouthShape.X ? PartSwapper.drawing(part, FaceLookName.SAD) : Optional.empty();
    }
}
