package org.pegbar.studio.sheet;

import java.util.ArrayList;
import java.util.List;
import org.pegbar.commands.sheet.TrackCommand;
import org.pegbar.film.Project;
import org.pegbar.film.library.Sound;
import org.pegbar.film.render.SceneSound;
import org.pegbar.film.scene.SoundTrack;
import org.pegbar.timing.Frames;

/**
 * A sound track as it lies on the sheet, with its frame counted in this scene.
 *
 * @param number counts from 1, as commands take it
 * @param ownFrame where it starts in its own scene, which for music that runs on may be an earlier one
 * @param frames how long the part that plays lasts
 */
record SoundClip(int number, SoundTrack track, int ownFrame, Sound sound, double frames) {
    /** Trims are kept to the microsecond, so a sound that was cut at a frame may run this far into it. */
    private static final double SLACK_FRAMES = 1e-3;

    /** All that are heard in the current scene. */
    static List<SoundClip> all(Project project) {
        List<SoundClip> clips = new ArrayList<>();
        for (SceneSound each : SceneSound.all(project)) {
            SoundTrack track = each.here();
            clips.add(new SoundClip(
                    clips.size() + 1,
                    track,
                    each.track(project).frame(),
                    project.library().sounds().get(track.sound()),
                    project.scene().rate().frames(track.part(project.library()).seconds())));
        }
        return clips;
    }

    TrackCommand movedBy(int by) {
        return TrackCommand.moving(name(), Math.clamp((long) ownFrame + by, 1, Frames.LIMIT));
    }

    /** As commands know it. */
    String name() {
        return Integer.toString(number);
    }

    boolean isSpoken() {
        return !track.lines().isEmpty();
    }

    boolean overlaps(SoundClip other) {
        return Math.min(end(), other.end()) - Math.max(track.frame(), other.track.frame()) > SLACK_FRAMES;
    }

    /** How many pixels a place along the sheet is from it, or 0 if that is on it. */
    double distancePx(Grid grid, int along) {
        int start = grid.start(track.frame());
        return Math.max(0, Math.max(start - along, along + 1 - (start + frames * grid.cell())));
    }

    private double end() {
        return track.frame() + frames;
    }
}
