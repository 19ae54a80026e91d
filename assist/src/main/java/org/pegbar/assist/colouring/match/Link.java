package org.pegbar.assist.colouring.match;

import java.util.List;

/**
 * What a fresh drawing has to do with a known one.
 *
 * @param agreement from 0 to 1, how alike the two are on the whole
 * @param pairings for each fresh part, the known ones that it may be, or be a piece of
 * @param flow how the known drawing moves to become the fresh one
 */
public record Link(float agreement, List<List<Pairing>> pairings, LandmarkFlow flow) {
    /**
     * The notion that a fresh part is a known one.
     *
     * @param back the chance that the known one became this one, which is low for a small piece of it
     * @param score the logarithm of its odds against the part being new
     */
    public record Pairing(int known, float chance, float back, float score) {}

    /** Both ways between two drawings: with the first as the fresh one, and with the second. */
    public record Both(Link first, Link second) {
        /** About what they keep in the heap. */
        public long bytes() {
            return 30_000 + 150L * (first.pairings.size() + second.pairings.size());
        }
    }
}
