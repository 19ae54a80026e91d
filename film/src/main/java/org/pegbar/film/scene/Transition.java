package org.pegbar.film.scene;

/**
 * How a scene takes over from the last picture of the one before, during its own first frames.
 *
 * @param degrees the way that a wipe's edge travels, clockwise from the right
 * @param softPx the width of a wipe's edge
 */
public record Transition(Kind kind, int frames, double degrees, double softPx) {
    /** At once. */
    public static final Transition CUT = new Transition(Kind.CUT, 0, 0, 0);

    /** The ways from one scene to the next. */
    public enum Kind {
        CUT,
        WIPE,
        DISSOLVE
    }

    /** How much of the new scene shows on one of its frames. Both scenes show on every frame of the transition. */
    public double share(int frame) {
        return Math.min(1, frame / (frames + 1.0));
    }
}
