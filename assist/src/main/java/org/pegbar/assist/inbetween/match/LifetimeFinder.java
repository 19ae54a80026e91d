package org.pegbar.assist.inbetween.match;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.pegbar.assist.inbetween.paths.Lifetimes;
import org.pegbar.assist.inbetween.web.Bend;
import org.pegbar.assist.inbetween.web.KnotSpring;
import org.pegbar.assist.inbetween.web.LineWeb;

/**
 * Decides how long each knot is seen. A line that the other drawing lacks either passes behind one of its parts,
 * or is drawn back into the lines that it hangs from. A stretch of a part's outline is not drawn back, which would open it.
 */
final class LifetimeFinder {
    /** The share of a stray line that must end up behind some part for all of it to count as hidden. */
    private static final double MOSTLY = 0.6;

    /** A shorter stretch off the line, as a share of the extent, is a wobble in it, and hiding that would break the line. */
    private static final double WOBBLE = 0.07;

    private static final double WOBBLE_AT_AN_END = 0.02;

    /** So far below zero that nothing is left of the pieces on either side of the knot. */
    private static final double TORN = -50;

    private final LineWeb web;
    private final List<List<KnotSpring>> holds;
    private final BitSet strays = new BitSet();
    private final boolean[] hidden;
    private final boolean[] fleeting;
    private final BitSet abrupt = new BitSet();
    private final double[] lasts;

    LifetimeFinder(LineWeb web, List<List<KnotSpring>> holds, Bend end, KnotFates fate) {
        this.web = web;
        this.holds = holds;
        lasts = new double[holds.size()];
        hidden = new boolean[lasts.length];
        fleeting = new boolean[lasts.length];
        Arrays.fill(lasts, 1);
        for (int knot = 0; knot < lasts.length; knot++) {
            strays.set(knot, fate.partners()[knot] < 0 && web.fine().mass()[knot] > 0);
        }
        BitSet left = (BitSet) strays.clone();
        for (int seed = left.nextSetBit(0); seed >= 0; seed = left.nextSetBit(seed)) {
            List<Integer> run = spread(List.of(seed), left);
            long behind = fate.stacking()
                    .map(stacking -> run.stream()
                            .filter(knot -> stacking.hides(knot, end.at(knot)))
                            .count())
                    .orElse(0L);
            if (behind > MOSTLY * run.size()) {
                // With the next knots too, so that it overlaps the other key's line and leaves no gap.
                run.stream()
                        .flatMap(knot -> holds.get(knot).stream())
                        .filter(KnotSpring::drawn)
                        .forEach(spring -> {
                            hidden[spring.from()] = true;
                            hidden[spring.to()] = true;
                        });
            } else if (fate.stacking()
                            .filter(stacking -> run.stream().anyMatch(stacking::outlines))
                            .isEmpty()
                    || isRing(run)) {
                drawBack(run);
            } else if (run.size() * web.stepPx() >= WOBBLE * web.extentPx()) {
                run.forEach(abrupt::set);
            }
        }
        fate.torn().stream().forEach(knot -> lasts[knot] = TORN);
    }

    Lifetimes found() {
        return new Lifetimes(lasts, hidden, fleeting);
    }

    /** Whether a knot is on an outline that the other drawing lacks, and so comes or goes all at once halfway. */
    boolean isAbrupt(int knot) {
        return abrupt.get(knot);
    }

    private boolean isRing(List<Integer> run) {
        return run.stream()
                .allMatch(knot -> holds.get(knot).stream()
                                .filter(spring -> spring.drawn() && strays.get(spring.to()))
                                .count()
                        >= 2);
    }

    private void drawBack(List<Integer> run) {
        List<Integer> roots = run.stream()
                .filter(knot -> holds.get(knot).stream().anyMatch(spring -> spring.drawn() && !strays.get(spring.to())))
                .toList();
        if (run.size() * web.stepPx() >= (roots.size() < 2 ? WOBBLE_AT_AN_END : WOBBLE) * web.extentPx()) {
            List<Integer> outwards = spread(roots.isEmpty() ? List.of(run.getLast()) : roots, (BitSet) strays.clone());
            for (int rank = 0; rank < outwards.size(); rank++) {
                fleeting[outwards.get(rank)] = true;
                lasts[outwards.get(rank)] = 1 - (rank + 0.5) / outwards.size();
            }
        }
    }

    /** The knots of a set that lines lead to from some of them, nearest first. They are taken out of the set. */
    private List<Integer> spread(List<Integer> from, BitSet within) {
        List<Integer> reached = new ArrayList<>(from);
        from.forEach(within::clear);
        for (int i = 0; i < reached.size(); i++) {
            for (KnotSpring spring : holds.get(reached.get(i))) {
                if (spring.drawn() && within.get(spring.to())) {
                    within.clear(spring.to());
                    reached.add(spring.to());
                }
            }
        }
        return reached;
    }
}
