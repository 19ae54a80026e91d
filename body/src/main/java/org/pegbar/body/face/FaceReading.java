package org.pegbar.body.face;

import java.util.function.ToDoubleFunction;
import org.pegbar.body.pose.Face;
import org.pegbar.body.pose.Side;
import org.pegbar.body.space.Ramp;

/** One picture of a face beside the same face at rest. Each constant is the change that counts as the whole of a move. */
record FaceReading(FaceMeasures seen, FaceMeasures rest) {
    private static final double WIDE_OPEN = 0.26;
    private static final double SMILE_WIDENING = 0.28;
    private static final double SMILE_LIFT = 0.1;
    private static final double FROWN_DROP = 0.045;
    private static final double PUCKER_NARROWING = 0.15;
    private static final double BROW_RAISE = 0.045;
    private static final double BROW_FROWN = 0.03;
    private static final double ONE_BROW = 2;
    private static final double BLINK_NARROWING = 0.33;
    private static final double BLINK_DROP = 0.068;
    private static final double GLANCE_ACROSS = 0.18;
    private static final double GLANCE_UP = 0.06;

    Face face() {
        // A face that is tiny or turned well away gives its angles, and noise for the rest.
        double trust =
                Ramp.of(seen.sizePx(), 14, 36) * Ramp.of(Math.hypot(seen.turn(), seen.nod() - rest.nod()), 60, 30);
        return Face.of(move -> (move.isOfHead() ? 1 : trust)
                * switch (move) {
                    case TURN -> seen.turn() - rest.turn();
                    case NOD -> seen.nod() - rest.nod();
                    case TILT -> seen.tilt() - rest.tilt();
                    case MOUTH_OPEN -> open();
                    case SMILE -> smile();
                    case PUCKER -> -widening() / PUCKER_NARROWING;
                    case LEFT_BROW -> brow(Side.LEFT);
                    case RIGHT_BROW -> brow(Side.RIGHT);
                    case LEFT_LID -> lid(Side.LEFT);
                    case RIGHT_LID -> lid(Side.RIGHT);
                    case GAZE_ACROSS -> change(FaceMeasures.EyeMeasures::darkAcross) / GLANCE_ACROSS;
                    case GAZE_UP -> change(FaceMeasures.EyeMeasures::darkUp) / GLANCE_UP;
                });
    }

    private double open() {
        return (seen.lipGap() - rest.lipGap()) / WIDE_OPEN;
    }

    private double widening() {
        return seen.mouthWidth() / rest.mouthWidth() - 1;
    }

    /** Speech drops the corners too, with the jaw or in a pucker, and that is no frown. */
    private double smile() {
        double lift = seen.cornerHeight() - rest.cornerHeight();
        double smile = (widening() / SMILE_WIDENING + lift / SMILE_LIFT) / 2;
        return smile > 0
                ? smile
                : Math.min(0, lift) / FROWN_DROP * Ramp.of(open(), 0.1, 0.02) * Ramp.of(widening(), -0.05, -0.01);
    }

    /** When one brow rises the mesh lifts the other most of the way too, so what differs between them is enlarged. */
    private double brow(Side side) {
        double both = change(FaceMeasures.EyeMeasures::browHeight);
        double rise =
                both + ONE_BROW * (seen.eye(side).browHeight() - rest.eye(side).browHeight() - both);
        return rise / (rise > 0 ? BROW_RAISE : BROW_FROWN);
    }

    /** The mesh never quite shuts an eye, and narrows it as much in a smile, so the pixels have an equal say. */
    private double lid(Side side) {
        return ((1 - seen.eye(side).opening() / rest.eye(side).opening()) / BLINK_NARROWING
                        + (rest.eye(side).darkUp() - seen.eye(side).darkUp()) / BLINK_DROP)
                / 2;
    }

    private double change(ToDoubleFunction<FaceMeasures.EyeMeasures> measure) {
        return Side.BOTH.stream()
                        .mapToDouble(
                                side -> measure.applyAsDouble(seen.eye(side)) - measure.applyAsDouble(rest.eye(side)))
                        .sum()
                / 2;
    }
}
