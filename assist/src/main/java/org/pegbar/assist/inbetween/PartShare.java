package org.pegbar.assist.inbetween;

import java.util.List;
import org.pegbar.assist.inbetween.paths.Match;
import org.pegbar.cel.Point;

/**
 * A part that is at another place on the chart than the rest of the drawing.
 *
 * @param outline goes round it on one key
 * @param onLast whether that is the last key
 * @param share how far it is from the first key to the last
 */
public record PartShare(List<Point> outline, boolean onLast, double share) {
    /** What to say of one that {@link #findsLines finds no lines}. */
    public static final String NOTHING_WITHIN = "the outline goes round none of the first key's lines";

    /** The same for the keys in the other order. */
    public PartShare reversed() {
        return new PartShare(outline, !onLast, 1 - share);
    }

    /** Whether it goes round any of a match's lines. */
    public boolean findsLines(Match match) {
        return !new ChartedPart(this, match).isEmpty();
    }
}
