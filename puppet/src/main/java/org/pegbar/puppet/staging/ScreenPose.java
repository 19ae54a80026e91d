package org.pegbar.puppet.staging;

import java.util.List;
import org.pegbar.body.pose.Joint;
import org.pegbar.body.pose.Limb;
import org.pegbar.body.pose.Pose;
import org.pegbar.body.pose.Side;
import org.pegbar.body.space.Ramp;
import org.pegbar.body.space.Vec;
import org.pegbar.cel.Point;
import org.pegbar.puppet.figure.Appendage;

/**
 * A player's pose as a puppet reads it: flattened to the screen, and mirrored if the puppet has turned round.
 *
 * @param side -1 if the puppet has turned round, or else 1
 */
public record ScreenPose(Pose pose, int side) {
    /** A three-quarter view shortens every sideways reach; this gives some of it back. */
    private static final double WIDENING = 1.15;

    /** The way that a body faces, level and of length 1. */
    public static Vec forward(Pose pose) {
        return pose.left().cross(Vec.UP).unitOr(Vec.Z);
    }

    /** The player's limb that moves a puppet's arm or leg. */
    public static Limb limbFor(Appendage.Kind kind) {
        Side side = kind.isLeft() ? Side.LEFT : Side.RIGHT;
        return kind.isArm() ? side.arm() : side.leg();
    }

    /** From 1 when the player faces the drawing's right to -1 for its left. */
    double ahead() {
        return side * forward(pose).x();
    }

    /** From 1 for an arm that is straight and level towards the screen's right to -1 for its left. */
    double thrust(Limb arm) {
        Vec reach =
                pose.limb(arm).span().times(1 / Math.max(1e-9, pose.limb(arm).length()));
        return Math.signum(reach.x()) * Ramp.of(Math.abs(reach.x()), 0.55, 0.85);
    }

    /** From 1 when the player's back is to the viewer to 0 once their profile shows. */
    public double away() {
        return Ramp.of(forward(pose).z(), -0.4, -0.75);
    }

    /**
     * From 0 to 1, how far the bend of the knees is believed. From behind, a tracker can only guess it, and takes legs that
     * a high camera shortens for bent ones. In a real squat the thighs tilt more than the shins do.
     */
    public double trustInKnees() {
        double thighs =
                pose.middle(Joint.LEFT_HIP).minus(pose.middle(Joint.LEFT_KNEE)).angle(Vec.UP);
        double shins = pose.middle(Joint.LEFT_KNEE)
                .minus(pose.middle(Joint.LEFT_ANKLE))
                .angle(Vec.UP);
        double together = Ramp.of(between(Joint.LEFT_ANKLE, Joint.RIGHT_ANKLE).length(), 0.6, 0.4);
        return 1 - away() * together * Ramp.of(Math.toDegrees(thighs - shins), 35, 20);
    }

    /** From 1 with the head over the hips to 0 when lying, bent double or upside down. */
    public double upright() {
        return Ramp.of(between(Joint.HIPS, Joint.NECK).unit().y(), 0.2, 0.75);
    }

    /** A direction on the puppet's drawing, as long as the share of it that shows. */
    public Point flat(Vec way) {
        Vec unit = way.unitOr(Vec.UP);
        return new Point(side * WIDENING * unit.x(), -unit.y());
    }

    public Vec between(Joint from, Joint to) {
        return pose.place(to).minus(pose.place(from));
    }

    /** How far the line between two joints leans clockwise from upright. A bow towards the viewer is no lean. */
    public double lean(Joint lower, Joint upper) {
        Vec way = between(lower, upper).unitOr(Vec.UP);
        return flat(way).plus(new Point(0, -0.6 * Math.abs(way.z()))).degrees() + 90;
    }

    /** From 1 when the player faces the viewer, or away, to 0 from the side. */
    public double frontality() {
        return Math.pow(forward(pose).z(), 4);
    }

    /** How far a bone is nearer to the viewer than the spine, in metres. */
    public double nearness(Joint end) {
        double middle = pose.place(end.parent()).towards(pose.place(end), 0.6).z();
        return middle
                - pose.place(Joint.HIPS).towards(pose.place(Joint.NECK), 0.5).z();
    }

    /** The height of whatever is nearest to the floor. */
    public double lowest() {
        double others = Joint.ALL.stream()
                .mapToDouble(joint -> pose.place(joint).y())
                .min()
                .orElseThrow();
        return Math.min(others, Math.min(pose.sole(Limb.LEFT_LEG), pose.sole(Limb.RIGHT_LEG)));
    }

    /** How far a foot is above whatever is nearest to the floor, in metres. */
    double footHeight(Limb leg) {
        return pose.sole(leg) - lowest();
    }

    /** The joint at the end of a limb's first, second or third bone. */
    public static Joint endOf(Limb limb, int segment) {
        return List.of(limb.hinge(), limb.end(), limb.tip()).get(segment);
    }
}
