package org.pegbar.body.capture;

import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pegbar.body.pose.Capture;
import org.pegbar.body.pose.Joint;
import org.pegbar.body.pose.Pose;
import org.pegbar.body.space.Ramp;
import org.pegbar.body.space.Rotation;
import org.pegbar.body.space.Vec;

/**
 * Gives a place to the joints that a source lacks or has lost. The middle of the body is worked out from the hips and
 * shoulders. A lost limb keeps its shape for a moment and then relaxes, and one that comes back glides to its place.
 */
final class LostJoints {
    private static final double LEAST_CONFIDENCE = 0.15;
    private static final double HOLD_SECONDS = 0.4;
    private static final double RELAX_SECONDS = 1.4;
    private static final double RETURN_SECONDS = 0.2;
    private static final double RETURN_SECONDS_PER_METRE = 0.7;
    private static final double FARTHEST_RETURN = 1.5;

    /** How far the shoulders of somebody seated may sway before their unseen hips go along. */
    private static final double SWAY = 0.15;

    /** A tracked joint that leaps this far, and further in a longer step or if the tracker is sure, is taken for a mistake. */
    private static final double LEAP_METRES = 0.16;

    private static final Pose REST = Pose.standing();

    private final Capture capture;
    private final Memory[] joints = new Memory[Joint.COUNT];
    private @Nullable Pose last;
    private Rotation heading = Rotation.NONE;

    private static final class Memory {
        boolean seen = true;
        Vec lastSeen = Vec.ZERO;

        /** Whether the whole performer has been out of view since the joint was last placed. */
        boolean interrupted;
        /** How far the joint was from its new place when it was last lost or found, and how long ago that was. */
        Vec gap = Vec.ZERO;

        double seconds;

        /** The share of the gap that has not closed yet. */
        double gapLeft() {
            return seen
                    ? Ramp.of(
                            seconds,
                            RETURN_SECONDS + RETURN_SECONDS_PER_METRE * Math.min(FARTHEST_RETURN, gap.length()),
                            0)
                    : Ramp.of(seconds, RELAX_SECONDS, HOLD_SECONDS);
        }
    }

    LostJoints(Capture capture) {
        this.capture = capture;
        Arrays.setAll(joints, _ -> new Memory());
    }

    /** Whether enough of a body is seen to hang the rest on. */
    static boolean hasTrunk(Pose raw) {
        return seen(raw, Joint.HIPS)
                || middle(raw, Joint.LEFT_HIP).isPresent()
                || middle(raw, Joint.LEFT_SHOULDER).isPresent();
    }

    /** Notes that nobody is in view and that this pose is being shown. */
    void loseAll(Pose shown) {
        last = shown;
        for (Memory memory : joints) {
            memory.seen = false;
            memory.interrupted = true;
        }
    }

    Pose fill(Pose raw, double seconds) {
        Pose known = withMiddle(raw);
        if (seen(raw, Joint.LEFT_SHOULDER) && seen(raw, Joint.RIGHT_SHOULDER)) {
            heading = Rotation.heading(raw.shoulderLine());
        }
        Pose.Builder whole = new Pose.Builder();
        for (Joint joint : Joint.ALL) {
            Memory memory = joints[joint.ordinal()];
            Vec measured = known.place(joint);
            boolean seen = seen(known, joint) && !leapt(known, joint, seconds);
            Vec place = seen ? measured : resting(joint, whole);
            if (last != null && (seen != memory.seen || memory.interrupted)) {
                Vec carried = joint == Joint.HIPS
                        ? last.place(joint)
                        : whole.place(joint.parent()).plus(last.bone(joint));
                memory.gap = carried.minus(place);
                memory.seconds = 0;
            }
            memory.seen = seen;
            memory.interrupted = false;
            memory.lastSeen = measured;
            memory.seconds += seconds;
            whole.put(joint, place.plus(memory.gap, memory.gapLeft()), seen ? known.confidence(joint) : 0);
        }
        last = whole.at(raw.seconds());
        return last;
    }

