package org.pegbar.body.face;

/** Follows a noisy amount, and is wholly still while that only wanders. It starts at 0, and comes to rest there exactly. */
final class SteadyAmount {
    /** It has arrived when it is within this share of the noise. */
    private static final double ARRIVED = 0.05;

    private final double noise;
    private double goal;
    private double shown;
    private double heldSeconds;

    SteadyAmount(double noise) {
        this.noise = noise;
    }

    /** @param holdSeconds how long it stays at a peak before it follows the amount back towards 0 */
    double follow(double amount, double seconds, double lagSeconds, double holdSeconds) {
        // The goal is towed on a rope as long as the noise, and let go near 0.
        double towed = Math.abs(amount) < noise / 2 ? 0 : Math.clamp(goal, amount - noise, amount + noise);
        boolean relaxing = Math.abs(towed) < Math.abs(goal) && towed * goal >= 0;
        heldSeconds = relaxing ? heldSeconds + seconds : 0;
        goal = relaxing && heldSeconds < holdSeconds ? goal : towed;
        shown = goal + (shown - goal) * Math.exp(-seconds / lagSeconds);
        shown = Math.abs(shown - goal) < ARRIVED * noise ? goal : shown;
        return shown;
    }

    /** How far it still has to go. */
    double trail() {
        return goal - shown;
    }
}
