package org.pegbar.puppet.act;

import java.util.List;
import java.util.Optional;
import org.pegbar.body.pose.TakePart;

/**
 * A puppet's face or hands as they were acted, which lie over whatever moves its body.
 *
 * @param pass the take that they come from, if they were recorded apart; otherwise they go with the body's
 * @param acted stances at rest, but for the drawings that are swapped and the face
 */
public record Overdub(TakePart part, Optional<Performance> pass, ActedTake acted) {
    /** The parts that lie over the body. */
    public static final List<TakePart> PARTS = List.of(TakePart.FACE, TakePart.HANDS);
}