    private boolean leapt(Pose known, Joint joint, double seconds) {
        Memory memory = joints[joint.ordinal()];
        double farthest = (LEAP_METRES + fastestSpeed(joint) * seconds) * (0.4 + 0.6 * known.confidence(joint));
        return capture == Capture.TRACKED
                && last != null
                && memory.seen
                && known.place(joint).distance(memory.lastSeen) > farthest;
    }

    private static double fastestSpeed(Joint joint) {
        return switch (joint) {
            case HIPS, SPINE, CHEST, NECK, HEAD, LEFT_SHOULDER, RIGHT_SHOULDER, LEFT_HIP, RIGHT_HIP -> 3;
            case LEFT_ELBOW, RIGHT_ELBOW, LEFT_KNEE, RIGHT_KNEE -> 5;
            default -> 8;
        };
    }

    /** Where a joint would be at ease. */
    private Vec resting(Joint joint, Pose.Builder whole) {
        Vec parent = whole.place(joint.parent());
        return switch (joint) {
            case HIPS -> Objects.requireNonNullElse(last, REST).place(joint);
            case HEAD, LEFT_HAND, RIGHT_HAND ->
                parent.plus(
                        parent.minus(whole.place(joint.parent().parent())).unit(),
                        REST.bone(joint).length());
            default -> parent.plus(heading.apply(REST.bone(joint)));
        };
    }

    private Pose withMiddle(Pose raw) {
        if (seen(raw, Joint.HIPS) && seen(raw, Joint.SPINE) && seen(raw, Joint.CHEST) && seen(raw, Joint.NECK)) {
            return raw;
        }
        Optional<Vec> shoulders = middle(raw, Joint.LEFT_SHOULDER);
        Vec hips = seen(raw, Joint.HIPS)
                ? raw.place(Joint.HIPS)
                : middle(raw, Joint.LEFT_HIP)
                        .map(between -> between.plus(
                                shoulders.map(top -> top.minus(between).unit()).orElse(Vec.UP), 0.05))
                        .orElseGet(() -> seatedUnder(shoulders.orElseThrow()));
        Pose.Builder known = new Pose.Builder();
        Joint.ALL.forEach(joint -> known.put(joint, raw.place(joint), raw.confidence(joint)));
        putUnseen(known, raw, Joint.HIPS, hips);
        if (seen(raw, Joint.NECK) || shoulders.isPresent()) {
            putUnseen(known, raw, Joint.NECK, hips.towards(shoulders.orElse(hips), 1.09));
            putUnseen(
                    known,
                    raw,
                    Joint.CHEST,
                    (seen(raw, Joint.SPINE) ? raw.place(Joint.SPINE) : hips).towards(known.place(Joint.NECK), 0.6));
            putUnseen(known, raw, Joint.SPINE, hips.towards(known.place(Joint.CHEST), 0.42));
        }
        return known.at(raw.seconds());
    }

    private Vec seatedUnder(Vec shoulders) {
        Vec under = shoulders.plus(
                Vec.UP,
                REST.place(Joint.HIPS).y() - REST.place(Joint.LEFT_SHOULDER).y());
        Vec astray = last == null ? Vec.ZERO : last.place(Joint.HIPS).minus(under);
        return under.plus(astray.unit(), Math.min(SWAY, astray.length()));
    }

    private static void putUnseen(Pose.Builder known, Pose raw, Joint joint, Vec place) {
        if (!seen(raw, joint)) {
            known.put(joint, place, 1);
        }
    }

    private static Optional<Vec> middle(Pose raw, Joint left) {
        return seen(raw, left) && seen(raw, left.mirrored()) ? Optional.of(raw.middle(left)) : Optional.empty();
    }

    private static boolean seen(Pose pose, Joint joint) {
        return pose.confidence(joint) >= LEAST_CONFIDENCE;
    }
}
