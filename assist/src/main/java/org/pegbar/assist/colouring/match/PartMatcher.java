package org.pegbar.assist.colouring.match;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.pegbar.assist.colouring.score.Ballot;
import org.pegbar.assist.colouring.score.Networks;
import org.pegbar.assist.colouring.score.Scorer;
import org.pegbar.cel.Point;

/**
 * Links two drawings. Their parts are first judged alone, and then in the light of what their neighbours and rivals
 * seem to be, which is how a part is told from its twin or followed when something hides half of it.
 */
final class PartMatcher {
    /** A pairing with less chance than this, both ways, is dropped. */
    private static final float HOPELESS = 0.004f;

    private static final float WORTH_KEEPING = 0.015f;

    private final PartComparison comparison;
    private final Ballot alone;
    private Ballot ballot;
    private float[] scores;

    /** By fresh part and known part. */
    private float[][] chances;

    private PartMatcher(PartComparison comparison, PartComparison back, Scorer scorer) {
        this.comparison = comparison;
        alone = comparison.ballot(back);
        ballot = alone;
        scores = scorer.scores(alone);
        chances = table();
    }

    static Link.Both link(MeasuredDrawing first, MeasuredDrawing second) {
        return link(
                new PartComparison(first, second),
                new PartComparison(second, first),
                Networks.ALONE,
                Networks.IN_COMPANY);
    }

    /** Each scorer is asked about the first drawing's parts, and then about the second's. */
    static Link.Both link(PartComparison forth, PartComparison back, Scorer alone, Scorer inCompany) {
        PartMatcher first = new PartMatcher(forth, back, alone);
        PartMatcher second = new PartMatcher(back, forth, alone);
        Ballot ofFirst = first.company(second);
        Ballot ofSecond = second.company(first);
        first.judge(ofFirst, inCompany);
        second.judge(ofSecond, inCompany);
        return new Link.Both(first.link(second), second.link(first));
    }

    private void judge(Ballot next, Scorer scorer) {
        ballot = next;
        scores = scorer.scores(next);
        chances = table();
    }

    private float[][] table() {
        float[][] table = new float[comparison.fresh.parts.size()][comparison.known.parts.size()];
        float[] rows = ballot.chances(scores);
        for (int row = 0; row < rows.length; row++) {
            table[ballot.part(row)][ballot.candidate(row)] = rows[row];
        }
        return table;
    }

    private Ballot company(PartMatcher back) {
        List<PartSummary> fresh = comparison.fresh.summary;
        List<PartSummary> known = comparison.known.summary;
        float[] taken = new float[known.size()];
        float[] claims = new float[known.size()];
        float[] wanted = new float[fresh.size()];
        float[] bestWanted = new float[fresh.size()];
        for (int row = 0; row < alone.size(); row++) {
            int part = alone.part(row);
            int other = alone.candidate(row);
            taken[other] += chances[part][other] * fresh.get(part).share();
            claims[other] += chances[part][other];
            wanted[part] += back.chances[other][part];
            bestWanted[part] = Math.max(bestWanted[part], chances[part][other] * back.chances[other][part]);
        }
        Ballot company = new Ballot(0);
        for (int row = 0; row < alone.size(); row++) {
            int part = alone.part(row);
            int other = alone.candidate(row);
            float forth = chances[part][other];
            float backward = back.chances[other][part];
            if (forth + backward >= HOPELESS || known.get(other).outside()) {
                double left = Math.max(0, taken[other] - forth * fresh.get(part).share())
                        / known.get(other).share();
                company.row(part, other)
                        .cluesOf(alone, row)
                        .clue(scores[row])
                        .clue(forth)
                        .clue(Math.sqrt(backward));
                company.clue(Math.min(2, left))
                        .clue(Math.min(3, claims[other] - forth))
                        .clue(Math.min(3, wanted[part] - backward))
                        .clue(bestWanted[part]);
                noteNeighbours(company, part, other);
                back.noteNeighbours(company, other, part);
            }
        }
        return company;
    }

    /** Whether the part's neighbours are the candidate's, lie the same way from it, or are the candidate too. */
    private void noteNeighbours(Ballot company, int part, int other) {
        MeasuredDrawing fresh = comparison.fresh;
        MeasuredDrawing known = comparison.known;
        double twins = 0;
        double kept = 0;
        double placed = 0;
        for (PartSummary.Border border : fresh.summary.get(part).borders()) {
            float[] theirs = chances[border.part()];
            twins += theirs[other] * border.share();
            for (PartSummary.Border then : known.summary.get(other).borders()) {
                if (theirs[then.part()] > WORTH_KEEPING) {
                    double alike = theirs[then.part()]
                            * (Math.sqrt(Math.max(0, border.inked() * then.inked()))
                                    + Math.sqrt(border.traced() * then.traced()));
                    Point now = fresh.between(part, border.part());
                    Point before = known.between(other, then.part());
                    kept += alike;
                    placed += fresh.isOutside(border.part())
                            ? 0
                            : alike * 2 * now.dot(before) / (now.dot(now) + before.dot(before) + 1e-4);
                }
            }
        }
        double acrossGap = 0;
        for (int beyond : fresh.acrossGaps[part]) {
            acrossGap = Math.max(acrossGap, chances[beyond][other]);
        }
        company.clue(twins).clue(kept).clue(placed).clue(acrossGap);
    }

    private Link link(PartMatcher back) {
        List<List<Link.Pairing>> pairings = Stream.<List<Link.Pairing>>generate(ArrayList::new)
                .limit(chances.length)
                .toList();
        for (int row = 0; row < ballot.size(); row++) {
            int part = ballot.part(row);
            int other = ballot.candidate(row);
            if (chances[part][other] >= WORTH_KEEPING) {
                pairings.get(part)
                        .add(new Link.Pairing(other, chances[part][other], back.chances[other][part], scores[row]));
            }
        }
        return new Link(
                (comparison.agreement + back.comparison.agreement) / 2,
                pairings.stream().map(List::copyOf).toList(),
                back.comparison.flow);
    }
}
