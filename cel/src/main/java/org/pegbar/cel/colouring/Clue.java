package org.pegbar.cel.colouring;

import java.util.Arrays;

/**
 * The evidence that a fresh part is a known one, or a piece of it. A pairing's score is the weighted sum of its clues,
 * and the logarithm of its odds. The test class {@code ClueFit} finds the weights from painted runs.
 */
enum Clue {
    VOTES_FORTH(1.49, 1.51),
    OPPOSITE_VOTES_FORTH(0.68, 0.69),
    VOTES_BACK(3.54, 2.03),
    TRUSTED_VOTES_BACK(1.76, 0.98),
    OPPOSITE_VOTES_BACK(0.88, -0.07),
    OVERLAP(1.10, 0.93),
    LARGER(0.32, 0.42),
    SMALLER(0.64, 0.67),
    SAME_SIZE(0.83, 1.09),
    OTHER_BREADTH(-0.95, -0.66),
    OTHER_LENGTH(-0.46, -0.51),
    FAR_FROM_EXPECTED(-0.15, -0.22),
    BECOMES_OUTSIDE(-0.17, -0.01),
    /** An enclosed part may be a hole through which the paper shows. */
    HOLE(1.24, 0.44),
    HOLE_AT_THE_EDGE(0.52, 0.68),
    HOLE_BESIDE_THE_OUTSIDE(-1.83, -0.75),
    OTHER_TRACE_LINES(-1.76, -1.45),
    OTHER_EXPOSURE(-0.09, 0.76),
    OTHER_DENTS(-0.70, -0.68),
    OTHER_FOLDS(-0.05, 0.62),

    // The rest depend on what the other parts are believed to be, so they count only in the later rounds.
    SAME_PAINTS_AROUND(0, 1.17),
    PAINTS_THAT_MEET(0, 0.74),
    SAME_NEIGHBOURS(0, 1.42),
    NEIGHBOUR_IS_IT_TOO(0, -1.18),
    TAKEN_BY_OTHERS(0, -1.83),
    PAINT_OVERSPENT(0, -0.58);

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
