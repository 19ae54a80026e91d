package org.pegbar.film.scene;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.pegbar.timing.Frames;

/**
 * A scene as the storyboard shows it and as it is cut into the film.
 *
 * @param keyFrame the frame that stands for it
 * @param shots frames that the camera shoots more than once, and how many times
 * @param fadeOut how many of its last frames of film fade to black
 */
public record Panel(
        String caption, int keyFrame, Transition opening, Map<Integer, Integer> shots, Optional<Integer> fadeOut) {
    /** No caption, a plain cut, and every frame shot once. */
    public static final Panel PLAIN = new Panel("", 1, Transition.CUT, Map.of(), Optional.empty());

    public Panel {
        shots = Collections.unmodifiableMap(new TreeMap<>(shots));
    }

    /** How many frames of film the scene's first so many frames take. */
    public int filmFrames(int frames) {
        long repeats = shots.entrySet().stream()
                .filter(shot -> shot.getKey() <= frames)
                .mapToLong(shot -> shot.getValue() - 1L)
                .sum();
        return (int) Math.min(Frames.LIMIT, frames + repeats);
    }

    /** The scene's frame that is on a frame of its film. */
    public int sceneFrame(int filmFrame) {
        int frame = filmFrame;
        for (Map.Entry<Integer, Integer> shot : shots.entrySet()) {
            if (frame <= shot.getKey()) {
                break;
            }
            frame = Math.max(shot.getKey(), frame - shot.getValue() + 1);
        }
        return frame;
    }

    public Panel withCaption(String changed) {
        return new Panel(changed, keyFrame, opening, shots, fadeOut);
    }

    public Panel withKeyFrame(int changed) {
        return new Panel(caption, changed, opening, shots, fadeOut);
    }

    public Panel withOpening(Transition changed) {
        return new Panel(caption, keyFrame, changed, shots, fadeOut);
    }

    public Panel withFadeOut(Optional<Integer> changed) {
        return new Panel(caption, keyFrame, opening, shots, changed);
    }

    public Panel withShot(int frame, int times) {
        Map<Integer, Integer> changed = new HashMap<>(shots);
        changed.put(frame, times);
        changed.remove(frame, 1);
        return new Panel(caption, keyFrame, opening, changed, fadeOut);
    }
}
