package org.pegbar.commands.sheet;

import java.util.List;
import java.util.Optional;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;
import org.pegbar.film.render.SceneSound;
import org.pegbar.film.scene.Loudness;
import org.pegbar.film.scene.Names;
import org.pegbar.film.scene.SoundTrack;
import org.pegbar.timing.Frames;
import org.pegbar.timing.Refusal;

@Declared(
        help =
                "Moves a sound track, or sets how loud it is and whether it runs on. Music that runs in from an earlier scene is numbered after this scene's tracks.",
        examples = {"track boing --at 13", "track 2 --gain 0.5", "track music --muted yes"})
public record TrackCommand(
        @Param(value = "the sound's name, or the track's number from 1", positional = true)
        String track,

        @Param(value = "the frame of its own scene that it starts on", label = "FRAME", min = 1, max = Frames.LIMIT)
        Optional<Integer> at,

        @Param(value = "its loudness; 1 leaves it as it is", min = 0, max = Loudness.MOST)
        Optional<Double> gain,

        @Param("keep it silent") Optional<Boolean> muted,

        @Param("play on through the scenes that follow") Optional<Boolean> runOn)
        implements Edit {
    /** Moves it to a frame of its own scene. */
    public static TrackCommand moving(String track, int frame) {
        return new TrackCommand(track, Optional.of(frame), Optional.empty(), Optional.empty(), Optional.empty());
    }

    /** Sets its loudness. */
    public static TrackCommand ofGain(String track, double gain) {
        return new TrackCommand(track, Optional.empty(), Optional.of(gain), Optional.empty(), Optional.empty());
    }

    /** Mutes or unmutes it. */
    public static TrackCommand muting(String track, boolean muted) {
        return new TrackCommand(track, Optional.empty(), Optional.empty(), Optional.of(muted), Optional.empty());
    }

    /** Has it run on through later scenes, or stop with its own. */
    public static TrackCommand runningOn(String track, boolean runsOn) {
        return new TrackCommand(track, Optional.empty(), Optional.empty(), Optional.empty(), Optional.of(runsOn));
    }

    @Override
    public Project apply(Project project) {
        SceneSound sound = find(project, track);
        SoundTrack old = sound.track(project);
        if (gain.isPresent() && old.loudness().isPresent()) {
            throw new Refusal("the sound's loudness has keys, so it has no one value to set")
                    .withHint("use key-loudness, or unkey-loudness first");
        }
        return sound.replace(
                project,
                Optional.of(new SoundTrack(
                        old.sound(),
                        at.orElse(old.frame()),
                        gain.orElse(old.gain()),
                        muted.orElse(old.muted()),
                        runOn.orElse(old.runsOn()),
                        old.trim(),
                        old.lines(),
                        old.loudness())));
    }

    /** The track heard in this scene that a number or a sound's name means. */
    public static SceneSound find(Project project, String typed) {
        List<SceneSound> sounds = SceneSound.all(project);
        return Names.find(typed, sounds, sound -> Integer.toString(sounds.indexOf(sound) + 1))
                .orElseGet(() -> Names.pick(
                        "sound",
                        typed,
                        sounds,
                        sound -> project.library()
                                .sounds()
                                .get(sound.here().sound())
                                .name()));
    }
}
