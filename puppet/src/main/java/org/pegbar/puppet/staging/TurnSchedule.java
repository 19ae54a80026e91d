package org.pegbar.puppet.staging;

import java.util.*;
import org.pegbar.body.pose.Pose;
import org.pegbar.puppet.Puppet;
import org.pegbar.puppet.Viewpoint;

/**
 * The views that a puppet takes through a recording. They are those that it would take live, without the ones that turn out
 * too brief to read as a turn: the twist of a punch, or a tracker that mistakes a stooping player's front for their back.
 */
final class TurnSchedule {
    private static final double BRIEF_SECONDS = 0.5;

    /** A profile looks so unlike the other views that it is worth showing only for longer. */
    private static final double BRIEF_PROFILE_SECONDS = 1.25;

    /** A player who turns this far one way while a view shows is spinning through it. */
    private static final double SPIN_DEGREES = 100;

    /** More than this between two poses is the tracker's doing, and no part of a spin. */
    private static final double FASTEST_DEGREES_A_SECOND = 1500;

    /** A view, from a time on. {@code wound} is how far the player had turned by then, counting whole turns. */
    private record Turn(double seconds, Viewpoint view, double wound) {}

    private TurnSchedule() {}

    /** By the time at which each starts. */
    static NavigableMap<Double, Viewpoint> of(Puppet puppet, List<Pose> poses) {
        List<Turn> live = live(puppet, poses);
        List<Turn> kept = new ArrayList<>();
        for (int index = 0; index < live.size(); index++) {
            Turn turn = live.get(index);
            double until = (index + 1 < live.size()
                    ? live.get(index + 1).seconds()
                    : poses.getLast().seconds());
            boolean glimpse = index > 0
                    && until - turn.seconds() < BRIEF_PROFILE_SECONDS
                    && live.subList(index - 1, Math.min(live.size(), index + 2)).stream()
                            .noneMatch(near -> near.view() == Viewpoint.BACK);
            add(kept, glimpse ? new Turn(turn.seconds(), shortOfProfile(puppet, turn.view()), turn.wound()) : turn);
        }
        NavigableMap<Double, Viewpoint> schedule = new TreeMap<>();
        kept.forEach(turn -> schedule.put(turn.seconds(), turn.view()));
        return schedule;
    }

    private static List<Turn> live(Puppet puppet, List<Pose> poses) {
        Turning turning = Turning.live(puppet);
        List<Turn> turns = new ArrayList<>();
        double wound = 0;
        for (int index = 0; index < poses.size(); index++) {
            Pose pose = poses.get(index);
            Pose before = poses.get(Math.max(0, index - 1));
            double seconds = index == 0 ? Double.POSITIVE_INFINITY : pose.seconds() - before.seconds();
            double step = Math.IEEEremainder(Turning.facing(pose) - Turning.facing(before), 360);
            wound += Math.abs(step) < FASTEST_DEGREES_A_SECOND * seconds ? step : 0;
            if (turning.follow(pose, seconds) || index == 0) {
                turns.add(new Turn(pose.seconds(), turning.viewpoint(), wound));
            }
        }
        return turns;
    }

    private static Viewpoint shortOfProfile(Puppet puppet, Viewpoint view) {
        Viewpoint turned = view.side() > 0 ? Viewpoint.THREE_QUARTER : Viewpoint.THREE_QUARTER_LEFT;
        return view.drawn() == Viewpoint.SIDE && puppet.viewpoints().contains(turned) ? turned : view;
    }

    /** A turn that soon undoes the one before takes that away instead. */
    private static void add(List<Turn> kept, Turn turn) {
        if (kept.size() > 1
                && kept.get(kept.size() - 2).view() == turn.view()
                && turn.seconds() - kept.getLast().seconds() < BRIEF_SECONDS
                && Math.abs(turn.wound() - kept.getLast().wound()) < SPIN_DEGREES) {
            kept.removeLast();
        } else if (kept.isEmpty() || kept.getLast().view() != turn.view()) {
            kept.add(turn);
        }
    }
}
