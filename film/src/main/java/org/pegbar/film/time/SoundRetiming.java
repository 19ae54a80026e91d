package org.pegbar.film.time;

import java.util.Optional;
import org.pegbar.film.Project;
import org.pegbar.film.render.SceneSound;
import org.pegbar.film.scene.SoundTrack;
import org.pegbar.film.scene.Trim;
import org.pegbar.film.track.TimeMap;
import org.pegbar.timing.Frames;

/**
 * What making room in a whole scene, or closing it up, does to all that is heard there, music from earlier scenes included.
 * A sound that starts later moves with its picture, and one that has begun plays on unbroken.
 *
 * @param before the project as it was
 * @param frames those that are inserted or taken out
 */
record SoundRetiming(Project before, Frames frames, TimeMap map) {
    /** A project that has the same tracks, with each of them retimed. */
    Project onto(Project project) {
        Project retimed = project;
        for (SceneSound sound : SceneSound.all(before)) {
            SoundTrack track = sound.here().frame() < frames.first() ? playingOn(sound) : moved(sound);
            retimed = track.equals(sound.track(before)) ? retimed : sound.replace(retimed, Optional.of(track));
        }
        return retimed;
    }

    /** One whose start is taken out loses as much of itself, and so stays with its picture. */
    private SoundTrack moved(SceneSound sound) {
        int start = Math.min(sound.here().frame(), Frames.LIMIT);
        SoundTrack track = sound.track(before);
        double later = before.scenes().get(sound.scene()).rate().frames(seconds(map.place(start) - start));
        SoundTrack moved = track.withFrame((int) Math.max(1, track.frame() + Math.round(later)));
        return map.runOf(start).isPresent()
                ? moved
                : moved.withTrim(track.part(before.library()).after(seconds(frames.last() + 1 - start)));
    }

    /** A dip under a later line, and the place where music was cut off, were timed to the picture. A voice's were timed to its words. */
    private SoundTrack playingOn(SceneSound sound) {
        SoundTrack track = sound.track(before);
        Trim part = track.part(before.library());
        double cut = part.fromSeconds() + seconds(frames.first() - sound.here().frame());
        if (!track.lines().isEmpty() || cut >= part.toSeconds()) {
            return track;
        }
        double added = seconds(map.runOf(frames.first()).isPresent() ? frames.count() : -frames.count());
        SoundTrack keyed = track.withLoudness(track.loudness().flatMap(keys -> keys.spliced(cut, added)));
        double whole = before.library().sounds().get(track.sound()).seconds();
        return track.runsOn() && part.toSeconds() < whole
                ? keyed.withTrim(new Trim(
                        part.fromSeconds(),
                        Math.clamp(part.toSeconds() + added, cut, whole),
                        part.fadeInSeconds(),
                        part.fadeOutSeconds()))
                : keyed;
    }

    private double seconds(int count) {
        return before.scene().rate().seconds(count);
    }
}
