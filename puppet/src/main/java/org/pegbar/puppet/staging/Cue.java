package org.pegbar.puppet.staging;

import org.pegbar.body.acting.Acting;
import org.pegbar.body.acting.Principle;
import org.pegbar.body.pose.Limb;
import org.pegbar.body.pose.Pose;
import org.pegbar.body.space.Ramp;
import org.pegbar.body.space.Spring;

/**
 * What staging is told on one frame.
 *
 * @param acted the pose with the principles applied
 * @param player the performer's own
 * @param coming the performer's a moment later, or the same where that is not known
 * @param seconds since the frame before
 * @param presence from 0 to 1 as someone comes into view
 * @param standing the same for their legs
 */
public record Cue(
        ScreenPose acted,
        ScreenPose player,
        ScreenPose coming,
        Acting acting,
        double seconds,
        double presence,
        double standing) {
    public Cue {
        seconds = Math.max(seconds, Spring.SHORTEST_STEP_SECONDS);
    }

    Cue withActed(Pose pose) {
        return new Cue(new ScreenPose(pose, side()), player, coming, acting, seconds, presence, standing);
    }

    /** How strongly a principle shows. A flat drawing breaks up sooner than a body does, so it levels off. */
    double strength(Principle principle) {
        return presence * Math.min(1.8, acting.strengthOf(principle));
    }

    /** How much of what keeps the picture clear is done: all of it, in any style, unless staging is turned well down. */
    double clarity() {
        return presence * Math.min(1, 2.5 * acting.strengthOf(Principle.STAGING));
    }

    /** From 0 to 1, how far the legs may be staged as those of someone who stands on both feet. */
    double planted() {
        double lifted = Math.max(player.footHeight(Limb.LEFT_LEG), player.footHeight(Limb.RIGHT_LEG));
        return clarity() * standing * acted.upright() * Ramp.of(lifted, 0.14, 0.06);
    }

    /** The time since the frame before on the character's clock, which runs slower in a heavy style. */
    double characterSeconds() {
        return seconds / acting.style().slowness();
    }

    /** -1 if the drawing is mirrored. Springs work on the screen's sides, so that a turn does not jerk them. */
    int side() {
        return acted.side();
    }
}
