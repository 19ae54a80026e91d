package org.pegbar.body.space;

/**
 * A mass on a damped spring that follows a target, starting at rest on the first one. Each step is solved exactly for
 * a target that moves steadily, so it is stable at any step and takes the same path at any frame rate.
 */
public final class Spring {
    /** The step to take between two poses that have the same time, since a step must be longer than 0. */
    public static final double SHORTEST_STEP_SECONDS = 1e-3;

    /** The most damping that the oscillating solution can express; it overshoots by nothing that can be measured. */
    private static final double CRITICAL = 0.9999;

    /** Below this a spring is stopped dead, or it would decay into subnormal numbers, which are slow. */
    private static final double SETTLED = 1e-15;

    private double frequency;
    private final double damping;
    private final double[] targets = {Double.NaN, Double.NaN, Double.NaN};
    private final double[] places = new double[3];
    private final double[] velocities = new double[3];
    private double solvedSeconds;
    private double cosine;
    private double sine;

    private Spring(double frequency, double damping) {
        this.frequency = frequency;
        this.damping = damping;
    }

    /** One that never overshoots, and trails a steady movement by this long. */
    public static Spring smooth(double lagSeconds) {
        return new Spring(2 / lagSeconds, CRITICAL);
    }

    /** One that overshoots and swings back. Damping is from 0, which swings for ever, to 1. */
    public static Spring bouncy(double periodSeconds, double damping) {
        return new Spring(Math.TAU / periodSeconds, Math.min(damping, CRITICAL));
    }

    /** Changes the stiffness; the mass keeps its place and speed. */
    public void retune(double periodSeconds) {
        if (frequency != Math.TAU / periodSeconds) {
            frequency = Math.TAU / periodSeconds;
            solvedSeconds = 0;
        }
    }

    /** Moves on by a time greater than 0, and gives the new place. */
    public Vec follow(Vec target, double seconds) {
        solve(seconds);
        return new Vec(step(0, target.x(), seconds), step(1, target.y(), seconds), step(2, target.z(), seconds));
    }

    /** The same, along one line. */
    public double follow(double target, double seconds) {
        solve(seconds);
        return step(0, target, seconds);
    }

    /** Moves on, and gives the new velocity: that of the target, smoothed. */
    public Vec velocityOf(Vec target, double seconds) {
        follow(target, seconds);
        return new Vec(velocities[0], velocities[1], velocities[2]);
    }

    private double step(int axis, double target, double seconds) {
        if (Double.isNaN(targets[axis])) {
            places[axis] = target;
        } else {
            double decay = damping * frequency;
            double drift = (target - targets[axis]) / seconds;
            double trail = drift * 2 * damping / frequency;
            double offset = places[axis] - targets[axis] + trail;
            double surplus = velocities[axis] - drift;
            if (Math.abs(offset) + Math.abs(surplus) < SETTLED) {
                offset = 0;
                surplus = 0;
            }
            places[axis] = target - trail + offset * (cosine + decay * sine) + surplus * sine;
            velocities[axis] = drift - offset * frequency * frequency * sine + surplus * (cosine - decay * sine);
        }
        targets[axis] = target;
        return places[axis];
    }

    private void solve(double seconds) {
        if (Math.abs(seconds - solvedSeconds) > 1e-7 * seconds) {
            double ringing = frequency * Math.sqrt(1 - damping * damping);
            double left = Math.exp(-damping * frequency * seconds);
            cosine = left * Math.cos(ringing * seconds);
            sine = left * Math.sin(ringing * seconds) / ringing;
            solvedSeconds = seconds;
        }
    }
}
