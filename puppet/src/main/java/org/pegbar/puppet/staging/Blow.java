package org.pegbar.puppet.staging;

import java.util.Map;
import java.util.Objects;
import org.pegbar.body.acting.Principle;
import org.pegbar.body.pose.Pose;
import org.pegbar.body.pose.Side;
import org.pegbar.body.space.Hinge;
import org.pegbar.body.space.Ramp;
import org.pegbar.body.space.Spring;
import org.pegbar.body.space.Vec;
import org.pegbar.cel.Point;

/**
 * Makes a thrust of the arm read. Any arm that is thrust out or held up is drawn longer. One that shoots out from a fold is a blow: it is
 * levelled, the body steps in behind it, and an idle fist is drawn back to the ribs.
 */
final class Blow {
    private static final double STRETCH = 0.14;

    /** A blow across the body brings its shoulder forward, which a drawing can only show as a still longer arm. */
    private static final double STRETCH_ACROSS = 0.2;

    private static final double LEVELLING = 0.8;
    private static final double LEAN = 11;

    /** The share of the trunk's lean by which the head is raised, so that it does not hang over the arm. */
    private static final double CHIN_UP = 0.35;

    /** How far the idle arm's elbow goes back from hanging, and its forearm forwards. */
    private static final double ELBOW_BACK = 62;

    private static final double FOREARM_AHEAD = 62;

    /** How long an arm that has straightened fast still counts as striking. */
    private static final double MEMORY_SECONDS = 0.9;

    private static final class Arm {
        final Spring reach = Spring.smooth(0.03);
        final Spring thrust = Spring.smooth(0.04);
        final Spring blow = Spring.smooth(0.05);

        /** From 0 to 1, how tightly it was folded and how fast it has straightened, or what is left of those. */
        double folded;

        double shot;
    }

    private final Map<Side, Arm> arms = Map.of(Side.LEFT, new Arm(), Side.RIGHT, new Arm());

    /** Poses the upper body, and gives how hard it strikes: from 1 to the right of the screen to -1 to its left. */
    double apply(Blocking body, Cue cue) {
        double strength = Math.min(1.3, cue.strength(Principle.STAGING));
        double lunge = 0;
        double lean = 0;
        for (Side side : Side.BOTH) {
            Arm arm = Objects.requireNonNull(arms.get(side));
            double out = cue.acted().thrust(side.arm());
            double held = cue.acted().frontality()
                    * Ramp.of(cue.acted().pose().limb(side.arm()).span().y(), 0, 0.2);
            Vec thrust = arm.thrust
                    .follow(new Vec(out, Math.max(Math.abs(out), held), 0), cue.seconds())
                    .times(strength);
            // Acting may carry a fist past the level at which the player's stops.
            double struck = Math.clamp(out + cue.player().thrust(side.arm()), -1, 1) * striking(arm, side, cue);
            double blow = cue.side() * cue.acted().upright() * arm.blow.follow(struck, cue.seconds());
            double ahead = cue.side()
                    * thrust.x()
                    * Ramp.of(cue.side() * thrust.x() * cue.acted().ahead(), 0.1, 0.5);
            for (Blocking.Chain chain : body.arms()) {
                if (chain.limb() == side.arm()) {
                    stretch(
                            body,
                            chain,
                            STRETCH * thrust.y()
                                    + STRETCH_ACROSS * cue.clarity() * Math.max(0, -chain.outwards() * blow));
                    level(body, chain, Math.clamp(ahead + cue.clarity() * blow, -1, 1));
                } else {
                    drawBack(body, chain, Math.min(1, 1.5 * strength) * blow);
                }
            }
            lunge += strength * blow;
            // A load pulls the body after it by itself.
            lean += strength * blow * Math.max(0, 1 - 2 * cue.acting().heaviness(side));
        }
        body.lean(LEAN * Math.clamp(lean, -strength, strength));
        lunge = Math.clamp(lunge, -1, 1);
        body.turn(Blocking.HEAD, -CHIN_UP * Math.abs(lunge) * body.lean());
        return cue.side() * lunge;
    }

    /** From 0 to 1. An arm that is lifted straight, to wave or to point, strikes nothing. Nor does one that goes back, nor two that are spread. */
    private static double striking(Arm arm, Side side, Cue cue) {
        Pose pose = cue.player().pose();
        Hinge limb = pose.limb(side.arm());
        double straightness = limb.span().length() / Math.max(1e-9, limb.length());
        double straightening =
                arm.reach.velocityOf(Vec.X.times(straightness), cue.seconds()).x();
        double left = Math.exp(-cue.seconds() / MEMORY_SECONDS);
        arm.folded = Math.max(arm.folded * left, Ramp.of(straightness, 0.85, 0.7));
        arm.shot = Math.max(arm.shot * left, arm.folded * Ramp.of(straightening, 0.6, 1.2));
        Vec way = limb.span().unit();
        Vec other = pose.limb(side.other().arm()).span().unit();
        double spread = Ramp.of(way.level().unit().dot(other.level()), -0.2, -0.5)
                * Ramp.of(Math.abs(way.y() - other.y()), 0.7, 0.4);
        return Ramp.of(arm.shot, 0.15, 0.55) * Ramp.of(way.dot(ScreenPose.forward(pose)), -0.35, 0) * (1 - spread);
    }

    private static void stretch(Blocking body, Blocking.Chain arm, double share) {
        body.resize(arm.upper(), 1 + share);
        body.resize(arm.lower(), 1 + share);
    }

    /** Lowers a raised arm that points to the right, for a {@code way} of 1, from before the face. */
    private static void level(Blocking body, Blocking.Chain arm, double way) {
        Point reach = body.span(arm);
        double raised = Math.max(0, Math.toDegrees(Math.atan2(-reach.y(), Math.abs(reach.x()))));
        body.turn(arm.upper(), LEVELLING * raised * way);
    }

    private static void drawBack(Blocking body, Blocking.Chain arm, double blow) {
        double idle = Math.abs(blow)
                * Ramp.of(body.hanging(arm.upper()), 0.25, 0.6)
                * Ramp.of(body.hanging(arm.lower()), 0, 0.4);
        body.swing(arm.upper(), 90 + Math.signum(blow) * ELBOW_BACK, idle);
        body.swing(arm.lower(), 90 - Math.signum(blow) * FOREARM_AHEAD, idle);
    }
}
