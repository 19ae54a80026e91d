package org.pegbar.body.figure;

import org.pegbar.body.pose.Joint;
import org.pegbar.body.pose.Pose;
import org.pegbar.body.pose.Side;
import org.pegbar.body.space.Ramp;
import org.pegbar.body.space.Spring;
import org.pegbar.body.space.Vec;

/** Which feet are on the floor and how they share the weight. The floor is found from the feet, so it may be a stair. */
public final class Footing {

    private static final double STILL_SPEED = 0.3;
    private static final double SETTLING_SECONDS = 0.15;

    private final double[] soles = new double[2];
    private final double[] freedoms = new double[2];
    private final Spring lowestSole = Spring.smooth(0.04);
    private final Subsidence subsidence = new Subsidence();
    private double floor = Double.POSITIVE_INFINITY;
    private double stillSeconds;
    private double flight;
    private double lean;
    private Vec pivot = Vec.ZERO;

    Footing() {}

    void read(Pose pose, Vec left, double seconds) {
        for (Side side : Side.BOTH) {
            soles[side.ordinal()] = pose.sole(side.leg());
        }
        double lowest = Math.min(soles[0], soles[1]);
        boolean still =
                Math.abs(lowestSole.velocityOf(Vec.UP.times(lowest), seconds).y()) < STILL_SPEED;
        stillSeconds = still ? stillSeconds + seconds : 0;
        floor = Double.isInfinite(floor) ? lowest : subsidence.lower(floor, lowest, seconds);
        floor += Math.max(0, lowest - floor)
                * Ramp.of(stillSeconds, SETTLING_SECONDS, 2 * SETTLING_SECONDS)
                * -Math.expm1(-seconds / SETTLING_SECONDS);
        flight = Math.max(0, lowest - floor);

        Vec leftAnkle = pose.place(Joint.LEFT_ANKLE);
        Vec rightAnkle = pose.place(Joint.RIGHT_ANKLE);
        for (Side side : Side.BOTH) {
            double overOther = Math.min(side.sign() * (leftAnkle.y() - rightAnkle.y()), soles[side.ordinal()] - lowest);
            freedoms[side.ordinal()] = 1 - Ramp.of(overOther, 0.3, 0.02) * grounded();
        }
        Vec across = left.level().unit();
        Vec centre = pose.place(Joint.HIPS).towards(pose.place(Joint.CHEST), 0.3);
        double halfStance = Math.max(0.09, Math.abs(leftAnkle.minus(rightAnkle).dot(across)) / 2);
        double overFeet = centre.minus(leftAnkle.towards(rightAnkle, 0.5)).dot(across) / halfStance;
        lean = Math.clamp(overFeet + 2 * (freedoms[1] - freedoms[0]), -1, 1);
        pivot = rightAnkle.towards(leftAnkle, Ramp.of(lean, -1, 1));
    }

    /** From 0 for a foot on the floor, which must stay put, to 1 for one well clear of it. */
    public double freedom(Side side) {
        return freedoms[side.ordinal()];
    }

    /** From 1 while any foot is on the floor to 0 in the air. */
    public double grounded() {
        return Ramp.of(flight, 0.3, 0.04);
    }

    /** The height of the lower foot above the floor. */
    public double flight() {
        return flight;
    }

    /** The height of a foot above the floor. */
    public double clearance(Side side) {
        return soles[side.ordinal()] - Math.min(soles[0], soles[1]) + flight;
    }

    /** From 1 with all the weight over the left foot to -1 with all of it over the right. */
    public double lean() {
        return lean;
    }

    /** The place on the floor that bears the weight. */
    public Vec pivot() {
        return pivot;
    }
}
