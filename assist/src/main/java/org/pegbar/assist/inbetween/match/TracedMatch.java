package org.pegbar.assist.inbetween.match;

import java.util.BitSet;
import java.util.List;
import org.pegbar.assist.inbetween.web.Bend;
import org.pegbar.assist.inbetween.web.Hint;

/**
 * One account of two drawings, followed through to the way of every knot.
 *
 * @param turns the forms that turn in depth, whose marks go their own way
 */
record TracedMatch(Correspondence account, List<HeadTurn> turns, PathPlan forth, PathPlan back) {
    static TracedMatch of(Correspondence account, List<Hint> hints) {
        List<PathPlan> journeys = account.journeys(hints);
        return new TracedMatch(account, List.of(), journeys.getFirst(), journeys.getLast());
    }

    /** With the marks on those of the first drawing's forms that prove to turn. */
    TracedMatch turning(List<RoundForm> forms) {
        return turned(HeadTurn.allOf(forms, forth, back.web()), List.of());
    }

    /** Corrected by some hints. */
    TracedMatch hinted(List<Hint> hints) {
        return of(account.hinted(hints), hints)
                .turned(
                        turns.stream()
                                .filter(turn -> hints.stream().allMatch(turn::agreesWith))
                                .toList(),
                        hints);
    }

    private TracedMatch turned(List<HeadTurn> found, List<Hint> hints) {
        if (found.isEmpty()) {
            return this;
        }
        Bend there = forth.end().copy();
        Bend home = back.end().copy();
        BitSet mine = new BitSet();
        BitSet theirs = new BitSet();
        BitSet myRim = new BitSet();
        BitSet theirRim = new BitSet();
        for (HeadTurn turn : found) {
            turn.lay(forth.web(), true, there, mine, myRim);
            turn.lay(back.web(), false, home, theirs, theirRim);
        }
        return new TracedMatch(
                account,
                found,
                forth.relaid(there, mine, myRim, back.web(), theirs, hints),
                back.relaid(
                        home,
                        theirs,
                        theirRim,
                        forth.web(),
                        mine,
                        hints.stream().map(Hint::reversed).toList()));
    }

    /** How far small neighbourhoods lose their shape, and how much is crumpled or finds no line. */
    double damage() {
        return (Distortion.of(forth.web(), forth.end())
                        + Distortion.of(back.web(), back.end())
                        + Math.max(forth.trouble(), back.trouble()))
                / 2;
    }

    /** The share of the lines that neither become the other drawing's nor go behind its parts. */
    double lost() {
        return (forth.lost() + back.lost()) / 2;
    }
}
