package org.pegbar.puppet.act;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.pegbar.body.acting.Acting;
import org.pegbar.cel.Memo;
import org.pegbar.puppet.Puppet;
import org.pegbar.puppet.Stance;
import org.pegbar.timing.Ease;
import org.pegbar.timing.FrameRate;
import org.pegbar.timing.Frames;

/**
 * What acting adds to some pose keys. The project keeps it, as it does an acted take, until the keys or the direction change.
 *
 * @param moves what is added around each run of keys that move, timed from the scene's first frame
 */
public record ActedKeys(List<PoseKey> keys, FrameRate rate, List<ActedTake> moves) {
    /** How long before a move its wind-up may start. */
    private static final double LEAD_SECONDS = 0.5;

    private static final double SETTLING_SECONDS = 1;

    /** Nobody winds up for a move that takes longer than this. */
    private static final double SLOWEST_SECONDS = 4;

    private static final long BYTES_A_BEND = 200;

    /** A change to one key leaves the other moves as they were. */
    private static final Memo<Makings, List<Stance>> RECENT = new Memo<>(added ->
            2 * BYTES_A_BEND * added.size() * (1 + added.getLast().bends().size()));

    private record Makings(Puppet puppet, Acting acting, FrameRate rate, List<Stance> keyed) {}

    public ActedKeys {
        keys = List.copyOf(keys);
        moves = List.copyOf(moves);
    }

    /** Acts some keys, given the stance that they come to on any frame. */
    public static ActedKeys of(Role role, List<PoseKey> keys, IntFunction<Stance> keyed, FrameRate rate) {
        Puppet puppet = role.puppet();
        Acting acting = role.laden();
        List<ActedTake> moves = new ArrayList<>();
        for (Frames frames : lively(keys, rate)) {
            List<Stance> stances = IntStream.rangeClosed(frames.first(), frames.last())
                    .mapToObj(keyed)
                    .toList();
            moves.add(ActedTake.of(
                    RECENT.get(
                            new Makings(puppet, acting, rate, stances),
                            () -> new KeyActor(puppet, acting, rate).added(stances)),
                    rate.seconds(frames.first() - 1),
                    rate.seconds(1)));
        }
        return new ActedKeys(keys, rate, moves);
    }

    /** How long after its last key a puppet has come to rest. */
    public static int settlingFrames(FrameRate rate) {
        return (int) Math.ceil(rate.frames(SETTLING_SECONDS));
    }

    /** The frames around each change of pose, joined where they meet. */
    private static List<Frames> lively(List<PoseKey> keys, FrameRate rate) {
        List<Frames> runs = new ArrayList<>();
        for (int next = 1; next < keys.size(); next++) {
            PoseKey from = keys.get(next - 1);
            PoseKey to = keys.get(next);
            int start = from.ease().equals(Ease.HOLD) ? to.frame() - 1 : from.frame();
            if (!from.stance().equals(to.stance()) && rate.seconds(to.frame() - start) <= SLOWEST_SECONDS) {
                int first = Math.max(1, start - (int) Math.ceil(rate.frames(LEAD_SECONDS)));
                boolean joins = !runs.isEmpty() && runs.getLast().last() >= first;
                runs.add(new Frames(
                        joins ? runs.removeLast().first() : first,
                        Math.min(Frames.LIMIT, to.frame() + settlingFrames(rate))));
            }
        }
        return runs;
    }

    /** A stance as it is keyed on a frame, with the acting added. */
    public Stance over(Stance keyed, int frame) {
        double seconds = rate.seconds(frame - 1);
        return moves.stream()
                .filter(move -> seconds > move.fromSeconds() && seconds < move.toSeconds())
                .map(move -> move.at(seconds))
                .map(added -> keyed.plus(added).scaled(1, added.stretch()))
                .findFirst()
                .orElse(keyed);
    }
}
