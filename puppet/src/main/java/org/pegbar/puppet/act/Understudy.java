package org.pegbar.puppet.act;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.pegbar.body.pose.Capture;
import org.pegbar.body.pose.Joint;
import org.pegbar.body.pose.Limb;
import org.pegbar.body.pose.Pose;
import org.pegbar.body.pose.Side;
import org.pegbar.body.pose.Take;
import org.pegbar.body.space.Rotation;
import org.pegbar.body.space.Vec;
import org.pegbar.cel.Point;
import org.pegbar.puppet.Armature;
import org.pegbar.puppet.Puppet;
import org.pegbar.puppet.Stance;
import org.pegbar.puppet.figure.Appendage;
import org.pegbar.puppet.staging.ScreenPose;
import org.pegbar.timing.FrameRate;

/** A player who stands as a puppet does, so that poses keyed by hand can be acted as a take is, or taught as an action. */
public final class Understudy {
    private static final Pose AT_EASE = Pose.standing();
    private static final double HEIGHT_METRES = 1.7;
    private static final double SIDEWAYS_DEGREES = 40;

    /** How far each bone of a limb comes towards the viewer. It gives a straight arm or leg a side to bend to. */
    private static final double[] ARM_DEPTHS = {-0.05, 0.3, 0.3};

    private static final double[] LEG_DEPTHS = {0.1, -0.1};

    private final Armature armature;
    private final Rotation heading;

    public Understudy(Puppet puppet) {
        armature = new Armature(puppet);
        heading = Rotation.about(Vec.UP, Math.toRadians(puppet.facing().sign() * SIDEWAYS_DEGREES));
    }

    /** A take of some stances, one a frame. It is of the drawing as it lies, so turning round is no movement. */
    Take take(List<Stance> stances, FrameRate rate) {
        List<Pose> poses = new ArrayList<>();
        double travel = 0;
        for (int frame = 0; frame < stances.size(); frame++) {
            Stance stance = stances.get(frame);
            travel += Math.signum(stance.width())
                    * (stance.travel() - stances.get(Math.max(0, frame - 1)).travel());
            Vec step = new Vec(travel * HEIGHT_METRES, stance.lift() * HEIGHT_METRES, 0);
            poses.add(standing(stance).moved(step::plus).at(rate.seconds(frame)));
        }
        return Take.of(Capture.CLEAN, poses);
    }

    /** The player in one stance, on the spot and with their feet on the floor. */
    public Pose standing(Stance stance) {
        Pose pose = pose(armature.place(stance));
        double drop = AT_EASE.feetHeight() - pose.feetHeight();
        return pose.moved(at -> at.plus(Vec.UP, drop));
    }

    private Pose pose(Armature.Placing placing) {
        Pose.Builder pose = new Pose.Builder().put(Joint.HIPS, Vec.ZERO, 1);
        for (Joint joint : Joint.ALL.subList(1, Joint.COUNT)) {
            Vec bone = limbBone(joint, placing).orElseGet(() -> carried(joint, placing));
            pose.put(joint, pose.place(joint.parent()).plus(bone), 1);
        }
        return pose.at(0);
    }

    /** The trunk, and whatever the puppet lacks, leans from upright as far as the puppet does from how it is drawn. */
    private Vec carried(Joint joint, Armature.Placing placing) {
        String carrier = switch (joint) {
            case HEAD -> Armature.HEAD;
            case NECK, LEFT_SHOULDER, RIGHT_SHOULDER -> Armature.NECK;
            default -> Armature.WAIST;
        };
        double degrees = placing.bones().get(armature.indexOf(carrier)).degrees();
        return Rotation.about(Vec.Z, Math.toRadians(-degrees)).apply(heading.apply(AT_EASE.bone(joint)));
    }

    /** Arms and legs point as the puppet's do. A hand with no bone of its own goes on from the forearm. */
    private Optional<Vec> limbBone(Joint joint, Armature.Placing placing) {
        for (Limb limb : Limb.ALL) {
            double[] depths = limb.isArm() ? ARM_DEPTHS : LEG_DEPTHS;
            for (int segment = 0; segment < depths.length; segment++) {
                if (ScreenPose.endOf(limb, segment) == joint) {
                    double depth = depths[segment];
                    return link(limb, segment).map(link -> {
                        Point way = Point.heading(placing.ends()
                                .get(link)
                                .minus(placing.bones().get(link).from())
                                .degrees());
                        return new Vec(way.x(), -way.y(), depth)
                                .unit()
                                .times(AT_EASE.bone(joint).length());
                    });
                }
            }
        }
        return Optional.empty();
    }

    private Optional<Integer> link(Limb limb, int segment) {
        Appendage.Kind kind = limb.isArm()
                ? Appendage.Kind.arm(limb.side() == Side.LEFT)
                : Appendage.Kind.leg(limb.side() == Side.LEFT);
        return armature.figure()
                .leading(kind)
                .map(drawn -> armature.indexOf(
                        kind.jointName(Math.min(segment + 1, drawn.joints().size() - 1))));
    }
}
