package org.pegbar.cel.colouring;

import java.util.Arrays;

/**
 * The evidence that a fresh part is a known one, or a piece of it. A pairing's score is the weighted sum of its clues,
 * and the logarithm of its odds. The test class {@code ClueFit} finds the weights from painted runs.
 */
enum Clue {
    VOTES_FORTH(1.47, 1.24),
    OPPOSITE_VOTES_FORTH(1.00, 0.76),
    VOTES_BACK(3.74, 2.12),
    TRUSTED_VOTES_BACK(1.82, 0.99),
    OPPOSITE_VOTES_BACK(0.85, -0.18),
    OVERLAP(0.93, 0.83),
    LARGER(0.46, 0.44),
    SMALLER(0.94, 0.68),
    SAME_SIZE(0.70, 0.88),
    OTHER_BREADTH(-1.05, -0.54),
    OTHER_LENGTH(-0.58, -0.44),
    FAR_FROM_EXPECTED(-0.04, -0.03),
    BECOMES_OUTSIDE(-0.15, -0.02),
    /** An enclosed part may be a hole through which the paper shows. */
    HOLE(1.41, 0.29),
    HOLE_AT_THE_EDGE(0.47, 0.42),
    HOLE_BESIDE_THE_OUTSIDE(-1.84, -0.57),
    OTHER_TRACE_LINES(-1.46, -1.14),
    OTHER_EXPOSURE(-0.34, 0.52),
    OTHER_DENTS(-0.51, -0.75),
    OTHER_FOLDS(-0.11, 0.46),

    // The rest depend on what the other parts are believed to be, so they count only in the later rounds.
    SAME_PAINTS_AROUND(0, 1.45),
    PAINTS_THAT_MEET(0, 0.78),
    SAME_PAINT_ACROSS_A_GAP(0, 2.00),
    SAME_NEIGHBOURS(0, 1.56),
    NEIGHBOUR_IS_IT_TOO(0, -1.62),
    TAKEN_BY_OTHERS(0, -2.35),
    PAINT_OVERSPENT(0, -0.35);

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
