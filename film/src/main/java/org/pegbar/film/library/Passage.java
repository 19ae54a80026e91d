package org.pegbar.film.library;

import java.util.Optional;
import org.pegbar.cel.tile.Stored;

/**
 * A move's smooth way through one of its drawings.
 *
 * @param beyond the match of the leg on that drawing's other side, if the move goes on there. {@code SmoothKeys} keeps it
 *     up to date.
 */
public record Passage(Optional<Stored<LegMatch>> beyond) {
    /** With no leg beyond it yet. */
    public static final Passage OPEN = new Passage(Optional.empty());
}
