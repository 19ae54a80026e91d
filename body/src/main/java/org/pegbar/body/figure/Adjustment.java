package org.pegbar.body.figure;

import java.util.Arrays;
import org.pegbar.body.pose.Limb;
import org.pegbar.body.pose.Side;
import org.pegbar.body.space.Ramp;
import org.pegbar.body.space.Vec;

/**
 * How the character differs from the player. The principles add to it in any order, and what they add is summed, so
 * that each behaves the same alone and blended with the others.
 *
 * <p>Turns are vectors, an axis times radians, and are all measured from the player: turning the chest leaves the
 * pelvis as it was, and carries the arms along without swinging them.
 */
public final class Adjustment {
    private static final int LIMBS = Limb.ALL.size();

    final Vec[] moves = new Vec[LIMBS];
    final Vec[] swings = new Vec[LIMBS];
    final Vec[] pulls = new Vec[LIMBS];
    final Vec[] flops = new Vec[LIMBS];
    final double[] reaches = new double[LIMBS];
    final double[] lifts = new double[Side.BOTH.size()];
    Vec hips = Vec.ZERO;
    Vec pelvis = Vec.ZERO;
    Vec chest = Vec.ZERO;
    Vec head = Vec.ZERO;
    double rise;
    double kneeSlack;
    private double stretch;
    private double strength = 1;

    public Adjustment() {
        Arrays.fill(moves, Vec.ZERO);
        Arrays.fill(swings, Vec.ZERO);
        Arrays.fill(pulls, Vec.ZERO);
        Arrays.fill(flops, Vec.ZERO);
    }

    /** Scales whatever is added from now on. */
    public void setStrength(double scale) {
        strength = scale;
    }

    /** Moves the hips and all above them, over feet that stay. */
    public void shiftHips(Vec metres) {
        hips = hips.plus(metres, strength);
    }

    public void crouch(double metres) {
        shiftHips(Vec.UP.times(-metres));
    }

    /** Keeps a standing leg this much short of straight, where a small crouch would make its knee snap forward. */
    public void softenKnees(double metres) {
        kneeSlack += metres * Math.min(1, strength);
    }

    /** Lifts the whole body, feet and all. */
    public void rise(double metres) {
        rise += metres * strength;
    }

    public void turnPelvis(Vec turn) {
        pelvis = pelvis.plus(turn, strength);
    }

    public void turnChest(Vec turn) {
        chest = chest.plus(turn, strength);
    }

    public void turnHead(Vec turn) {
        head = head.plus(turn, strength);
    }

    /** Moves a wrist or ankle. This, and all that follows, moves a foot only as far as it is clear of the floor. */
    public void move(Limb limb, Vec metres) {
        moves[limb.ordinal()] = moves[limb.ordinal()].plus(metres, strength);
    }

    /** Turns a whole limb about its root. */
    public void swing(Limb limb, Vec turn) {
        swings[limb.ordinal()] = swings[limb.ordinal()].plus(turn, strength);
    }

    /** Straightens a limb, or folds it if negative. */
    public void reach(Limb limb, double metres) {
        reaches[limb.ordinal()] += metres * strength;
    }

    /** Draws an elbow or knee round, leaving the limb's end in place. */
    public void pullHinge(Limb limb, Vec pull) {
        pulls[limb.ordinal()] = pulls[limb.ordinal()].plus(pull, strength);
    }

    /** Bends a hand or foot towards a direction, by about its length in radians. */
    public void flop(Limb limb, Vec direction) {
        flops[limb.ordinal()] = flops[limb.ordinal()].plus(direction, strength);
    }

    /** Lifts a foot straight up, heel first, even from the floor. */
    public void liftFoot(Side side, double metres) {
        lifts[side.ordinal()] += metres * strength;
    }

    /** Makes a drawing of the body taller by a share of its height, or shorter if negative. */
    public void stretch(double share) {
        stretch += share * strength;
    }

    /** The height of a drawing of the body, where 1 is its own. */
    public double height() {
        return 1 + Ramp.limit(stretch, 0.3);
    }
}
