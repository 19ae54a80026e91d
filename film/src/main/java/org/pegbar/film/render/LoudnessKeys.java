package org.pegbar.film.render;

import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pegbar.film.Project;
import org.pegbar.film.scene.Loudness;
import org.pegbar.film.scene.SoundTrack;
import org.pegbar.film.track.Track;
import org.pegbar.timing.Ease;
import org.pegbar.timing.Frames;
import org.pegbar.timing.Refusal;

/** The keys of a sound's loudness, as they lie on the frames of the current scene. */
public record LoudnessKeys(Project project, SceneSound sound) {
    /** The frames that have a key, leaving out any before the scene begins. */
    public NavigableSet<Integer> frames() {
        return keys().map(this::frameOf).filter(Frames.ALL::contains).collect(Collectors.toCollection(TreeSet::new));
    }

    public double gainOn(int frame) {
        return keyOn(frame)
                .map(key -> key.value().number().orElseThrow())
                .orElseGet(() -> sound.here().gainAt(seconds(frame)));
    }

    /** The project with a key on a frame. What is not given stays as it is there. */
    public Project keyed(int frame, Optional<Double> gain, Optional<Ease> ease) {
        double halfAFrame = project.scene().rate().seconds(1) / 2;
        double whole = project.library().sounds().get(sound.here().sound()).seconds();
        if (keyOn(frame).isEmpty() && (seconds(frame) < -halfAFrame || seconds(frame) > whole + halfAFrame)) {
            throw new Refusal("the sound is not playing on frame " + frame + ", so its loudness cannot be keyed there");
        }
        Track.Key key = Loudness.key(
                keyOn(frame).map(Loudness::seconds).orElse(Math.max(0, seconds(frame))),
                gain.orElseGet(() -> gainOn(frame)),
                ease.or(() -> keyOn(frame).map(Track.Key::ease)).orElse(Ease.EVEN));
        return with(outside(Frames.of(frame)).with(key));
    }

    /** The project with a key on another frame, as loud as it was unless a gain is given. */
    public Project moved(int frame, int to, Optional<Double> gain) {
        Track.Key key =
                keyOn(frame).orElseThrow(() -> new Refusal("the sound's loudness has no key on frame " + frame));
        Project without = frame == to ? project : with(outside(Frames.of(frame)));
        return new LoudnessKeys(
                        without,
                        SceneSound.all(without).get(SceneSound.all(project).indexOf(sound)))
                .keyed(to, Optional.of(gain.orElse(gainOn(frame))), Optional.of(key.ease()));
    }

    /** The project without the keys on some frames, or else without any. */
    public Project unkeyed(Optional<Frames> frames) {
        Track left = frames.map(this::outside).orElse(Track.NONE);
        if (left.keys().size() == keys().count()) {
            throw new Refusal("the sound's loudness has no keys"
                    + frames.map(_ -> " there").orElse(""));
        }
        return with(left);
    }

    private Project with(Track track) {
        return sound.replace(project, Optional.of(sound.track(project).withLoudness(Loudness.of(track))));
    }

    private Track outside(Frames frames) {
        return new Track(keys().filter(key -> !frames.contains(frameOf(key))).toList());
    }

    private Optional<Track.Key> keyOn(int frame) {
        return keys().filter(key -> frameOf(key) == frame).findFirst();
    }

    private Stream<Track.Key> keys() {
        return sound.here().loudness().stream().flatMap(loudness -> loudness.track().keys().stream());
    }

    public int frameOf(Track.Key key) {
        return 1 + (int) Math.round(project.scene().rate().frames(Loudness.seconds(key) - seconds(1)));
    }

    /** How long into the whole sound a frame begins. */
    private double seconds(int frame) {
        SoundTrack here = sound.here();
        return here.part(project.library()).fromSeconds()
                + project.scene().rate().seconds(frame - here.frame());
    }
}
