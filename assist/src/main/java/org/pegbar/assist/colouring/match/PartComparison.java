package org.pegbar.assist.colouring.match;

import org.pegbar.assist.colouring.score.Ballot;
import org.pegbar.cel.Point;

/** What the landmarks of a fresh drawing say about which parts of a known one its parts are. */
final class PartComparison {
    private static final int CANDIDATES = 12;

    final MeasuredDrawing fresh;
    final MeasuredDrawing known;

    /** From the fresh drawing to the known one. */
    final LandmarkFlow flow;

    final float agreement;

    /** Where that carries each fresh part's centre. */
    final Point[] expected;

    private final LandmarkVotes votes;

    /** The share of each fresh part that it carries onto each known one. */
    private final float[][] overlap;

    /** The same if nothing moved. */
    private final float[][] inPlace;

    PartComparison(MeasuredDrawing fresh, MeasuredDrawing known) {
        this.fresh = fresh;
        this.known = known;
        LandmarkMotion motion = new LandmarkMotion(fresh, known);
        flow = motion.flow();
        agreement = motion.agreement();
        votes = new LandmarkVotes(fresh, known, motion);
        overlap = new float[fresh.parts.size()][known.parts.size()];
        inPlace = new float[fresh.parts.size()][known.parts.size()];
        expected = new Point[fresh.parts.size()];
        for (int part = 0; part < expected.length; part++) {
            MeasuredArea own = fresh.parts.get(part);
            expected[part] = flow.carry(own.centre());
            boolean small = own.lengthPx() < fresh.spanPx / 30;
            for (Point spot : own.spots()) {
                Point carried =
                        small ? expected[part].plus(spot.minus(own.centre()).times(flow.zoom())) : flow.carry(spot);
                count(overlap[part], known.partAt(carried), own);
                count(inPlace[part], known.partAt(spot), own);
            }
        }
    }

    private static void count(float[] shares, int under, MeasuredArea own) {
        if (under != MeasuredDrawing.NO_PART) {
            shares[under] += 1f / own.spots().size();
        }
    }

    /** Each fresh part's candidates and their clues. Takes the comparison the other way round. */
    Ballot ballot(PartComparison back) {
        Ballot ballot = new Ballot(0);
        for (int part = 0; part < fresh.parts.size(); part++) {
            for (int other : candidates(part, back)) {
                ballot.row(part, other);
                notePlace(ballot, part, other);
                back.notePlace(ballot, other, part);
                noteShape(ballot, fresh.summary.get(part), known.summary.get(other));
                Point moved = known.parts
                        .get(other)
                        .centre()
                        .times(1 / known.spanPx)
                        .minus(fresh.parts.get(part).centre().times(1 / fresh.spanPx));
                ballot.clue(Math.log(0.01 + moved.length())).clue(agreement + back.agreement);
                ballot.clue(fresh.parts
                        .get(part)
                        .stretch()
                        .distanceTo(known.parts.get(other).stretch()));
            }
        }
        return ballot;
    }

    private void notePlace(Ballot ballot, int part, int other) {
        ballot.clue(Math.sqrt(votes.plain[part][other]))
                .clue(Math.sqrt(votes.trusted[part][other]))
                .clue(Math.sqrt(votes.opposite[part][other]))
                .clue(votes.trust[part])
                .clue(Math.sqrt(overlap[part][other]))
                .clue(Math.sqrt(inPlace[part][other]))
                .clue(Math.log(0.01 + apart(part, other)));
    }

    private static void noteShape(Ballot ballot, PartSummary now, PartSummary then) {
        ballot.clues(now.traits()).clue(Math.log(0.1 + now.unlike(then)));
        for (int trait = 0; trait < now.traits().length; trait++) {
            ballot.clue(now.traits()[trait] - then.traits()[trait]);
        }
        for (int trait = 0; trait < PartSummary.SHAPE_TRAITS; trait++) {
            ballot.clue(Math.sqrt(Math.abs(now.traits()[trait] - then.traits()[trait])));
        }
    }

    private double apart(int part, int other) {
        return expected[part].distanceTo(known.parts.get(other).centre()) / known.spanPx;
    }

    /** The known parts that a fresh one could be at all, by a quick look at votes, place and size. */
    private int[] candidates(int part, PartComparison back) {
        PartSummary own = fresh.summary.get(part);
        float[] costs = new float[known.parts.size()];
        for (int other = 0; other < costs.length; other++) {
            PartSummary then = known.summary.get(other);
            double backing = votes.plain[part][other]
                    + votes.opposite[part][other]
                    + back.votes.plain[other][part]
                    + overlap[part][other];
            double unlikeSizes = Math.abs(own.share() - then.share()) / (own.share() + then.share());
            costs[other] =
                    then.outside() ? -9 : (float) (3 * apart(part, other) + unlikeSizes - 5 * Math.sqrt(backing));
        }
        return LowestCosts.of(costs, CANDIDATES, 0);
    }
}
