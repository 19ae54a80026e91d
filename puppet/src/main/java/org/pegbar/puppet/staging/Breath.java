package org.pegbar.puppet.staging;

import java.util.List;
import org.pegbar.body.acting.Principle;
import org.pegbar.body.pose.Joint;
import org.pegbar.body.space.Ramp;
import org.pegbar.body.space.Spring;
import org.pegbar.body.space.Vec;

/** Keeps a puppet alive while its player stands still: it breathes, and slowly shifts its weight. */
final class Breath {
    private static final double BREATH_SECONDS = 3.1;

    /** No simple multiple of a breath, so that the idle does not seem to loop. */
    private static final double SWAY_SECONDS = 7.3;

    private static final double CHEST = 0.04;
    private static final double ARMS_OUT = 5;
    private static final double SWAY = 3;
    private static final double HEAD_TILT = 4.5;
    private static final double WAG = 7;

    /** The share of a cycle by which each part trails the one that it hangs on. */
    private static final double TRAIL = 0.1;

    private static final List<Joint> WATCHED =
            List.of(Joint.HEAD, Joint.LEFT_WRIST, Joint.RIGHT_WRIST, Joint.LEFT_ANKLE, Joint.RIGHT_ANKLE);

    private final List<Spring> joints =
            WATCHED.stream().map(_ -> Spring.smooth(0.15)).toList();
    private final Spring rest = Spring.smooth(0.4);
    private double seconds;

    void apply(Blocking body, Cue cue) {
        double fastest = 0;
        for (int index = 0; index < joints.size(); index++) {
            Vec place = cue.player().pose().place(WATCHED.get(index));
            fastest = Math.max(
                    fastest, joints.get(index).velocityOf(place, cue.seconds()).length());
        }
        double share = rest.follow(Ramp.of(fastest, 0.5, 0.2), cue.seconds())
                * Math.sqrt(cue.clarity() * cue.strength(Principle.SECONDARY))
                * Ramp.of(seconds, 0, 0.5);
        double breath = seconds / BREATH_SECONDS;
        double sway = seconds / SWAY_SECONDS;
        seconds += cue.characterSeconds();
        if (share == 0) {
            return;
        }
        body.slouch(-share * CHEST * wave(breath));
        body.lean(cue.side() * share * SWAY * wave(sway));
        body.turn(Blocking.HEAD, cue.side() * share * HEAD_TILT * wave(2 * sway - TRAIL));
        Drapery.wag(body, share * WAG * wave(3 * sway));
        for (Blocking.Chain arm : body.arms()) {
            double out = -arm.outwards() * share * ARMS_OUT * body.hanging(arm.upper());
            body.turn(arm.upper(), out * wave(breath - TRAIL));
            body.turn(arm.lower(), out * wave(breath - 2 * TRAIL));
        }
    }

    private static double wave(double cycles) {
        return Math.sin(Math.TAU * cycles);
    }
}
