package org.pegbar.assist.colouring.vote;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pegbar.assist.colouring.score.Scorer;

/**
 * Decides a whole run together, as the forward-backward algorithm does. One sweep carries what is known forwards and
 * another backwards. Each drawing is then judged from both sides, by opinions that owe nothing to its own.
 */
public final class RunVote {
    private final Scorer scorer;
    private final PaintHabits habits;
    private final Map<Integer, Opinion> settled = new HashMap<>();
    private final List<Open> open;

    /** A voter that has parts to decide, and their {@link PaintHabits#likenesses}. */
    private record Open(int index, Voter voter, List<PaintShares> likenesses) {}

    private RunVote(NavigableMap<Integer, Voter> voters, Scorer scorer) {
        this.scorer = scorer;
        habits = new PaintHabits(voters.values());
        voters.forEach((index, voter) -> {
            if (voter.isSettled()) {
                settled.put(index, Opinion.of(voter.parts(), List.copyOf(new TreeMap<>(voter.given()).values())));
            }
        });
        open = List.copyOf(voters.entrySet()).parallelStream()
                .filter(each -> !each.getValue().isSettled())
                .map(each -> new Open(
                        each.getKey(),
                        each.getValue(),
                        each.getValue().parts().stream().map(habits::likenesses).toList()))
                .toList();
    }

    /** The belief about each part of each voter. The drawings of the run must be numbered in their order. */
    public static Map<Integer, List<Belief>> decide(NavigableMap<Integer, Voter> voters, Scorer scorer) {
        RunVote vote = new RunVote(voters, scorer);
        List<Map<Integer, Opinion>> sweeps = Stream.of(vote.open, vote.open.reversed())
                .parallel()
                .map(vote::sweep)
                .toList();
        Map<Integer, List<Belief>> beliefs = new HashMap<>(vote.open.parallelStream()
                .collect(Collectors.toMap(
                        Open::index,
                        each -> vote.judge(
                                        each,
                                        other -> (other < each.index() ? sweeps.getFirst() : sweeps.getLast())
                                                .get(other))
                                .beliefs())));
        vote.settled.forEach((index, opinion) -> beliefs.put(index, opinion.beliefs()));
        return beliefs;
    }

    private Map<Integer, Opinion> sweep(List<Open> order) {
        Map<Integer, Opinion> opinions = new HashMap<>(settled);
        order.forEach(each -> opinions.put(each.index(), judge(each, opinions::get)));
        return opinions;
    }

    private Opinion judge(Open own, IntFunction<@Nullable Opinion> opinions) {
        List<Testimony.Witness> witnesses = new ArrayList<>();
        for (Voter.Source source : own.voter().sources()) {
            Opinion opinion = opinions.apply(source.voter());
            if (opinion != null) {
                witnesses.add(new Testimony.Witness(source.kind(), source.link(), opinion));
            }
        }
        return new DrawingVote(own.index(), own.voter(), witnesses, habits, own.likenesses()).decide(scorer);
    }
}
