package org.pegbar.assist.inbetween.match;

import java.util.List;
import java.util.Optional;
import org.pegbar.assist.inbetween.parts.MutualPoses;
import org.pegbar.assist.inbetween.parts.OverlapReading;
import org.pegbar.assist.inbetween.paths.Momentum;
import org.pegbar.assist.inbetween.web.AllowedMatches;
import org.pegbar.assist.inbetween.web.Hint;

/**
 * The ways in which two keys can be understood: as one elastic sheet, and perhaps as stiff parts, which can pass in
 * front of each other.
 *
 * @param rivals the one that was not chosen, if it was worth a thought
 * @param convincing whether the keys have enough in common for their in-betweens to be more than a scribble
 */
record Accounts(TracedMatch chosen, List<TracedMatch> rivals, boolean convincing) {
    /** Sheets that fit so well have little to hide, and their joins cannot open. */
    private static final double BEYOND_DOUBT = 0.09;

    /** Even then, parts that explain nearly everything are better, unless hardly anything has moved. */
    private static final double NEARLY_ALL = 0.8;

    private static final double HARDLY_MOVED = 0.035;

    /** Parts that explain a smaller share of the lines are not what the drawings are made of. */
    private static final double LEAST_EXPLAINED = 0.72;

    private static final double LEAST_EXPLAINED_AT_FIRST = 0.74;

    /** The share that is enough when the sheets do not fit at all. */
    private static final double LEAST_EXPLAINED_ALONE = 0.6;

    /** Parts that lose more of their lines are changing their shapes, as a cape does, which a sheet can follow. */
    private static final double MOST_LOST = 0.08;

    /** Keys of one action seldom come to more than 0.7, and drawings of different things seldom to less than 1. */
    private static final double MOST_DOUBT = 0.94;

    static Accounts of(MatchedDrawing first, MatchedDrawing last, SheetMatch best, Momentum momentum) {
        List<RoundForm> forms = RoundForm.allOf(first);
        TracedMatch plain = TracedMatch.of(best, List.of());
        TracedMatch sheet = plain.turning(forms);
        boolean sheetsFit = best.doubt() + plain.damage() < MOST_DOUBT;
        boolean sure = best.doubt() <= BEYOND_DOUBT;
        Optional<MutualPoses> poses = Optional.of(List.of(first, last))
                .filter(_ -> best.doubt() > HARDLY_MOVED && !best.reshaped())
                .map(both -> both.parallelStream()
                        .flatMap(key -> (sure ? key.closedParts() : key.parts()).stream())
                        .toList())
                .filter(parted -> parted.size() == 2)
                .map(parted -> MutualPoses.of(parted.getFirst(), parted.getLast(), momentum))
                .filter(found -> found.explained() >= (sure ? NEARLY_ALL : LEAST_EXPLAINED_ALONE));
        if (poses.isEmpty()) {
            return new Accounts(sheet, List.of(), sheetsFit);
        }
        TracedMatch parts =
                TracedMatch.of(new JointedMatch(poses.get()), List.of()).turning(forms);
        return !sheetsFit || (poses.get().explained() >= LEAST_EXPLAINED && parts.lost() < MOST_LOST)
                ? new Accounts(parts, List.of(sheet), true)
                : new Accounts(sheet, List.of(parts), true);
    }

    /** That release stored no matches, so its projects look the same only if theirs are made as it made them. */
    static Accounts asFirstReleased(MatchedDrawing first, MatchedDrawing last) {
        SheetMatch best =
                new SheetSearch(first.web(), last.web(), AllowedMatches.ANY, MarkMeasure.ALL_LINES).best(Momentum.NONE);
        TracedMatch sheet = TracedMatch.of(best, List.of());
        boolean sheetsFit = best.doubt() + sheet.damage() < MOST_DOUBT;
        return Optional.of(first)
                .filter(_ -> best.doubt() > BEYOND_DOUBT && !best.reshaped())
                .flatMap(key -> key.closedParts(OverlapReading.FIRST_RELEASE))
                .flatMap(one -> last.closedParts(OverlapReading.FIRST_RELEASE)
                        .map(other -> MutualPoses.asFirstReleased(
                                one, other, sheet.forth().end(), sheet.back().end())))
                .filter(poses -> poses.explained() >= (sheetsFit ? LEAST_EXPLAINED_AT_FIRST : LEAST_EXPLAINED_ALONE))
                .map(poses -> TracedMatch.of(new JointedMatch(poses), List.of()))
                .filter(parts -> !sheetsFit || parts.lost() < MOST_LOST)
                .map(parts -> new Accounts(parts, List.of(), true))
                .orElse(new Accounts(sheet, List.of(), sheetsFit));
    }

    /** A hint settles whether the keys have enough in common. */
    Accounts hinted(List<Hint> hints) {
        return hints.isEmpty() ? this : new Accounts(chosen.hinted(hints), rivals, true);
    }
}
