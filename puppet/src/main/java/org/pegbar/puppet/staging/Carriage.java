package org.pegbar.puppet.staging;

import java.util.EnumMap;
import java.util.Map;
import org.pegbar.body.acting.Acting;
import org.pegbar.body.acting.Principle;
import org.pegbar.body.acting.Style;
import org.pegbar.body.space.Ramp;
import org.pegbar.body.space.Spring;
import org.pegbar.cel.Point;

/** Gives a puppet its style's {@link Bearing}, at rest and on the move, so that the style shows in any one frame. */
final class Carriage {
    private static final double STRONGEST = 1.4;
    private static final double CHANGE_SECONDS = 0.2;

    private final Gait gait = new Gait();

    /** How much of each style there is. A change of style while performing passes smoothly from one to the next. */
    private final Map<Style, Spring> shares = new EnumMap<>(Style.class);

    double walking() {
        return gait.walking();
    }

    double astride() {
        return gait.astride();
    }

    /** Poses the upper body, and gives what it wants of the legs. */
    Crouch.Wanted apply(Blocking body, Cue cue) {
        gait.read(cue);
        Acting acting = cue.acting();
        double strength = Math.min(STRONGEST, acting.strength() * acting.emphasis(Principle.EXAGGERATION));
        Crouch.Wanted legs = Crouch.Wanted.NOTHING;
        for (Style style : Style.values()) {
            double share = shares.computeIfAbsent(style, _ -> Spring.smooth(CHANGE_SECONDS))
                    .follow(style == acting.style() ? strength : 0, cue.seconds());
            if (share > 1e-4) {
                legs = legs.plus(carry(
                        body,
                        cue,
                        Bearing.of(style),
                        share * cue.presence() * cue.acted().upright()));
            }
        }
        swingInLine(body, cue);
        return legs;
    }

    /**
     * Shoulders that are drawn side by side would have the arms spread on one step and folded over the belly on the next. So
     * they swing about the spine, and the far one passes behind the trunk.
     */
    private void swingInLine(Blocking body, Cue cue) {
        double sideOn =
                gait.walking() * cue.clarity() * Ramp.of(Math.abs(cue.acted().ahead()), 0.3, 0.7);
        for (Blocking.Chain arm : body.arms()) {
            double share = sideOn * Ramp.of(body.hanging(arm.upper()), 0.2, 0.6);
            Point shoulder = body.from(arm.upper());
            body.turn(
                    arm.upper(),
                    share
                            * Math.min(1, Math.abs(gait.stride()))
                            * Math.toDegrees(
                                    Math.atan2(shoulder.x() - body.neck().x(), body.length(arm))));
            if (share > 0.5
                    && arm.limb().side().sign() * cue.acted().pose().left().z() < 0) {
                for (int link = arm.upper(); link <= arm.last(); link++) {
                    body.setDepth(link, -1);
                }
            }
        }
    }

    private Crouch.Wanted carry(Blocking body, Cue cue, Bearing bearing, double share) {
        double ahead = cue.acted().ahead();
        double frontality = cue.acted().frontality();
        double walking = gait.walking();
        double footfall = gait.stride() * gait.stride();
        body.lean(share
                * (ahead * (bearing.stoop() + walking * bearing.walkingStoop())
                        + walking * bearing.roll() * gait.sway() * cue.side()));
        body.turn(Blocking.HEAD, -share * Math.clamp(1.5 * ahead, -1, 1) * bearing.chin());
        Drapery.billow(body, share * bearing.billow() * Math.clamp(0.7 + 3 * ahead, -1, 1));
        body.slouch(share * bearing.slouch());
        body.stretch(1 + share * (bearing.stretch() + walking * bearing.bounce() * (1 - 2 * footfall)));
        for (Blocking.Chain arm : body.arms()) {
            double idle = Ramp.of(body.hanging(arm.upper()), 0.2, 0.8);
            double outwards = -arm.outwards()
                    * share
                    * idle
                    * (0.55 + 0.45 * frontality)
                    * (1 - 0.8 * walking * (1 - frontality));
            double swing = share
                    * idle
                    * walking
                    * bearing.armSwing()
                    * gait.stride()
                    * arm.limb().side().sign()
                    * (ahead + 0.4 * frontality * arm.outwards());
            double forearmIdle = Ramp.of(body.hanging(arm.lower()), 0, 0.7);
            body.turn(arm.upper(), outwards * bearing.elbowsOut() + swing);
            body.turn(
                    arm.lower(),
                    outwards * forearmIdle * (bearing.handsOut() - bearing.elbowsOut())
                            + (swing * ahead < 0 ? 0.7 * swing * Math.abs(ahead) : 0));
        }
        return new Crouch.Wanted(
                share * (bearing.crouch() + walking * bearing.bob() * footfall),
                share * bearing.feetApart() * gait.astride() * (1 - walking * (1 - 0.5 * frontality)),
                share * walking * bearing.stride() * gait.stride() * ahead);
    }
}
