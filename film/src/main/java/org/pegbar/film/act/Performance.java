package org.pegbar.film.act;

import java.util.ArrayList;
import java.util.List;
import org.pegbar.body.acting.Acting;
import org.pegbar.body.augment.Acted;
import org.pegbar.body.augment.Augmenter;
import org.pegbar.body.pose.Take;
import org.pegbar.timing.FrameRate;
import org.pegbar.timing.Frames;

/**
 * A stretch of a take, placed in a scene.
 *
 * @param recording its number among the project's takes
 * @param frame the scene's frame on which it starts
 */
public record Performance(int recording, double fromSeconds, double toSeconds, int frame, Framing framing) {
    public Performance {
        if (!(fromSeconds >= 0 && toSeconds >= fromSeconds)) {
            throw new IllegalArgumentException("the trimmed take would end before it starts");
        }
    }

    /** How many frames it fills. */
    public int frames(FrameRate rate) {
        double frames = Math.floor(rate.frames(toSeconds - fromSeconds) + 1e-3) + 1;
        if (frame + frames - 1 > Frames.LIMIT) {
            throw new IllegalArgumentException("the take would run past the limit of " + Frames.LIMIT + " frames");
        }
        return (int) frames;
    }

    /** The player and the acted result on each of its frames. The whole take is acted, so a trim changes no movement. */
    public List<Acted> act(Take take, Acting acting, FrameRate rate) {
        List<Acted> acted = Augmenter.act(
                Take.of(take.capture(), take.poses().map(framing::show).toList()), acting);
        List<Acted> frames = new ArrayList<>();
        int after = 0;
        for (int index = 0; index < frames(rate); index++) {
            double seconds = fromSeconds + rate.seconds(index);
            while (after < take.frames() - 1 && take.seconds()[after] < seconds) {
                after++;
            }
            int before = Math.max(0, after - 1);
            double gap = take.seconds()[after] - take.seconds()[before];
            double share = gap > 0 ? Math.clamp((seconds - take.seconds()[before]) / gap, 0, 1) : 1;
            Acted from = acted.get(before);
            Acted to = acted.get(after);
            frames.add(new Acted(
                    from.player().towards(to.player(), share).at(seconds),
                    from.result().towards(to.result(), share).at(seconds),
                    from.stretch() + (to.stretch() - from.stretch()) * share));
        }
        return frames;
    }

    public Performance withFraming(Framing changed) {
        return new Performance(recording, fromSeconds, toSeconds, frame, changed);
    }
}
