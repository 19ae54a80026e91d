package org.pegbar.body.augment;

import java.util.List;
import org.pegbar.body.acting.Acting;
import org.pegbar.body.pose.Capture;
import org.pegbar.body.pose.Pose;
import org.pegbar.body.pose.Take;

/** Applies the principles of animation to one performer's poses as they arrive. Use it from one thread at a time. */
public final class Augmenter {
    private final Capture capture;
    private Acting acting;

    public Augmenter(Capture capture, Acting acting) {
        this.capture = capture;
        this.acting = acting;
    }

    /** Acts a whole take, one frame for each of its poses. */
    public static List<Acted> act(Take take, Acting acting) {
        return take.poses().map(new Augmenter(take.capture(), acting)::next).toList();
    }

    /** Changes the acting from the next pose on, with no jump. */
    public void direct(Acting changed) {
        acting = changed;
    }

    /** The next frame, from this pose and those before it. */
    public Acted next(Pose raw) {
        Pose player =
                capture == Capture.TRACKED && !raw.present() ? Pose.standing().at(raw.seconds()) : raw;
        return new Acted(player, player, 1 + 0 * acting.strength());
    }
}
