package org.pegbar.assist.inbetween.paths;

/**
 * How the knots that springs hold find their way between the keys. A match stores it, so that a better way never
 * redraws a finished shot.
 *
 * @param pull how firmly a knot keeps to its own arc. A weak pull lets the springs swing a long limb from its root.
 * @param pullWhenStill the same for one that hardly moves
 * @param bow how much of a knot's turn its own arc takes, since much of that is only the lines' wobble
 * @param straightening how soon a spring that changes its shape stops turning, and goes straight to its end
 */
public record Drift(double pull, double pullWhenStill, double bow, double straightening) {
    public static final Drift PRESENT = new Drift(0.0003, 0.02, 0.75, 2);

    /** Those of the first release, for a sheet and for parts. */
    static final Drift FIRST_OF_SHEETS = new Drift(0.002, 0.05, 1, 0);

    static final Drift FIRST_OF_PARTS = new Drift(0.0005, 0.05, 1, 0);
}
