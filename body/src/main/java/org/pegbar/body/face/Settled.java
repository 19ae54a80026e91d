package org.pegbar.body.face;

/** A choice that changes only once another has been wanted for a while, so that a drawing never flickers. */
public final class Settled<T> {
    private T chosen;
    private T wanted;
    private double sinceSeconds;

    public Settled(T first) {
        chosen = first;
        wanted = first;
    }

    /** The choice at a time, when this one is wanted and must be so for this long. */
    public T next(T now, double seconds, double waitSeconds) {
        if (!now.equals(wanted)) {
            wanted = now;
            sinceSeconds = seconds;
        }
        chosen = seconds - sinceSeconds >= waitSeconds ? now : chosen;
        return chosen;
    }
}
