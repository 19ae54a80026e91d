package org.pegbar.puppet.staging;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.pegbar.body.acting.Principle;
import org.pegbar.body.pose.Joint;
import org.pegbar.body.pose.Pose;
import org.pegbar.body.pose.Side;
import org.pegbar.body.space.Ramp;
import org.pegbar.body.space.Rotation;
import org.pegbar.body.space.Spring;
import org.pegbar.body.space.Vec;
import org.pegbar.cel.Point;

/**
 * Shows a swing of the arm on a drawing that cannot twist. The coil before it becomes a lean, a crouch and an arm drawn
 * back; a prop drags behind the hand and whips past it; and the body is thrown after the blow.
 */
final class Swing {
    private static final double COIL_LEAN = 8;
    private static final double COIL_CROUCH = 0.025;
    private static final double COIL_ARM = 10;
    private static final double WIND_LEAN = 13;
    private static final double WIND_CROUCH = 0.05;
    private static final double WIND_ARM = 26;
    private static final double LUNGE_LEAN = 15;
    private static final double LUNGE_CROUCH = 0.055;
    private static final double WIDEST_DRAG = 60;

    /** What is remembered of one of the player's arms. Angles are clockwise on the screen. */
    private static final class Arm {
        final Spring coil = Spring.smooth(0.1);
        final Spring wind = Spring.smooth(0.06);
        final Spring hand = Spring.smooth(0.02);
        final Spring lunge = Spring.bouncy(0.6, 0.6);
        final Spring prop = Spring.bouncy(0.4, 0.38);
        double degrees;
    }

    private final Map<Side, Arm> arms = Map.of(Side.LEFT, new Arm(), Side.RIGHT, new Arm());

    /** Poses the upper body, and gives what it wants of the legs. */
    Crouch.Wanted apply(Blocking body, Cue cue) {
        double lean = 0;
        double crouch = 0;
        for (Side side : Side.BOTH) {
            Arm arm = Objects.requireNonNull(arms.get(side));
            double heaviness = cue.acting().heaviness(side);
            double anticipation =
                    cue.strength(Principle.ANTICIPATION) * cue.acted().upright() * Math.min(1, 0.6 + heaviness);
            double coil = anticipation * arm.coil.follow(coil(side, cue), cue.characterSeconds());
            Vec wind = arm.wind.follow(wind(side, cue), cue.seconds()).times(anticipation);
            double lunge = cue.strength(Principle.OVERLAP)
                    * cue.acted().upright()
                    * Math.min(1, 0.15 + 1.7 * heaviness)
                    * arm.lunge.follow(lunge(arm, side, cue), cue.characterSeconds());
            lean += COIL_LEAN * coil + WIND_LEAN * wind.x() + LUNGE_LEAN * lunge;
            crouch += COIL_CROUCH * Math.abs(coil) + WIND_CROUCH * Math.abs(wind.x()) + LUNGE_CROUCH * Math.abs(lunge);
            double drawnBack = cue.side() * (COIL_ARM * coil + WIND_ARM * wind.y());
            List<Blocking.Chain> chains = body.arms().stream()
                    .filter(chain -> chain.limb() == side.arm())
                    .toList();
            for (Blocking.Chain chain : chains) {
                body.turn(chain.lower(), 0.5 * drawnBack);
                body.turn(chain.last(), (0.2 + 2 * heaviness) * drawnBack);
            }
            if (!chains.isEmpty()) {
                drag(arm, body, chains.getFirst(), cue, heaviness);
            }
        }
        body.lean(cue.side() * Ramp.limit(lean, 32));
        return new Crouch.Wanted(Ramp.limit(crouch, 0.12), 0, 0);
    }

    /** From -1 to 1, towards the side of the screen where a raised hand is held with its shoulder turned back. */
    private static double coil(Side side, Cue cue) {
        Pose pose = cue.acted().pose();
        double twist = side.sign() * Math.toDegrees(Rotation.angleAbout(Vec.UP, pose.hipLine(), pose.shoulderLine()));
        Vec hand = cue.acted().between(Joint.NECK, side.arm().end());
        return Ramp.of(hand.y(), -0.3, 0.05) * Ramp.of(twist, 2, 20) * Math.clamp(hand.x() / 0.25, -1, 1);
    }

    /** Against the move that a waiting hand is about to make, unless it only swings at the side: x against its travel, and y against its turn. */
    private static Vec wind(Side side, Cue cue) {
        Vec now = cue.player().pose().limb(side.arm()).span();
        Vec soon = cue.coming().pose().limb(side.arm()).span();
        Vec travel = soon.minus(now);
        double large = Ramp.of(travel.length(), 0.12, 0.4) * Ramp.of(Math.max(now.y(), soon.y() - 0.15), -0.45, -0.2);
        return new Vec(
                        -Ramp.limit(travel.x() / 0.25, 1),
                        Ramp.limit(now.cross(soon).z() / 0.05, 1),
                        0)
                .times(large);
    }

    /** From -1 to 1, the way that a raised hand flies across the screen. */
    private static double lunge(Arm arm, Side side, Cue cue) {
        Vec span = cue.acted().pose().limb(side.arm()).span();
        Vec velocity = arm.hand.velocityOf(span, cue.seconds());
        return Ramp.limit(velocity.x() / 2, 1.6) * Ramp.of(velocity.length(), 1.2, 3) * Ramp.of(span.y(), -0.5, -0.25);
    }

    /** The far end of a load is a weight on a spring, which the hand has to drag round. */
    private static void drag(Arm arm, Blocking body, Blocking.Chain chain, Cue cue, double heaviness) {
        Point along = body.along(chain.last());
        arm.degrees += Math.IEEEremainder(new Point(cue.side() * along.x(), along.y()).degrees() - arm.degrees, 360);
        double behind = arm.prop.follow(arm.degrees, cue.characterSeconds()) - arm.degrees;
        double share = Math.min(1, 1.8 * heaviness * cue.strength(Principle.WEIGHT))
                * (chain.last() > chain.lower() ? 1 : 0.4);
        body.turn(chain.last(), cue.side() * share * Ramp.limit(behind, WIDEST_DRAG));
    }
}
