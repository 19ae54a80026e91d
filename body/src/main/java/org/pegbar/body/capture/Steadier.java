package org.pegbar.body.capture;

import org.jspecify.annotations.Nullable;
import org.pegbar.body.pose.Capture;
import org.pegbar.body.pose.Joint;
import org.pegbar.body.pose.Pose;
import org.pegbar.body.space.Spring;
import org.pegbar.body.space.Vec;

/**
 * Makes a whole pose of every raw one, with no pop when joints or the performer go and come back. A clean capture is
 * otherwise untouched. A tracked one is also smoothed, given bones of steady lengths, and moved so that the performer
 * starts at the origin on a floor at height 0.
 */
public final class Steadier {
    private static final double LONGEST_STEP_SECONDS = 0.1;

    private final Capture capture;
    private final LostJoints lostJoints;
    private final Jitter jitter = new Jitter();
    private final SteadyBones bones = new SteadyBones();
    private @Nullable Vec origin;
    private @Nullable Pose last;

    public Steadier(Capture capture) {
        this.capture = capture;
        this.lostJoints = new LostJoints(capture);
    }

    /** The next pose, with a place for every joint and the confidences that it came with. */
    public Pose next(Pose raw) {
        double step = Math.clamp(
                last == null ? 0 : raw.seconds() - last.seconds(), Spring.SHORTEST_STEP_SECONDS, LONGEST_STEP_SECONDS);
        Pose steady;
        if (!LostJoints.hasTrunk(raw)) {
            steady = last == null ? Pose.standing() : last;
            lostJoints.loseAll(steady);
        } else if (capture == Capture.CLEAN) {
            steady = lostJoints.fill(raw, step);
        } else {
            Vec start = origin == null ? origin(raw) : origin;
            origin = start;
            Pose whole = lostJoints.fill(raw.moved(place -> place.minus(start)), step);
            steady = bones.fit(jitter.filter(whole, step), step);
        }
        last = new Pose(raw.seconds(), steady.places(), raw.confidences());
        return last;
    }

    private static Vec origin(Pose raw) {
        Pose whole = new LostJoints(Capture.TRACKED).fill(raw, LONGEST_STEP_SECONDS);
        double ankles = whole.feetHeight();
        return whole.place(Joint.HIPS)
                .level()
                .plus(Vec.UP, ankles - Pose.standing().place(Joint.LEFT_ANKLE).y());
    }
}
