package org.pegbar.assist.colouring.vote;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.pegbar.assist.colouring.match.PartSummary;
import org.pegbar.assist.colouring.score.Ballot;
import org.pegbar.assist.colouring.score.Scorer;

/** Judges the paints of one drawing's parts, over a few rounds, each in the light of what its neighbours seem to be. */
final class DrawingVote {
    private static final int ROUNDS = 2;
    private static final int CANDIDATES = 6;
    private static final float HOPELESS = 0.01f;

    /** Beliefs move only this share of the way between rounds, so that neighbours do not swap back and forth. */
    private static final float PACE = 0.7f;

    /** A part tied this surely to a correction begins to follow it, whatever else is said: the painter has the last word. */
    private static final float BINDING_TIE = 0.8f;

    private static final float SCORE_FOR_TIE = 30;

    /** The score of a paint that has the whole plain vote, and how fast that falls with the logarithm of its share. */
    private static final float PLAIN_CERTAINTY = 5;

    private static final float PLAIN_SHARPNESS = 1.3f;
    private static final float NETWORK_SAY = 0.6f;

    /** The network was trained on whole figures, so it has less say in a drawing of fewer parts than this, such as a few balls. */
    private static final int PARTS_OF_A_FIGURE = 12;

    private final int index;
    private final Voter voter;
    private final PaintHabits habits;
    private final List<PaintShares> likenesses;
    private final List<Testimony> testimonies;

    /** How much each paint is expected to cover. */
    private final PaintShares usual = new PaintShares();

    /** Takes each part's {@link PaintHabits#likenesses}. */
    DrawingVote(
            int index,
            Voter voter,
            List<Testimony.Witness> witnesses,
            PaintHabits habits,
            List<PaintShares> likenesses) {
        this.index = index;
        this.voter = voter;
        this.habits = habits;
        this.likenesses = likenesses;
        testimonies = IntStream.range(0, voter.parts().size())
                .mapToObj(part -> new Testimony(voter, part, witnesses))
                .toList();
        float says =
                (float) witnesses.stream().mapToDouble(Testimony.Witness::say).sum();
        witnesses.forEach(witness -> usual.add(witness.opinion().amounts(), witness.say() / says));
    }

    Opinion decide(Scorer scorer) {
        Opinion opinion =
                opinion(testimonies.stream().map(testimony -> testimony.mixed).toList());
        for (int round = 1; round <= ROUNDS; round++) {
            Ballot ballot = new Ballot(index);
            List<PaintShares> next = new ArrayList<>();
            float pace = round < ROUNDS ? PACE : 1;
            for (int part = 0; part < testimonies.size(); part++) {
                next.add(new PaintShares());
                next.get(part).add(opinion.beliefs().get(part).chances(), 1 - pace);
                if (!voter.given().containsKey(part)) {
                    nominate(ballot, part, opinion, round);
                }
            }
            float[] scores = scorer.scores(ballot);
            for (int row = 0; row < scores.length; row++) {
                scores[row] = tempered(scores[row], testimonies.get(ballot.part(row)), ballot.candidate(row));
            }
            float[] chances = ballot.chances(scores);
            for (int row = 0; row < chances.length; row++) {
                if (chances[row] > HOPELESS || next.get(ballot.part(row)).size() == 0) {
                    next.get(ballot.part(row)).add(ballot.candidate(row), pace * chances[row]);
                }
            }
            opinion = opinion(next);
        }
        return opinion;
    }

    /** The network knows only invented drawings, so the plain vote, which knows none, shares the say with it. */
    private float tempered(float score, Testimony testimony, int paint) {
        float plain = PLAIN_CERTAINTY + PLAIN_SHARPNESS * (float) Math.log(HOPELESS + testimony.mixed.get(paint));
        float familiar = Math.min(1, (float) testimonies.size() / PARTS_OF_A_FIGURE);
        return plain
                + NETWORK_SAY * familiar * familiar * (score - plain)
                + SCORE_FOR_TIE * Math.max(0, testimony.ties.get(paint) - BINDING_TIE);
    }

    private Opinion opinion(List<PaintShares> chances) {
        return Opinion.of(
                voter.parts(),
                IntStream.range(0, chances.size())
                        .mapToObj(part -> voter.given()
                                .getOrDefault(
                                        part,
                                        new Belief(
                                                chances.get(part),
                                                testimonies.get(part).ties,
                                                testimonies.get(part).footing,
                                                testimonies.get(part).steps)))
                        .toList());
    }

    private void nominate(Ballot ballot, int part, Opinion opinion, int round) {
        PartSummary own = voter.parts().get(part);
        Testimony testimony = testimonies.get(part);
        PaintShares inked = new PaintShares();
        PaintShares traced = new PaintShares();
        for (PartSummary.Border border : own.borders()) {
            inked.add(opinion.beliefs().get(border.part()).chances(), border.inked());
            traced.add(opinion.beliefs().get(border.part()).chances(), border.traced());
        }
        PaintShares likeness = likenesses.get(part);
        PaintShares promise = new PaintShares();
        promise.add(testimony.mixed, 1);
        promise.add(testimony.ties, 1);
        promise.add(opinion.around().get(part), 0.02f);
        promise.add(likeness, 0.05f);
        promise.add(habits.paper(), 0.01f);
        for (int paint : own.outside() && testimony.mixed.size() == 0
                ? new int[] {habits.paper()}
                : promise.greatest(CANDIDATES)) {
            float acrossGap = 0;
            for (int other : own.acrossGaps()) {
                acrossGap = Math.max(
                        acrossGap, opinion.beliefs().get(other).chances().get(paint));
            }
            double spent = Math.max(
                    0,
                    opinion.amounts().get(paint)
                            - (own.outside()
                                    ? 0
                                    : own.share()
                                            * opinion.beliefs()
                                                    .get(part)
                                                    .chances()
                                                    .get(paint)));
            double expected = usual.get(paint) + 2e-4;
            ballot.row(part, paint).clues(own.traits()).clue(round);
            ballot.clue(inked.get(paint)).clue(traced.get(paint)).clue(acrossGap);
            ballot.clue(likeness.get(paint)).clue(likeness.get(paint) / (likeness.get(likeness.best()) + 1e-6));
            ballot.clue(Math.log((spent + 2e-4) / expected)).clue(Math.log((spent + own.share() + 2e-4) / expected));
            testimony.note(ballot, paint, opinion.around().get(part));
            habits.note(ballot, own, paint, inked, traced);
        }
    }
}
