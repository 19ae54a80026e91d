package org.pegbar.body.face;

import java.util.function.ToDoubleFunction;
import org.pegbar.body.pose.Face;
import org.pegbar.body.pose.Side;
import org.pegbar.body.space.Ramp;

/**
 * One picture of a face beside the same face at rest. Most constants are the change that counts as the whole of a move.
 *
 * @param lipSpan how far this player's lips part for an open vowel
 * @param speakingWidth how wide their mouth mostly is while it is open
 */
record FaceReading(FaceMeasures seen, FaceMeasures rest, double lipSpan, double speakingWidth) {
    /** How open a mouth is for such a vowel, which leaves room for a shout. */
    private static final double OPEN_VOWEL = 0.55;

    /** The share of that span by which shut lips seem to wander. */
    private static final double LIP_SLACK = 0.12;

    private static final double SMILE_WIDENING = 0.28;
    private static final double SMILE_LIFT = 0.1;
    private static final double FROWN_DROP = 0.03;
    private static final double PUCKER_NARROWING = 0.15;
    private static final double LEAST_SPREAD = -0.01;
    private static final double MOST_SPREAD = 0.09;
    private static final double BROW_RAISE = 0.033;
    private static final double BROW_FROWN = 0.028;

    /** Brows that are still seem to move this far as the mouth does, and further for each degree that the head has turned. */
    private static final double BROW_SLACK = 0.009;

    private static final double BROW_SLACK_A_DEGREE = 0.0008;

    /** Over a shut eye, a brow seems this much higher. */
    private static final double BROW_SLACK_SHUT = 0.02;

    /** The jaw is still rising when the lips have met, and the corners with it. */
    private static final double FROWN_SLACK = 0.02;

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
                    case PUCKER -> pucker();
                    case LEFT_BROW -> brow(Side.LEFT);
                    case RIGHT_BROW -> brow(Side.RIGHT);
                    case LEFT_LID -> lid(Side.LEFT);
                    case RIGHT_LID -> lid(Side.RIGHT);
                    case GAZE_ACROSS -> change(FaceMeasures.EyeMeasures::darkAcross) / GLANCE_ACROSS;
                    case GAZE_UP -> change(FaceMeasures.EyeMeasures::darkUp) / GLANCE_UP;
                });
    }

    private double open() {
        return OPEN_VOWEL * ((seen.lipGap() - rest.lipGap()) / lipSpan - LIP_SLACK) / (1 - LIP_SLACK);
    }

    /** Some players spread their lips to speak, and for them a mouth that opens and stays narrow is rounded. */
    private double pucker() {
        double spread = Math.clamp(speakingWidth / rest.mouthWidth() - 1, LEAST_SPREAD, MOST_SPREAD);
        return (spread * Ramp.of(open(), 0, 0.08) - widening()) / PUCKER_NARROWING;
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
                : Math.min(0, lift + FROWN_SLACK)
                        / FROWN_DROP
                        * Ramp.of(open(), 0.1, 0.02)
                        * Ramp.of(widening(), -0.05, -0.01);
    }

    private double brow(Side side) {
        double rise = seen.eye(side).browHeight() - rest.eye(side).browHeight();
        double slack =
                BROW_SLACK + BROW_SLACK_A_DEGREE * Math.hypot(seen.turn() - rest.turn(), seen.nod() - rest.nod());
        return (rise - Math.clamp(rise, -slack, slack + BROW_SLACK_SHUT * Math.clamp(lid(side), 0, 1)))
                / (rise > 0 ? BROW_RAISE : BROW_FROWN);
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
