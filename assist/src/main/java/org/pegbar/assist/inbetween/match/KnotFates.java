package org.pegbar.assist.inbetween.match;

import java.util.BitSet;
import java.util.Optional;
import org.pegbar.assist.inbetween.parts.MatchedPartLevels;

/**
 * What becomes of a drawing's knots once they lie on another drawing.
 *
 * @param partners the knot whose line each one lies on, or -1 for a stray
 * @param crumpled those from which the line leaves in quite another direction than their turn accounts for
 * @param stacking which parts hide which, if the drawings are matched by parts
 * @param torn those at which a mark comes away from a line that it only happened to touch
 */
record KnotFates(int[] partners, BitSet crumpled, Optional<MatchedPartLevels> stacking, BitSet torn) {
    KnotFates withTorn(BitSet knots) {
        return new KnotFates(partners, crumpled, stacking, knots);
    }
}
