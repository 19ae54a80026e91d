package org.pegbar.assist.colouring.vote;

import java.util.List;
import java.util.Map;
import org.pegbar.assist.colouring.match.Link;
import org.pegbar.assist.colouring.match.PartSummary;

/**
 * A drawing in a vote, or a model that only gives its opinion.
 *
 * @param given the beliefs that are not open to question, by part
 * @param sources the other drawings that it listens to
 */
public record Voter(List<PartSummary> parts, Map<Integer, Belief> given, List<Source> sources) {
    /** How another drawing stands to this one. */
    public enum Kind {
        NEXT_DOOR,
        NEXT_BUT_ONE,
        /** A finished drawing or a model, however far off. */
        PAINTED
    }

    /** Another voter, by its number, as the known drawing of a link. */
    public record Source(int voter, Kind kind, Link link) {}

    boolean isSettled() {
        return given.size() == parts.size();
    }
}
