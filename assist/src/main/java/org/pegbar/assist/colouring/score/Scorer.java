package org.pegbar.assist.colouring.score;

/** Judges candidates by their clues. */
@FunctionalInterface
public interface Scorer {
    /** For each row, the logarithm of its odds against none of its part's candidates being right. */
    float[] scores(Ballot ballot);
}
