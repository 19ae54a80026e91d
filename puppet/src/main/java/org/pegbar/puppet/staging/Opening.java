package org.pegbar.puppet.staging;

import java.util.Map;
import org.pegbar.body.pose.Joint;
import org.pegbar.body.pose.Limb;
import org.pegbar.body.pose.Pose;
import org.pegbar.body.pose.Side;
import org.pegbar.body.space.Ramp;
import org.pegbar.body.space.Rotation;
import org.pegbar.body.space.Spring;
import org.pegbar.body.space.Vec;

/**
 * Opens one of the player's arms out into the picture's plane while it is raised. An arm that points at the viewer, or away,
 * would be a stump on a flat drawing, so it is swung round to its own side. A forearm that stands up keeps its swing from side
 * to side, which is a wave, and is given room for that beside the head.
 */
final class Opening {
    /** How far to the side a bone goes for each step that it had in depth, and the share of that depth which it keeps. */
    private static final double OUTWARDS = 1.1;

    private static final double DEPTH_KEPT = 0.45;

    /** In a wave, the least that the upper arm is out from hanging, and the middle of the forearm's swing from upright. */
    private static final double WAVING_ELBOW = Math.toRadians(75);

    private static final double WAVING_FOREARM = Math.toRadians(18);

    private final Side side;
    private final Limb arm;
    private final Spring opening = Spring.smooth(0.05);
    private final Spring waving = Spring.smooth(0.14);
    private final Spring middle = Spring.smooth(0.3);

    Opening(Side side) {
        this.side = side;
        arm = side.arm();
    }

    Pose open(Pose pose, Cue cue) {
        // Hands that clap, or hold one thing, must stay together.
        double free = cue.clarity()
                * Ramp.of(pose.hipLine().unit().x(), 0.5, 0.85)
                * Ramp.of(pose.place(Joint.LEFT_WRIST).distance(pose.place(Joint.RIGHT_WRIST)), 0.2, 0.4)
                * Ramp.of(pose.limb(arm).span().y(), -0.3, -0.08)
                * (1 - Clearance.touching(arm, cue.player().pose()));
        Vec upperArm = pose.bone(arm.hinge());
        Vec forearm = pose.bone(arm.end()).unit();
        // Two forearms that stand up are a guard.
        double alone = Ramp.of(pose.bone(arm.end().mirrored()).unit().y(), 0, -0.5);
        double share = opening.follow(free, cue.seconds());
        double wave = waving.follow(free * alone * Ramp.of(forearm.y(), 0, 0.45), cue.seconds());
        double tilt = middle.follow(Math.atan2(side.sign() * forearm.x(), Math.max(0.3, forearm.y())), cue.seconds());
        if (share + wave == 0) {
            return pose;
        }
        Rotation round = swing(upperArm, share);
        Rotation upper = lift(round.apply(upperArm), wave).after(round);
        Rotation lower = Rotation.about(Vec.Z, -side.sign() * wave * Math.max(0, WAVING_FOREARM - tilt))
                .after(swing(forearm, share * Ramp.of(forearm.y(), 0.6, 0.25)));
        Map<Joint, Rotation> turns = Map.of(arm.hinge(), upper, arm.end(), lower, arm.tip(), lower);
        Pose.Builder opened = new Pose.Builder();
        for (Joint joint : Joint.ALL) {
            Rotation turn = turns.get(joint);
            Vec place = turn == null
                    ? pose.place(joint)
                    : opened.place(joint.parent()).plus(turn.apply(pose.bone(joint)));
            opened.put(joint, place, pose.confidence(joint));
        }
        return opened.at(pose.seconds());
    }

    /** A bone that goes across the body is on its way to the other side, and is let go. */
    private Rotation swing(Vec bone, double share) {
        double out = share * Ramp.of(side.sign() * bone.unit().x(), -0.75, -0.2);
        return Rotation.between(
                bone.level(),
                new Vec(
                        bone.x() + out * side.sign() * OUTWARDS * Math.abs(bone.z()),
                        0,
                        bone.z() * (1 - out * (1 - DEPTH_KEPT))));
    }

    private Rotation lift(Vec upperArm, double share) {
        double out = Math.atan2(side.sign() * upperArm.x(), -upperArm.y());
        double missing = Math.max(0, WAVING_ELBOW - out) * Ramp.of(out, -0.6, -0.1);
        return Rotation.about(Vec.Z, side.sign() * share * missing);
    }
}
