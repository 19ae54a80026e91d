package org.pegbar.body.augment;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.pegbar.body.acting.Acting;
import org.pegbar.body.capture.Steadier;
import org.pegbar.body.pose.Capture;
import org.pegbar.body.pose.Pose;

/**
 * Acts a recording as it streams past. If the acting looks ahead, each frame comes out a quarter of a second after its
 * pose went in, and winds up for what follows; otherwise it comes at once, the same as from an {@link Augmenter}.
 */
public final class RecordedAugmenter {
    private static final double LOOK_AHEAD_SECONDS = 0.25;

    /** Keeps the memory bounded when a recording's clock stands still. */
    private static final int MOST_WAITING = 1024;

    private final Steadier steadier;
    private final Acting acting;
    private final Troupe troupe = new Troupe();
    private final Deque<Pose> waiting = new ArrayDeque<>();

    public RecordedAugmenter(Capture capture, Acting acting) {
        this.steadier = new Steadier(capture);
        this.acting = acting;
    }

    /** Takes the next pose, and gives the frames that are now ready, in order. */
    public List<Acted> add(Pose raw) {
        Pose player = steadier.next(raw);
        // Nobody winds up for a cut.
        List<Acted> ready = !waiting.isEmpty() && Troupe.cut(waiting.getLast(), player) ? finish() : new ArrayList<>();
        waiting.addLast(player);
        double ahead = acting.lookAhead() ? LOOK_AHEAD_SECONDS - 1e-3 : 0;
        while (!waiting.isEmpty()
                && (player.seconds() - waiting.getFirst().seconds() >= ahead || waiting.size() > MOST_WAITING)) {
            ready.add(troupe.act(waiting.removeFirst(), player, acting));
        }
        return ready;
    }

    /** The frames still owed when the recording ends. */
    public List<Acted> finish() {
        List<Acted> rest = new ArrayList<>();
        for (Pose pose : waiting) {
            rest.add(troupe.act(pose, waiting.getLast(), acting));
        }
        waiting.clear();
        return rest;
    }
}
