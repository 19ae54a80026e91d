package org.pegbar.assist.inbetween.parts;

/**
 * What is unlikely in a move, beside lines that are not explained. Costs are lengths of line, in hundredths of the extent.
 *
 * @param leap for each length of a part's line, the cost of the square of its travel
 * @param stretch the same for a change in its length
 * @param otherPaint the same for becoming a part of another colour
 * @param gap the cost of pulling a hinge apart
 * @param loose what a contact counts for that is not needed to hold the parts together
 * @param disorder the cost of two parts' changing places in depth
 */
record PosePriors(double leap, double stretch, double otherPaint, double gap, double loose, double disorder) {
    static final PosePriors PRESENT = new PosePriors(3, 0.5, 0.6, 1.8, 0.03, 2);

    /** Projects of the first release are still drawn by these. */
    static final PosePriors FIRST_RELEASE = new PosePriors(0, 0.3, 0, 2.5, 0.1, 0);
}
