package org.pegbar.commands.sheet;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;
import org.pegbar.film.scene.Names;
import org.pegbar.film.scene.SoundTrack;
import org.pegbar.timing.Frames;

@Declared(
        help = "Moves a sound track, or sets how loud it is and whether it runs on.",
        examples = {"track boing --at 13", "track 2 --gain 0.5", "track music --muted yes"})
public record TrackCommand(
        @Param(value = "the sound's name, or the track's number from 1", positional = true)
        String track,

        @Param(value = "the frame it starts on", label = "FRAME", min = 1, max = Frames.LIMIT)
        Optional<Integer> at,

        @Param(value = "its loudness; 1 leaves it as it is", min = 0, max = 16)
        Optional<Double> gain,

        @Param("keep it silent") Optional<Boolean> muted,

        @Param("play on through the scenes that follow") Optional<Boolean> runOn)
        implements Edit {
    @Override
    public Project apply(Project project) {
        return change(
                project,
                track,
                old -> new SoundTrack(
                        old.sound(),
                        at.orElse(old.frame()),
                        gain.orElse(old.gain()),
                        muted.orElse(old.muted()),
                        runOn.orElse(old.runsOn()),
                        old.trim()));
    }

    /** With the track changed that a number or a sound's name means. */
    static Project change(Project project, String typed, UnaryOperator<SoundTrack> change) {
        List<SoundTrack> tracks = new ArrayList<>(project.scene().sounds());
        int index = index(project, typed);
        tracks.set(index, change.apply(tracks.get(index)));
        return project.changeScene(scene -> scene.withSounds(tracks));
    }

    /** The place in the scene's list of the track that a number or a sound's name means. */
    static int index(Project project, String typed) {
        List<SoundTrack> tracks = project.scene().sounds();
        List<Integer> places = IntStream.range(0, tracks.size()).boxed().toList();
        return Names.find(typed, places, place -> Integer.toString(place + 1))
                .orElseGet(() -> Names.pick(
                        "sound",
                        typed,
                        places,
                        place -> project.library()
                                .sounds()
                                .get(tracks.get(place).sound())
                                .name()));
    }
}
