package org.pegbar.assist.inbetween.parts;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.pegbar.assist.inbetween.paths.Momentum;
import org.pegbar.assist.inbetween.web.Bend;
import org.pegbar.assist.inbetween.web.Hint;
import org.pegbar.assist.inbetween.web.SideBySide;
import org.pegbar.assist.region.DisjointSets;

/** Two drawings, each posed as the other, in ways that undo each other. */
public record MutualPoses(PosedParts there, PosedParts back) {
    /** Each is posed as the other, since a part that one hides can be led only from the other, and the better way is kept. */
    public static MutualPoses of(PartedDrawing first, PartedDrawing last, Momentum momentum) {
        CandidatePlacements going =
                new CandidatePlacements(first, last, PosePriors.PRESENT, Optional.empty(), momentum);
        CandidatePlacements returning =
                new CandidatePlacements(last, first, PosePriors.PRESENT, Optional.empty(), momentum.reversed());
        return SideBySide.of(
                        () -> led(going, returning), () -> led(returning, going).reversed())
                .stream()
                .min(Comparator.comparingDouble(poses -> poses.there.cost() + poses.back.cost()))
                .orElseThrow();
    }

    /** The guesses are where another method puts the knots of each uncut web. They settle what the parts leave open. */
    public static MutualPoses asFirstReleased(
            PartedDrawing first, PartedDrawing last, Bend guessThere, Bend guessBack) {
        return led(
                new CandidatePlacements(first, last, PosePriors.FIRST_RELEASE, Optional.of(guessThere), Momentum.NONE),
                new CandidatePlacements(last, first, PosePriors.FIRST_RELEASE, Optional.of(guessBack), Momentum.NONE));
    }

    private static MutualPoses led(CandidatePlacements going, CandidatePlacements returning) {
        PosedParts there = PosedParts.of(going);
        return new MutualPoses(there, there.undone(returning));
    }

    /**
     * For each part of the first drawing and then of the last, a number that it shares with those that it answers.
     *
     * @param undoneWithinPx how near to its start the answering part's pose must bring a part back
     */
    int[] groups(double undoneWithinPx) {
        int first = there.parted().size();
        int count = first + back.parted().size();
        DisjointSets partners = new DisjointSets(count);
        pair(undoneWithinPx, (mine, theirs) -> partners.join(mine, first + theirs));
        reversed().pair(undoneWithinPx, (mine, theirs) -> partners.join(first + mine, theirs));
        return IntStream.range(0, count).map(partners::first).toArray();
    }

    private void pair(double undoneWithinPx, BiConsumer<Integer, Integer> join) {
        for (int part = 0; part < there.parted().size(); part++) {
            int partner = there.partner(part);
            PartPose pose = there.pose(part);
            if (partner >= 0
                    && back.pose(partner)
                                    .apply(pose.place())
                                    .distanceTo(pose.part().centre())
                            < undoneWithinPx) {
                join.accept(part, partner);
            }
        }
    }

    MutualPoses reversed() {
        return new MutualPoses(/* there= */ back, /* back= */ there);
    }

    /** The same, changed to obey some hints from the first to the last. */
    public MutualPoses hinted(List<Hint> hints) {
        PosedParts corrected = there.hinted(hints);
        return new MutualPoses(corrected, corrected.undone(back.choices()));
    }

    /** The share of both drawings' lines that the other's parts lie on. */
    public double explained() {
        return (there.explained() + back.explained()) / 2;
    }
}
