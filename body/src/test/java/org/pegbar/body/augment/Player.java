package org.pegbar.body.augment;

import java.util.List;
import java.util.Map;
import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.pegbar.body.acting.Acting;
import org.pegbar.body.acting.Principle;
import org.pegbar.body.pose.Capture;
import org.pegbar.body.pose.Joint;
import org.pegbar.body.pose.Limb;
import org.pegbar.body.pose.Pose;
import org.pegbar.body.pose.Side;
import org.pegbar.body.pose.Take;
import org.pegbar.body.space.Hinge;
import org.pegbar.body.space.Vec;

/** A performer for tests, who goes smoothly from one pose to another. */
final class Player {
    static final double START = 1;
    static final Pose STAND = Pose.standing();
    static final Pose READY = hand(STAND, Side.RIGHT, new Vec(-0.28, 0.3, 0.15));
    static final Pose ACROSS = hand(STAND, Side.RIGHT, new Vec(0.38, -0.03, 0.32));
    static final Pose GUARD = hand(STAND, Side.RIGHT, new Vec(0.02, -0.03, 0.2));
    static final Pose PUNCH = hand(STAND, Side.RIGHT, new Vec(0.02, 0, 0.52));

    private Player() {}

    /** With one wrist this far from its shoulder. */
    static Pose hand(Pose pose, Side side, Vec span) {
        Limb arm = side.arm();
        Hinge bent = pose.limb(arm).reaching(span, new Vec(side.sign(), -1, -1).unit());
        Vec elbow = pose.place(arm.root()).plus(bent.upper());
        Vec wrist = elbow.plus(bent.lower());
        Map<Joint, Vec> moved = Map.of(
                arm.hinge(),
                elbow,
                arm.end(),
                wrist,
                arm.tip(),
                wrist.plus(bent.lower().unit(), pose.bone(arm.tip()).length()));
        return Pose.of(0, joint -> moved.getOrDefault(joint, pose.place(joint)));
    }

    /** With all above the feet moved, and the knees bent to suit. */
    static Pose hips(Pose pose, Vec shift) {
        return Pose.of(0, joint -> switch (joint) {
            case LEFT_ANKLE, RIGHT_ANKLE, LEFT_TOE, RIGHT_TOE -> pose.place(joint);
            case LEFT_KNEE, RIGHT_KNEE -> {
                Hinge leg = pose.limb(joint == Joint.LEFT_KNEE ? Limb.LEFT_LEG : Limb.RIGHT_LEG);
                yield pose.place(joint.parent())
                        .plus(shift)
                        .plus(leg.reaching(leg.span().minus(shift), Vec.Z).upper());
            }
            default -> pose.place(joint).plus(shift);
        });
    }

    /** Four seconds at 60 a second, with the move starting at {@link #START}. */
    static List<Pose> move(Pose from, Pose to, double seconds) {
        return record(60, time -> from.towards(to, progress(time, seconds)));
    }

    static double progress(double time, double seconds) {
        double share = Math.clamp((time - START) / seconds, 0, 1);
        return share * share * share * (10 - 15 * share + 6 * share * share);
    }

    static List<Pose> record(int rate, DoubleFunction<Pose> script) {
        return IntStream.range(0, 4 * rate)
                .mapToObj(frame -> script.apply((double) frame / rate).at((double) frame / rate))
                .toList();
    }

    /** A crouch, half a second in the air from {@link #START}, and a landing. */
    static Pose jump(double time) {
        double flown = time - START;
        if (flown >= 0 && flown <= 0.5) {
            return STAND.moved(place -> place.plus(Vec.UP, 4.9 * flown * (0.5 - flown)));
        }
        double away = flown < 0 ? -flown : flown - 0.5;
        return hips(STAND, Vec.UP.times(-2.45 * away * Math.exp(-away / 0.15)));
    }

    static List<Acted> act(List<Pose> poses, Acting acting) {
        return Augmenter.act(Take.of(Capture.CLEAN, poses), acting);
    }

    static Acting only(Principle principle) {
        return Acting.DEFAULT.only(List.of(principle));
    }

    /** How far the character's joint is from the player's. */
    static Vec gained(Acted frame, Joint joint) {
        return frame.result().place(joint).minus(frame.player().place(joint));
    }

    static double degreesLeft(Vec line) {
        return Math.toDegrees(Math.atan2(-line.z(), line.x()));
    }

    /** When a measure first gets halfway from its first value to its last. */
    static double halfway(List<Acted> frames, ToDoubleFunction<Acted> measure) {
        double first = measure.applyAsDouble(frames.getFirst());
        double[] shares = frames.stream()
                .mapToDouble(frame ->
                        (measure.applyAsDouble(frame) - first) / (measure.applyAsDouble(frames.getLast()) - first))
                .toArray();
        int after = IntStream.range(0, shares.length)
                .filter(i -> shares[i] >= 0.5)
                .findFirst()
                .orElseThrow();
        return (after - (shares[after] - 0.5) / (shares[after] - shares[after - 1])) / 60;
    }

    /** The furthest that any joint moves between two frames. */
    static double largestStep(List<Pose> poses) {
        return IntStream.range(1, poses.size())
                .mapToDouble(i -> apart(poses.get(i - 1), poses.get(i)))
                .max()
                .orElseThrow();
    }

    static double apart(Pose first, Pose second) {
        return Joint.ALL.stream()
                .mapToDouble(joint -> first.place(joint).distance(second.place(joint)))
                .max()
                .orElseThrow();
    }

    static List<Pose> results(List<Acted> frames) {
        return frames.stream().map(Acted::result).toList();
    }
}
