package org.pegbar.body.face;

import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.pegbar.body.acting.Acting;
import org.pegbar.body.acting.Principle;
import org.pegbar.body.pose.Face;
import org.pegbar.body.pose.FaceAndHands;
import org.pegbar.body.pose.FaceMove;
import org.pegbar.body.space.Spring;
import org.pegbar.body.space.Vec;

/**
 * Acts a player's face by the principles of animation, from the past alone, so that it serves live acting too. Expressions are
 * enlarged and held, the eyes lead the head, a blink covers a quick turn, and a lost face eases back to neutral.
 */
public final class FaceActor {
    /** A face that is lost is held this long, since a hand may only be passing it, and then settles with this lag. */
    private static final double PATIENCE_SECONDS = 0.3;

    private static final double SETTLING_SECONDS = 0.2;

    private static final double LONGEST_STEP_SECONDS = 0.5;
    private static final double HOLD_SECONDS = 0.25;
    private static final double LONGEST_BLINK_SECONDS = 0.55;
    private static final double HEAD_LAG_SECONDS = 0.05;
    private static final double QUICK_DEGREES_A_SECOND = 110;

    /** The eyes look as far aside as they can when the head trails by this much. */
    private static final double LEAD_DEGREES = 14;

    /**
     * How one move is acted.
     *
     * @param noise how far the tracker's reading wanders at rest
     * @param gain what exaggeration adds, as a share
     * @param held whether it is an expression, which is held at its height
     */
    private record Manner(double noise, double lagSeconds, double gain, boolean held) {
        static Manner of(FaceMove move) {
            return switch (move) {
                case TURN, NOD, TILT -> new Manner(1, 0.03, 0.45, false);
                case MOUTH_OPEN -> new Manner(0.01, 0, 0.35, false);
                case PUCKER -> new Manner(0.08, 0, 0.3, false);
                case SMILE -> new Manner(0.1, 0.07, 0.4, true);
                case LEFT_BROW, RIGHT_BROW -> new Manner(0.09, 0.03, 0.6, true);
                case LEFT_LID, RIGHT_LID -> new Manner(0.1, 0, 0, false);
                case GAZE_ACROSS, GAZE_UP -> new Manner(0.17, 0.02, 0.4, false);
            };
        }
    }

    private final Map<FaceMove, SteadyAmount> amounts = new EnumMap<>(FaceMove.class);
    private final Eyelids eyelids = new Eyelids();
    private final Spring turning = Spring.smooth(0.05);
    private Face player = Face.NEUTRAL;
    private double lastSeconds = Double.NaN;
    private double lostSeconds;
    private double hiddenSeconds;

    /** The same for a face and hands. There is no face until one has been seen. */
    public FaceAndHands over(FaceAndHands seen, double seconds, Acting acting) {
        boolean begun = seen.face().isPresent() || !Double.isNaN(lastSeconds);
        return begun
                ? new FaceAndHands(Optional.of(next(seen.face(), seconds, acting)), seen.left(), seen.right())
                : seen;
    }

    /** The acted face at a later time than the last. */
    public Face next(Optional<Face> seen, double seconds, Acting acting) {
        double step = Double.isNaN(lastSeconds)
                ? LONGEST_STEP_SECONDS
                : Math.clamp(seconds - lastSeconds, Spring.SHORTEST_STEP_SECONDS, LONGEST_STEP_SECONDS);
        lastSeconds = seconds;
        boolean followed = lostSeconds == 0 && seen.isPresent();
        lostSeconds = seen.isPresent() ? 0 : lostSeconds + step;
        boolean lost = lostSeconds > PATIENCE_SECONDS;
        player = seen.map(face -> believed(face, step)).orElse(lost ? Face.NEUTRAL : player);

        double speed = turning.velocityOf(new Vec(player.get(FaceMove.TURN), player.get(FaceMove.NOD), 0), step)
                .length();
        if (followed && speed > QUICK_DEGREES_A_SECOND && acting.strengthOf(Principle.SECONDARY) > 0) {
            eyelids.blink(seconds);
        }
        Face steady = Face.of(move -> steadied(move, step, lost, acting));
        Face enlarged = Face.of(
                move -> steady.get(move) * (1 + Manner.of(move).gain() * acting.strengthOf(Principle.EXAGGERATION)));
        return eyelids.over(led(enlarged, Math.min(1, acting.strengthOf(Principle.OVERLAP))), player, seconds);
    }

    /** In a blink the tracker can see no iris, and takes the brows to have risen. A frown narrows the eyes too. */
    private Face believed(Face seen, double step) {
        hiddenSeconds = Eyelids.hideTheEyes(seen) ? hiddenSeconds + step : 0;
        Face open = hiddenSeconds > 0 ? player : seen;
        return Face.of(move -> switch (move) {
            case GAZE_ACROSS, GAZE_UP -> open.get(move);
            case LEFT_BROW, RIGHT_BROW ->
                hiddenSeconds > LONGEST_BLINK_SECONDS ? seen.get(move) : Math.min(open.get(move), seen.get(move));
            default -> seen.get(move);
        });
    }

    private double steadied(FaceMove move, double step, boolean lost, Acting acting) {
        Manner manner = Manner.of(move);

        double lag =
                manner.lagSeconds() + (move.isOfHead() ? HEAD_LAG_SECONDS * acting.strengthOf(Principle.OVERLAP) : 0);
        return amounts.computeIfAbsent(move, _ -> new SteadyAmount(manner.noise()))
                .follow(
                        player.get(move),
                        step,
                        lost ? SETTLING_SECONDS : lag,
                        manner.held() && !lost ? HOLD_SECONDS * acting.strengthOf(Principle.HOLDS) : 0);
    }

    /** The eyes go at once to where the head is still turning. */
    private Face led(Face face, double strength) {
        ToDoubleFunction<FaceMove> lead =
                move -> strength * Objects.requireNonNull(amounts.get(move)).trail() / LEAD_DEGREES;
        return face.with(FaceMove.GAZE_ACROSS, face.get(FaceMove.GAZE_ACROSS) + lead.applyAsDouble(FaceMove.TURN))
                .with(FaceMove.GAZE_UP, face.get(FaceMove.GAZE_UP) - lead.applyAsDouble(FaceMove.NOD));
    }
}
