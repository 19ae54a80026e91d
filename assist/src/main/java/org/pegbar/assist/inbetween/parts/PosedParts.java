package org.pegbar.assist.inbetween.parts;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pegbar.assist.inbetween.web.Bend;
import org.pegbar.assist.inbetween.web.Hint;
import org.pegbar.assist.inbetween.web.LineWeb;

/** One drawing's parts, posed to make another drawing. */
public final class PosedParts {
    /** How many changes are tried for each part. */
    private static final int TRIES = 12;

    private static final int TRIES_TO_ADJUST = 3;

    /** Two whole limbs seldom change places in fewer tries, however few the parts. */
    private static final int LEAST_TRIES = 300;

    private final CandidatePlacements choices;
    private final PartPlacement[] placings;
    /** For each dash of the other drawing, the part that explains it best, or -1. */
    private final int[] claimants;

    private final float[] explained;
    /** How many pixels of line each part explains of each of the other drawing's. */
    private final double[][] met;

    private final double cost;

    private PosedParts(RuinAndRepair arranging, PartPlacement[] start, List<Integer> free, int tries) {
        choices = arranging.choices();
        placings = arranging.improve(start, free, tries);

        cost = arranging.cost(placings);
        explained = new float[choices.goal().dashes().size()];
        claimants = new int[explained.length];
        Arrays.fill(claimants, -1);
        for (int part = 0; part < placings.length; part++) {
            PartPlacement placing = placings[part];
            for (int i = 0; i < placing.claims.length; i++) {
                if (placing.worths[i] > explained[placing.claims[i]]) {
                    claimants[placing.claims[i]] = part;
                }
            }
            placing.explain(explained);
        }
        met = met();
    }

    static PosedParts of(CandidatePlacements choices) {
        List<Integer> parts = all(choices.parted());
        PartPlacement[] start =
                parts.stream().map(part -> choices.alone(part).getFirst()).toArray(PartPlacement[]::new);
        return new PosedParts(
                new RuinAndRepair(choices, choices::alone, List.of()),
                start,
                parts,
                Math.max(TRIES * parts.size(), choices.priors().readsJoints() ? LEAST_TRIES : 0));
    }

    double cost() {
        return cost;
    }

    CandidatePlacements choices() {
        return choices;
    }

    /** This one changed to obey some hints. */
    PosedParts hinted(List<Hint> hints) {
        List<List<PartPlacement>> offers = all(parted()).stream()
                .map(part -> Stream.concat(
                                parted().hintsOn(part, hints).stream()
                                        .flatMap(hint -> choices.obeying(part, hint).stream()),
                                choices.alone(part).stream())
                        .toList())
                .toList();
        return new PosedParts(
                new RuinAndRepair(choices, offers::get, hints),
                placings,
                all(parted()),
                TRIES_TO_ADJUST * placings.length);
    }

    /** The other drawing's parts posed to make this one. Those that this one hides are tucked out of sight. */
    PosedParts undone(CandidatePlacements back) {
        List<Integer> hidden = new ArrayList<>();
        PartPlacement[] start = new PartPlacement[choices.goal().size()];
        for (int other = 0; other < start.length; other++) {
            int there = other;
            int part = Collections.max(all(parted()), Comparator.comparingDouble(one -> met[one][there]));
            if (answers(part, other)) {
                start[other] = back.undoing(other, placings[part].pose);
            } else {
                start[other] = back.alone(other).getFirst();
                hidden.add(other);
            }
        }
        return new PosedParts(
                new RuinAndRepair(back, back::alone, List.of()), start, hidden, TRIES_TO_ADJUST * hidden.size());
    }

    public PartedDrawing parted() {
        return choices.parted();
    }

    PartPose pose(int part) {
        return placings[part].pose;
    }

    /** Where the poses put the knots. */
    public Bend bend() {
        Bend rest = parted().web().fine().rest();
        Bend bend = new Bend(rest.size());
        for (int knot = 0; knot < rest.size(); knot++) {
            PartPose pose = placings[parted().partOf(knot)].pose;
            bend.put(knot, pose.apply(rest.at(knot)), pose.turn());
        }
        return bend;
    }

    /** The share of the other drawing's lines that it explains. */
    double explained() {
        return IntStream.range(0, explained.length)
                        .mapToDouble(this::explainedPx)
                        .sum()
                / choices.goal().dashes().stream()
                        .mapToDouble(PartSegment::lengthPx)
                        .sum();
    }

    /** The part of the other drawing that a part has become, or -1 if it is hidden there. */
    int partner(int part) {
        int other = Collections.max(all(choices.goal()), Comparator.comparingDouble(one -> met[part][one]));
        return answers(part, other) ? other : -1;
    }

    /** For each knot of the other drawing, the part that lies on it, or -1. */
    int[] claimantsOfKnots() {
        LineWeb goal = choices.goal().web();
        int[] parts = new int[goal.fine().size()];
        Arrays.fill(parts, -1);
        for (int dash = 0; dash < claimants.length; dash++) {
            if (explainedPx(dash) > 0.1 * choices.goal().dashes().get(dash).lengthPx()) {
                parts[goal.lines().get(dash).from()] = claimants[dash];
                parts[goal.lines().get(dash).to()] = claimants[dash];
            }
        }
        return parts;
    }

    private double explainedPx(int dash) {
        return explained[dash] * choices.extentPx() / 100;
    }

    private double[][] met() {
        double[][] lengthsPx = new double[placings.length][choices.goal().size()];
        for (int dash = 0; dash < claimants.length; dash++) {
            if (claimants[dash] >= 0) {
                lengthsPx[claimants[dash]][choices.goal().dashes().get(dash).part()] += explainedPx(dash);
            }
        }
        return lengthsPx;
    }

    private boolean answers(int part, int other) {
        return met[part][other]
                > PoseCost.LEAST_MET
                        * Math.min(
                                parted().parts().get(part).inkPx(),
                                choices.goal().parts().get(other).inkPx());
    }

    private static List<Integer> all(PartedDrawing parted) {
        return IntStream.range(0, parted.size()).boxed().toList();
    }
}
