package org.pegbar.cel.colouring;

import java.util.Arrays;

/**
 * The evidence that a fresh part is a known one, or a piece of it. A pairing's score is the weighted sum of its clues,
 * and the logarithm of its odds. The test class {@code ClueFit} finds the weights from painted runs.
 */
enum Clue {
    VOTES_FORTH(1.38, 1.41),
    OPPOSITE_VOTES_FORTH(0.65, 0.62),
    VOTES_BACK(3.46, 1.92),
    TRUSTED_VOTES_BACK(1.77, 0.98),
    OPPOSITE_VOTES_BACK(1.02, 0.12),
    OVERLAP(1.19, 1.08),
    LARGER(0.34, 0.39),
    SMALLER(0.74, 0.72),
    SAME_SIZE(0.84, 1.00),
    OTHER_BREADTH(-1.03, -0.74),
    OTHER_LENGTH(-0.54, -0.58),
    FAR_FROM_EXPECTED(0.01, -0.06),
    FAR_FROM_ITS_PLACE(-0.05, 0.08),
    BECOMES_OUTSIDE(-0.17, -0.01),
    /** An enclosed part may be a hole through which the paper shows. */
    HOLE(1.24, 0.44),
    HOLE_AT_THE_EDGE(0.50, 0.72),
    HOLE_BESIDE_THE_OUTSIDE(-1.83, -0.80),
    OTHER_TRACE_LINES(-1.79, -1.51),
    OTHER_EXPOSURE(-0.14, 0.73),
    OTHER_DENTS(-0.69, -0.62),
    OTHER_FOLDS(-0.13, 0.56),

    // The rest depend on what the other parts are believed to be, so they count only in the later rounds.
    SAME_PAINTS_AROUND(0, 1.23),
    PAINTS_THAT_MEET(0, 0.69),
    SAME_NEIGHBOURS(0, 1.52),
    NEIGHBOURS_IN_PLACE(0, -0.00),
    NEIGHBOUR_IS_IT_TOO(0, -1.23),
    TAKEN_BY_OTHERS(0, -1.98),
    PAINT_OVERSPENT(0, -0.47);

    /** The weights when each part is judged on its own. */
    static final double[] ALONE =
            Arrays.stream(values()).mapToDouble(clue -> clue.alone).toArray();

    /** The weights when it is judged among its neighbours. */
    static final double[] IN_COMPANY =
            Arrays.stream(values()).mapToDouble(clue -> clue.inCompany).toArray();

    private final double alone;
    private final double inCompany;

    Clue(double alone, double inCompany) {
        this.alone = alone;
        this.inCompany = inCompany;
    }
}
