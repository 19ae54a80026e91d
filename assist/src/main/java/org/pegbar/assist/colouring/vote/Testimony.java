package org.pegbar.assist.colouring.vote;

import java.util.List;
import org.pegbar.assist.colouring.match.Link;
import org.pegbar.assist.colouring.match.PartSummary;
import org.pegbar.assist.colouring.score.Ballot;

/** What the drawings that one listens to say about the paint of one of its parts. */
final class Testimony {
    private static final List<Voter.Kind> KINDS =
            List.of(Voter.Kind.NEXT_DOOR, Voter.Kind.NEXT_BUT_ONE, Voter.Kind.PAINTED);

    /** A costume may differ from left to right, so a mirrored drawing has less say. */
    private static final float MIRRORED_SAY = 0.7f;

    /** How much faster than their agreement a drawing's say grows. */
    private static final double SAY_FOR_AGREEMENT = 6;

    /** The steps after which a belief has half its say. */
    private static final float FADING_STEPS = 4;

    /** The paints by a plain weighted vote. */
    final PaintShares mixed = new PaintShares();

    final PaintShares ties = new PaintShares();
    final float footing;
    final float steps;

    private final int part;
    private final List<Witness> witnesses;

    record Witness(Voter.Kind kind, Link link, Opinion opinion) {
        float say() {
            return (float) Math.exp(SAY_FOR_AGREEMENT * link.agreement())
                    * (kind == Voter.Kind.MIRRORED ? MIRRORED_SAY : 1);
        }
    }

    Testimony(Voter voter, int part, List<Witness> witnesses) {
        List<PartSummary> parts = voter.parts();
        this.part = part;
        this.witnesses = witnesses;
        PaintShares votes = new PaintShares();
        float total = 1e-6f;
        float firmest = 0;
        float fewest = 8 * FADING_STEPS;
        for (Witness witness : witnesses) {
            PaintShares tied = new PaintShares();
            float own = 1;
            float found = 0;
            float firm = 0;
            for (Link.Pairing pairing : witness.link().pairings().get(part)) {
                Belief belief = witness.opinion().beliefs().get(pairing.known());
                float say = witness.say() * pairing.chance() * freshness(belief);
                votes.add(belief.chances(), say);
                total += say;
                float same = pairing.chance()
                        * sameness(parts, witness.opinion().parts().get(pairing.known()), pairing);
                tied.add(belief.ties(), same);
                own += pairing.chance() * belief.steps();
                found += pairing.chance();
                firm += same * belief.footing();
            }
            ties.raise(tied, 1);
            firmest = Math.max(firmest, firm);
            // A poor likeness is as bad as a long way round.
            fewest = Math.min(
                    fewest,
                    own
                            + 2 * FADING_STEPS * (1 - found)
                            + (witness.kind() == Voter.Kind.NEXT_DOOR
                                    ? 0
                                    : 12 * Math.max(0, 0.6f - witness.link().agreement())));
        }
        ties.raise(voter.recalled().getOrDefault(part, new PaintShares()), 1);
        mixed.add(votes, 1 / total);
        footing = firmest;
        steps = fewest;
    }

    /** From 0 to 1, whether the part can be the known one or a piece of it, rather than something new that looks like it. */
    private float sameness(List<PartSummary> parts, PartSummary known, Link.Pairing pairing) {
        PartSummary own = parts.get(part);
        if (known.outside()) {
            // A hole shows the paper, but has none just across its edge.
            return own.outside()
                    ? 1
                    : 1
                            - (float) own.borders().stream()
                                    .filter(border -> parts.get(border.part()).outside())
                                    .mapToDouble(PartSummary.Border::share)
                                    .sum();
        }
        float asPiece = Math.max(0, 1 - own.share() / known.share());
        return Math.min(1, 2 * (pairing.back() + asPiece));
    }

    private static float freshness(Belief belief) {
        return FADING_STEPS / (FADING_STEPS + belief.steps());
    }

    /** Adds what each kind of witness says for a paint. Takes the paints that are thought to lie around the part. */
    void note(Ballot ballot, int paint, PaintShares around) {
        for (Voter.Kind kind : KINDS) {
            note(ballot, paint, around, kind);
        }
        ballot.clue(mixed.get(paint))
                .clue(Math.log(0.01 + mixed.get(paint)))
                .clue(ties.get(paint))
                .clue(ties.get(ties.best()))
                .clue(Math.log(steps));
    }

    private void note(Ballot ballot, int paint, PaintShares around, Voter.Kind kind) {
        int count = 0;
        float says = 1e-6f;
        float mean = 0;
        float most = 0;
        float fresh = 0;
        float mutual = 0;
        float score = 0;
        float setting = 0;
        float agreed = 0;
        float unseen = 0;
        for (Witness witness : witnesses) {
            if ((witness.kind() == Voter.Kind.MIRRORED ? Voter.Kind.PAINTED : witness.kind()) == kind) {
                float sum = 0;
                float freshSum = 0;
                for (Link.Pairing pairing : witness.link().pairings().get(part)) {
                    Belief belief = witness.opinion().beliefs().get(pairing.known());
                    float held = belief.chances().get(paint);
                    if (held > 0) {
                        sum += held * pairing.chance();
                        freshSum += held * pairing.chance() * freshness(belief);
                        mutual = Math.max(mutual, held * (float) Math.sqrt(pairing.chance() * pairing.back()));
                        score = Math.max(score, held * (pairing.score() + 3));
                        setting = Math.max(
                                setting,
                                held
                                        * around.likeness(
                                                witness.opinion().around().get(pairing.known())));
                    }
                }
                float say = witness.say();
                count++;
                says += say;
                mean += say * sum;
                most = Math.max(most, sum);
                fresh = Math.max(fresh, freshSum);
                agreed = Math.max(agreed, sum * witness.link().agreement());
                unseen += witness.opinion().amounts().get(paint) == 0 ? say : 0;
            }
        }
        ballot.clue(Math.min(2, count))
                .clue(Math.sqrt(mean / says))
                .clue(most)
                .clue(fresh)
                .clue(mutual)
                .clue(score)
                .clue(setting)
                .clue(agreed)
                .clue(unseen / says);
    }
}
