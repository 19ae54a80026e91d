package org.pegbar.body.space;

import org.jspecify.annotations.Nullable;

/**
 * A mass on a damped spring that follows a target, starting at rest on the first one. Each step is solved exactly for
 * a target that moves steadily, so it is stable at any step and takes the same path at any frame rate.
 */
public final class Spring {
    /** The most damping that the oscillating solution can express; it overshoots by nothing that can be measured. */
    private static final double CRITICAL = 0.9999;

    private double frequency;
    private final double damping;
    private @Nullable Vec lastTarget;
    private Vec place = Vec.ZERO;
    private Vec velocity = Vec.ZERO;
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
        if (lastTarget == null) {
            place = target;
        } else {
            solve(seconds);
            double decay = damping * frequency;
            Vec drift = target.minus(lastTarget).times(1 / seconds);
            Vec trail = drift.times(2 * damping / frequency);
            Vec offset = place.minus(lastTarget).plus(trail);
            Vec surplus = velocity.minus(drift);
            place = target.minus(trail).plus(offset, cosine + decay * sine).plus(surplus, sine);
            velocity = drift.plus(offset, -frequency * frequency * sine).plus(surplus, cosine - decay * sine);
        }
        lastTarget = target;
        return place;
    }

    /** The same, along one line. */
    public double follow(double target, double seconds) {
        return follow(new Vec(target, 0, 0), seconds).x();
    }

    /** Moves on, and gives the new velocity: that of the target, smoothed. */
    public Vec velocityOf(Vec target, double seconds) {
        follow(target, seconds);
        return velocity;
    }

    private void solve(double seconds) {
        if (Math.abs(seconds - solvedSeconds) > 1e-9 * seconds) {
            double ringing = frequency * Math.sqrt(1 - damping * damping);
            double left = Math.exp(-damping * frequency * seconds);
            cosine = left * Math.cos(ringing * seconds);
            sine = left * Math.sin(ringing * seconds) / ringing;
            solvedSeconds = seconds;
        }
    }
}
