package org.pegbar.cel.match;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.pegbar.cel.web.Bend;
import org.pegbar.cel.web.Hint;

/**
 * One way of laying a drawing on another as a single sheet.
 *
 * @param coarse where its patches go
 * @param bend where its knots go
 * @param doubt the share of the ink that it leaves unexplained, and something for the bending that it takes
 * @param reshaped whether a separate mark has had to change its shape
 */
record Attempt(Search search, Bend coarse, Bend bend, double doubt, boolean reshaped) implements Reading {
    static Attempt best(Stream<Attempt> attempts) {
        return attempts.min(Comparator.comparingDouble(Attempt::doubt)).orElseThrow();
    }

    @Override
    public Attempt hinted(List<Hint> hints) {
        return best(search.again(this, hints));
    }

    @Override
    public List<Journey> journeys(List<Hint> hints) {
        return search.journeys(bend.copy(), hints);
    }
}
