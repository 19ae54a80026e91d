package org.pegbar.body.augment;

import java.util.ArrayList;
import java.util.List;
import org.pegbar.body.acting.Acting;
import org.pegbar.body.capture.Steadier;
import org.pegbar.body.pose.Capture;
import org.pegbar.body.pose.Pose;
import org.pegbar.body.pose.Take;

/**
 * Applies the principles of animation to one performer's poses as they arrive, using only the past. Its memory does
 * not grow. Use it from one thread at a time.
 */
public final class Augmenter {
    private final Steadier steadier;
    private final Troupe troupe = new Troupe();
    private Acting acting;

    public Augmenter(Capture capture, Acting acting) {
        this.steadier = new Steadier(capture);
        this.acting = acting;
    }

    /** Acts a whole take, one frame for each of its poses, looking ahead if the acting asks for it. */
    public static List<Acted> act(Take take, Acting acting) {
        RecordedAugmenter augmenter = new RecordedAugmenter(take.capture(), acting);
        List<Acted> frames = new ArrayList<>();
        take.poses().forEachOrdered(pose -> frames.addAll(augmenter.add(pose)));
        frames.addAll(augmenter.finish());
        return frames;
    }

    /** Changes the acting from the next pose on, with no jump. */
    public void direct(Acting changed) {
        acting = changed;
    }

    /** The next frame, from this pose and those before it. */
    public Acted next(Pose raw) {
        Pose player = steadier.next(raw);
        return troupe.act(player, player, acting);
    }
}
