package org.pegbar.studio.sheet;

import java.util.List;
import java.util.Optional;
import org.pegbar.commands.sheet.TrackCommand;
import org.pegbar.commands.sheet.TrimSoundCommand;
import org.pegbar.film.Project;
import org.pegbar.film.library.Library;
import org.pegbar.film.render.LoudnessKeys;
import org.pegbar.film.render.SceneSound;
import org.pegbar.film.scene.Loudness;
import org.pegbar.film.scene.SoundTrack;
import org.pegbar.film.scene.Trim;
import org.pegbar.studio.desk.Inspectable;
import org.pegbar.studio.inspector.Dial;
import org.pegbar.studio.inspector.Inspected;
import org.pegbar.studio.inspector.Row;
import org.pegbar.studio.inspector.RowGroup;
import org.pegbar.timing.Frames;

/** The inspector's sections for a sound track. */
final class SoundRows {
    private static final Dial SECONDS = Dial.of(" s", 0.01);

    private SoundRows() {}

    static List<RowGroup> of(Inspected inspected) {
        if (!(inspected.subject() instanceof Inspectable.OfSound(int number))) {
            return List.of();
        }
        Project project = inspected.project();
        SceneSound sound = SceneSound.all(project).get(number - 1);
        SoundTrack track = sound.track(project);
        double gain = new LoudnessKeys(project, sound).gainOn(inspected.frame());
        String name = Integer.toString(number);
        return List.of(
                new RowGroup("Sound", playing(name, track, gain, new SoundKeys(number, inspected.frame()))),
                new RowGroup("Trim and fade", trim(name, track, project.library())));
    }

    private static List<Row> playing(String name, SoundTrack track, double gainNow, SoundKeys keys) {
        return List.of(
                Row.number(
                                "Starts on",
                                track.frame(),
                                Dial.of("", 1).within(1, Frames.LIMIT),
                                frame -> TrackCommand.moving(name, (int) Math.round(frame)))
                        .withTip("The frame of its own scene that it starts on"),
                Row.number(
                                "Loudness",
                                gainNow,
                                Dial.PERCENT.within(0, Loudness.MOST),
                                gain -> track.loudness().isPresent()
                                        ? keys.key(Optional.of(gain))
                                        : TrackCommand.ofGain(name, gain))
                        .keyed(keys),
                Row.toggle("Muted", track.muted(), on -> TrackCommand.muting(name, on)),
                Row.toggle("Runs on into later scenes", track.runsOn(), on -> TrackCommand.runningOn(name, on)));
    }

    private static List<Row> trim(String name, SoundTrack track, Library library) {
        Trim part = track.part(library);
        double whole = library.sounds().get(track.sound()).seconds();
        Dial fade = SECONDS.within(0, part.seconds());
        return List.of(
                Row.number(
                        "From",
                        part.fromSeconds(),
                        SECONDS.within(0, Math.max(0, part.toSeconds() - SECONDS.step())),
                        from -> TrimSoundCommand.starting(name, SoundGrip.time(from), false)),
                Row.number(
                        "To",
                        part.toSeconds(),
                        SECONDS.within(Math.min(whole, part.fromSeconds() + SECONDS.step()), whole),
                        to -> TrimSoundCommand.ending(name, SoundGrip.time(to))),
                Row.number(
                        "Fade in",
                        part.fadeInSeconds(),
                        fade,
                        lasts -> TrimSoundCommand.fadingIn(name, SoundGrip.time(lasts))),
                Row.number(
                        "Fade out",
                        part.fadeOutSeconds(),
                        fade,
                        lasts -> TrimSoundCommand.fadingOut(name, SoundGrip.time(lasts))));
    }
}
