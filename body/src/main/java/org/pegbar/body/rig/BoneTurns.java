package org.pegbar.body.rig;

import java.util.EnumMap;
import java.util.Map;
import org.pegbar.body.pose.Joint;
import org.pegbar.body.pose.Limb;
import org.pegbar.body.pose.Pose;
import org.pegbar.body.space.Ramp;
import org.pegbar.body.space.Rotation;
import org.pegbar.body.space.Vec;

/** The turn in the world of the bone at each joint that takes one pose to another. */
final class BoneTurns {
    private final Pose from;
    private final Pose to;
    private final Map<Joint, Rotation> turns = new EnumMap<>(Joint.class);

    private BoneTurns(Pose from, Pose to, boolean keepBearings) {
        this.from = from;
        this.to = to;
        Rotation pelvis = frame(from.hipLine(), to.hipLine(), Joint.SPINE);
        Rotation chest = frame(from.shoulderLine(), to.shoulderLine(), Joint.NECK);
        turns.put(Joint.HIPS, pelvis);
        turns.put(Joint.CHEST, chest);
        aim(Joint.CHEST, pelvis.towards(chest, 0.5));
        aim(Joint.HEAD, keepBearings ? Rotation.NONE.towards(chest, 0.3) : chest);
        for (Limb limb : Limb.ALL) {
            Rotation lower = aim(limb.end(), upper(limb, limb.isArm() ? chest : pelvis));
            aim(limb.tip(), keepBearings && !limb.isArm() ? Rotation.NONE : lower);
        }
    }

    /** For a small change to a player: feet do not swivel with the knees, and the eyes stay on what they looked at. */
    static Map<Joint, Rotation> adjusting(Pose player, Pose result) {
        return new BoneTurns(player, result, true).turns;
    }

    /** For any pose at all: the head and feet go round with the body. */
    static Map<Joint, Rotation> posing(Pose from, Pose to) {
        return new BoneTurns(from, to, false).turns;
    }

    private Rotation frame(Vec oldLine, Vec newLine, Joint above) {
        return Rotation.facing(newLine, to.bone(above))
                .after(Rotation.facing(oldLine, from.bone(above)).inverse());
    }

    /** Points the bone that ends at a joint, by the shortest swing from a first guess. */
    private Rotation aim(Joint joint, Rotation guess) {
        Rotation turn =
                Rotation.between(guess.apply(from.bone(joint)), to.bone(joint)).after(guess);
        turns.put(joint.parent(), turn);
        return turn;
    }

    /** Also rolls the upper bone so that the elbow or knee bends about its own axis, as far as it is bent enough to tell. */
    private Rotation upper(Limb limb, Rotation guess) {
        Rotation aimed = aim(limb.hinge(), guess);
        Vec axis = to.bone(limb.hinge()).unit();
        Vec oldBend = aimed.apply(from.bone(limb.end()).unit()).squareTo(axis);
        Vec newBend = to.bone(limb.end()).unit().squareTo(axis);
        double clarity = Ramp.of(Math.min(oldBend.length(), newBend.length()), 0.08, 0.4);
        Rotation rolled = Rotation.about(axis, clarity * Rotation.angleAbout(axis, oldBend, newBend))
                .after(aimed);
        turns.put(limb.root(), rolled);
        return rolled;
    }
}
