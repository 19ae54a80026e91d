package org.pegbar.body.capture;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.pegbar.body.pose.Joint;
import org.pegbar.body.pose.Pose;
import org.pegbar.body.space.Vec;

/**
 * The One Euro filter of Casiez, Roussel and Vogel on every joint: much smoothing while a joint is slow, where jitter
 * shows, and little while it is fast, where lag would. Feet also ignore small wanderings altogether.
 */
final class Jitter {
    private static final double RESTING_HERTZ = 0.9;
    private static final double HERTZ_PER_SPEED = 7;
    private static final double TRUNK_HERTZ_PER_SPEED = 4;
    private static final double SPEED_HERTZ = 2.5;
    private static final double FOOT_PLAY = 0.025;

    private final Vec[] smooth = new Vec[Joint.COUNT];
    private final Vec[] velocities = new Vec[Joint.COUNT];
    private @Nullable Pose lastRaw;
    private Pose shown = Pose.standing();

    Pose filter(Pose raw, double seconds) {
        if (lastRaw == null) {
            Arrays.setAll(smooth, joint -> raw.place(Joint.ALL.get(joint)));
            Arrays.fill(velocities, Vec.ZERO);
            lastRaw = raw;
            shown = raw;
        }
        Pose.Builder filtered = new Pose.Builder();
        for (Joint joint : Joint.ALL) {
            int i = joint.ordinal();
            Vec velocity = raw.place(joint).minus(lastRaw.place(joint)).times(1 / seconds);
            velocities[i] = velocities[i].towards(velocity, share(SPEED_HERTZ, seconds));
            double keenness = isOnTrunk(joint) ? TRUNK_HERTZ_PER_SPEED : HERTZ_PER_SPEED;
            double hertz = RESTING_HERTZ
                    + keenness * velocities[i].length() * (0.1 + 0.9 * raw.confidence(joint) * raw.confidence(joint));
            smooth[i] = smooth[i].towards(raw.place(joint), share(hertz, seconds));
            filtered.put(
                    joint, isFoot(joint) ? planted(shown.place(joint), smooth[i]) : smooth[i], raw.confidence(joint));
        }
        lastRaw = raw;
        shown = filtered.at(raw.seconds());
        return shown;
    }

    /** A foot stays until it is pulled further than its play, and is then towed. */
    private static Vec planted(Vec foot, Vec measured) {
        Vec behind = foot.minus(measured);
        return behind.length() <= FOOT_PLAY ? foot : measured.plus(behind.unit(), FOOT_PLAY);
    }

    private static boolean isOnTrunk(Joint joint) {
        return joint.parent() == Joint.HIPS || joint.parent() == Joint.SPINE || joint.parent() == Joint.CHEST;
    }

    private static boolean isFoot(Joint joint) {
        return joint == Joint.LEFT_ANKLE
                || joint == Joint.RIGHT_ANKLE
                || joint == Joint.LEFT_TOE
                || joint == Joint.RIGHT_TOE;
    }

    private static double share(double hertz, double seconds) {
        return 1 / (1 + 1 / (Math.TAU * hertz * seconds));
    }
}
