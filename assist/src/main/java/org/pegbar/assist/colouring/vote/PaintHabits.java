package org.pegbar.assist.colouring.vote;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.pegbar.assist.colouring.match.PartSummary;
import org.pegbar.assist.colouring.score.Ballot;

/** How each paint is used in all that the painter has done: on what sizes and shapes of part, and beside which paints. */
final class PaintHabits {
    /** Past so many parts of one paint, more tell little and cost time. */
    private static final int MOST_EXAMPLES = 32;

    private static final Habit NO_HABIT = new Habit();

    private final Map<Integer, Habit> habits = new LinkedHashMap<>();
    private int paper;

    private static final class Habit {
        final List<PartSummary> examples = new ArrayList<>();

        /** The examples' shares, smallest first. */
        float[] sizes = {};

        final PaintShares inked = new PaintShares();
        final PaintShares traced = new PaintShares();
        float inkedTotal = 1e-3f;
        float tracedTotal = 1e-3f;
    }

    PaintHabits(Collection<Voter> voters) {
        float paperShare = 0;
        for (Voter voter : voters) {
            for (int index = 0; index < voter.parts().size(); index++) {
                Belief belief = voter.given().get(index);
                PartSummary part = voter.parts().get(index);
                if (belief != null && belief.steps() == 0) {
                    learn(habits.computeIfAbsent(belief.paint(), _ -> new Habit()), part, voter);
                    if (part.outside() && part.share() > paperShare) {
                        paperShare = part.share();
                        paper = belief.paint();
                    }
                }
            }
        }
        habits.putIfAbsent(paper, new Habit());
    }

    private static void learn(Habit habit, PartSummary part, Voter voter) {
        if (habit.examples.size() < MOST_EXAMPLES) {
            habit.examples.add(part);
            habit.sizes = Arrays.copyOf(habit.sizes, habit.examples.size());
            habit.sizes[habit.sizes.length - 1] = part.share();
            Arrays.sort(habit.sizes);
        }
        float edge = (float) Math.sqrt(Math.min(0.1, part.share()));
        for (PartSummary.Border border : part.borders()) {
            Belief beside = voter.given().get(border.part());
            if (beside != null) {
                habit.inked.add(beside.chances(), edge * border.inked());
                habit.traced.add(beside.chances(), edge * border.traced());
                habit.inkedTotal += edge * border.inked();
                habit.tracedTotal += edge * border.traced();
            }
        }
    }

    /** The paint of the paper around the figure. */
    int paper() {
        return paper;
    }

    /** For each paint, from 0 to 1, how much a part looks like the likest that has it. */
    PaintShares likenesses(PartSummary part) {
        PaintShares likenesses = new PaintShares();
        habits.forEach((paint, habit) -> {
            float least = Float.POSITIVE_INFINITY;
            for (PartSummary example : habit.examples) {
                least = Math.min(least, part.unlike(example));
            }
            likenesses.add(paint, 1 / (1 + least));
        });
        return likenesses;
    }

    /** Adds how usual it would be for a part to have a paint, given the paints across its ordinary lines and its trace lines. */
    void note(Ballot ballot, PartSummary part, int paint, PaintShares inked, PaintShares traced) {
        Habit habit = habits.getOrDefault(paint, NO_HABIT);
        float[] sizes = habit.sizes;
        int found = Arrays.binarySearch(sizes, part.share());
        int above = found < 0 ? -found - 1 : found;
        float nearestSize = Math.max(
                above > 0 ? sizes[above - 1] / part.share() : 0,
                above < sizes.length ? part.share() / sizes[above] : 0);
        float largest = sizes.length == 0 ? 0 : sizes[sizes.length - 1];
        ballot.clue(paint == paper)
                .clue(nearestSize)
                .clue(Math.log((largest + 1e-4) / (part.share() + 1e-4)))
                .clue(Math.log(1 + habit.examples.size()))
                .clue(habit.tracedTotal / (habit.tracedTotal + habit.inkedTotal))
                .clue(habit.inkedTotal > 2e-3);
        noteMeetings(ballot, inked, habit.inked, habit.inkedTotal);
        noteMeetings(ballot, traced, habit.traced, habit.tracedTotal);
    }

    private static void noteMeetings(Ballot ballot, PaintShares beside, PaintShares usual, float total) {
        double familiar = 0;
        double unheardOf = 0;
        for (int i = 0; i < beside.size(); i++) {
            float share = usual.get(beside.paint(i)) / total;
            familiar += Math.sqrt(beside.share(i) * share);
            unheardOf += beside.share(i) * 0.01 / (0.01 + share);
        }
        ballot.clue(familiar).clue(unheardOf);
    }
}
