package org.pegbar.assist.colouring;

import java.util.Map;
import java.util.Set;
import org.pegbar.assist.fill.Linework;

/** The different drawings of a run, in order, numbered from 0. They are asked for on any thread, a few at a time. */
public interface RunOfDrawings {
    /** Up to so many drawings, what is found about them is kept for the next correction. */
    int MOST_REMEMBERED = 96;

    /** A drawing that is to be coloured, and the paint of those of its areas that the painter has settled. */
    record Unfinished(Linework linework, Map<Integer, Integer> corrections) {}

    int count();

    /** Whether what is found about the drawings is worth keeping. */
    default boolean isRemembered() {
        return count() <= MOST_REMEMBERED;
    }

    /** The drawings that the painter has finished. */
    Set<Integer> keys();

    /** One of those. */
    PaintedDrawing key(int index);

    /** The drawings whose corrections are looked for in distant drawings too, as of a part that leaves and comes back. */
    default Set<Integer> corrected() {
        return Set.of();
    }

    /** For a key, the corrections are those of its areas that a mend is about. */
    Unfinished drawing(int index);
}
