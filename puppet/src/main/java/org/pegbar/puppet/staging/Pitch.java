package org.pegbar.puppet.staging;

import org.pegbar.body.pose.Joint;
import org.pegbar.body.pose.Pose;
import org.pegbar.body.space.Ramp;

/** Keeps a trunk that pitches over its feet from lying flat, where a drawing reads as having fallen. */
final class Pitch {
    private static final double FREE_DEGREES = 18;
    private static final double FURTHER_DEGREES = 28;

    /** One who leans back as far seems to be falling over. */
    private static final double FURTHER_BACK_DEGREES = 9;

    private static final double CROUCH_A_DEGREE = 0.0025;

    /** The share of the lean by which the head is raised again, to look at what the hands do. */
    private static final double CHIN_UP = 0.45;

    private Pitch() {}

    /** What the trunk no longer reaches down is wanted of the legs. One who lies down or turns head over heels is followed all the way. */
    static Crouch.Wanted limit(Blocking body, Cue cue) {
        Pose pose = cue.acted().pose();
        double lean = body.lean();
        double beyond = Math.max(0, Math.abs(lean) - FREE_DEGREES);
        double share = cue.clarity()
                * Ramp.of(pose.place(Joint.HIPS).y() - pose.feetHeight(), 0.17, 0.32)
                * Ramp.of(Math.abs(lean), 165, 115);
        double back = Ramp.of(-Math.signum(lean) * cue.acted().ahead(), 0, 0.5)
                * cue.acted().upright();
        double further = FURTHER_DEGREES + back * (FURTHER_BACK_DEGREES - FURTHER_DEGREES);
        double excess = Math.signum(lean) * (beyond - Ramp.limit(beyond, further));
        body.lean(-share * excess);
        body.turn(
                Blocking.HEAD,
                -share
                        * (0.6 * excess
                                + CHIN_UP
                                        * (lean - excess)
                                        * Math.abs(cue.acted().ahead())));
        return new Crouch.Wanted(CROUCH_A_DEGREE * share * (1 - back) * Math.abs(excess), 0, 0);
    }
}
