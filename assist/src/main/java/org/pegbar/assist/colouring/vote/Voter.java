package org.pegbar.assist.colouring.vote;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.pegbar.assist.colouring.match.Link;
import org.pegbar.assist.colouring.match.PartSummary;

/**
 * A drawing in a vote, or a model that only gives its opinion.
 *
 * @param given the beliefs that are not open to question, by part
 * @param sources the other drawings that it listens to
 * @param recalled by part, how surely it is one that was corrected on a distant drawing, by the paint of the correction
 */
public record Voter(
        List<PartSummary> parts, Map<Integer, Belief> given, List<Source> sources, Map<Integer, PaintShares> recalled) {
    /** With no sources yet. */
    public Voter(List<PartSummary> parts, Map<Integer, Belief> given) {
        this(parts, given, new ArrayList<>(), new HashMap<>());
    }

    /** How another drawing stands to this one. */
    public enum Kind {
        NEXT_DOOR,
        NEXT_BUT_ONE,
        /** A finished drawing or a model, however far off. */
        PAINTED,
        /** A finished drawing facing the other way, in which a left sleeve tells the paint of a right one. */
        MIRRORED
    }

    /** Another voter, by its number, as the known drawing of a link. */
    public record Source(int voter, Kind kind, Link link) {}

    /** Notes which of its parts are the corrected ones of a distant drawing. Each of the two must choose the other. */
    public void recall(Link link, Map<Integer, Belief> known) {
        for (int part = 0; part < parts.size(); part++) {
            for (Link.Pairing pairing : link.pairings().get(part)) {
                Belief belief = known.get(pairing.known());
                if (belief != null && belief.ties().size() > 0) {
                    recalled.computeIfAbsent(part, _ -> new PaintShares())
                            .raise(belief.ties(), pairing.chance() * pairing.back());
                }
            }
        }
    }

    boolean isSettled() {
        return given.size() == parts.size();
    }
}
