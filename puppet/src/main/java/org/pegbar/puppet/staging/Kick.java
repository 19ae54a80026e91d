package org.pegbar.puppet.staging;

import org.pegbar.body.acting.Principle;
import org.pegbar.body.pose.Joint;
import org.pegbar.body.space.Ramp;
import org.pegbar.body.space.Spring;
import org.pegbar.body.space.Vec;
import org.pegbar.cel.Point;

/** Balances a kick: the trunk leans away from it, idle arms go out, and the raised knee does not bend backwards. */
final class Kick {
    private static final double LEAN = 11;
    private static final double ARMS_OUT = 38;

    /** How much further the arm over the kicking leg goes, so that neither it nor its prop hides the foot. */
    private static final double OVER_THE_KICK = 45;

    private static final double ELBOW = 15;

    private final Spring kick = Spring.smooth(0.06);

    void balance(Blocking body, Cue cue) {
        Vec apart = cue.acted().between(Joint.RIGHT_ANKLE, Joint.LEFT_ANKLE);
        double out =
                Ramp.of(Math.abs(apart.y()), 0.15, 0.5) * Math.clamp(Math.signum(apart.y()) * apart.x() / 0.5, -1, 1);
        double share = kick.follow(out, cue.characterSeconds())
                * cue.standing()
                * cue.acted().upright()
                * Math.min(1.4, cue.strength(Principle.STAGING));
        body.lean(-cue.side() * LEAN * share);
        body.legs().forEach(leg -> straighten(body, cue, leg));
        for (Blocking.Chain arm : body.arms()) {
            double over = Math.max(0, arm.outwards() * cue.side() * share);
            double idle = Ramp.of(body.hanging(arm.lower()), 0.3, 0.8);
            body.turn(arm.upper(), -arm.outwards() * (ARMS_OUT * Math.abs(share) + OVER_THE_KICK * over) * idle);
            // An elbow that kept the bend that it hung with would point at the sky.
            double fold = Math.IEEEremainder(
                    body.along(arm.lower()).degrees() - body.along(arm.upper()).degrees(), 360);
            body.turn(
                    arm.lower(),
                    -arm.outwards()
                            * Math.max(0, arm.outwards() * fold + ELBOW)
                            * idle
                            * Math.min(1, 1.5 * Math.abs(share)));
        }
    }

    /** A knee that points at the viewer may come out on either side of its leg. */
    private static void straighten(Blocking body, Cue cue, Blocking.Chain leg) {
        Point span = body.span(leg);
        double bulge = body.along(leg.upper()).cross(span);
        double share = cue.clarity()
                * cue.acted().upright()
                * (1 - Crouch.under(span))
                * Ramp.of(Math.signum(span.x()) * cue.acted().ahead(), 0.1, 0.35);
        if (bulge * span.x() < 0) {
            body.swing(leg.upper(), span.degrees(), share);
            body.swing(leg.lower(), span.degrees(), share);
        }
    }
}
