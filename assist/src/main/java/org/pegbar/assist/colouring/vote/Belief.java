package org.pegbar.assist.colouring.vote;

/**
 * What is thought of one part's paint.
 *
 * @param ties how surely it is the very part that the painter corrected, by the paint of the correction
 * @param footing the chance that it goes back, link by link, to a part that was painted by hand, and is not something new
 * @param steps how many drawings the thought has passed through since a painted one
 */
public record Belief(PaintShares chances, PaintShares ties, float footing, float steps) {
    /** Of a part of a finished drawing. */
    public static Belief painted(int paint) {
        return new Belief(PaintShares.only(paint), new PaintShares(), 1, 0);
    }

    /** Of a part that the painter has put right. */
    public static Belief corrected(int paint) {
        return new Belief(PaintShares.only(paint), PaintShares.only(paint), 1, 0);
    }

    public int paint() {
        return chances.best();
    }

    public float chance() {
        return chances.get(paint());
    }
}
