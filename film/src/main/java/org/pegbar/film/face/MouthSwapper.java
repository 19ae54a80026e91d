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
    private static final double PARTED = 0.08;
    private static final double OPEN = 0.33;
    private static final double WIDE = 0.7;
    private static final double ROUNDED = 0.34;

    /** Shut lips must be pushed well out to show it. */
    private static final double KISS = 0.7;

    private static final double MOOD = 0.55;

    /** Lips that meet this soon after being apart are in the middle of a word. */
    private static final double CLOSURE_SECONDS = 0.16;

    /** A shape lasts for a frame of film, so that none falls between two. */
    private static final double SHORTEST_SHAPE_SECONDS = 0.038;

    /** A mouth keeps its shape until it is this share short of it, or it would flicker between two. */
    private static final double RELUCTANCE = 0.1;

    /** Lips meet too briefly for a camera, so those that are closing are taken to be this much further on. */
    private static final double CLOSING_LEAD_SECONDS = 0.015;

    private final PuppetPart part;
    private final MouthChart chart;
    private Optional<String> shown = Optional.empty();
    private double shownSeconds = Double.NEGATIVE_INFINITY;
    private double partedSeconds = Double.NEGATIVE_INFINITY;
    private double lastSeconds = Double.NEGATIVE_INFINITY;
    private double lastOpen;
    private double reached;

    MouthSwapper(PuppetPart part) {
        this.part = part;
        chart = FaceNames.chart(
                part.variants().stream().map(PuppetPart.Variant::name).toList());
    }

    @Override
    public Optional<String> next(Face face, double seconds) {
        reach(face.get(FaceMove.MOUTH_OPEN), seconds);
        MouthShape shape = shape(face.get(FaceMove.PUCKER), seconds);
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

    /** Settles which of the three openings the lips have reached, if any. */
    private void reach(double open, double seconds) {
        double closing = open < lastOpen ? (lastOpen - open) / (seconds - lastSeconds) : 0;
        boolean shut = open - closing * CLOSING_LEAD_SECONDS <= least(PARTED) || (reached == 0 && open <= lastOpen);
        reached = shut ? 0 : open > least(WIDE) ? WIDE : open > least(OPEN) ? OPEN : PARTED;
        lastOpen = open;
        lastSeconds = seconds;
        partedSeconds = reached > 0 ? seconds : partedSeconds;
    }

    private double least(double opening) {
        return opening == reached ? opening * (1 - RELUCTANCE) : opening;
    }

    private MouthShape shape(double pucker, double seconds) {
        if (reached == 0) {
            return pucker > KISS
                    ? MouthShape.F
                    : seconds - partedSeconds < CLOSURE_SECONDS ? MouthShape.A : MouthShape.X;
        }
        if (pucker > ROUNDED) {
            return reached > PARTED ? MouthShape.E : MouthShape.F;
        }
        return reached == WIDE ? MouthShape.D : reached == OPEN ? MouthShape.C : MouthShape.B;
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
