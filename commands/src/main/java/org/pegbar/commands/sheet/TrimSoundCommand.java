package org.pegbar.commands.sheet;

import java.util.Optional;
import java.util.function.Function;
import org.pegbar.cel.Numbers;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;
import org.pegbar.film.render.SceneSound;
import org.pegbar.film.scene.SoundTrack;
import org.pegbar.film.scene.Trim;
import org.pegbar.timing.Frames;
import org.pegbar.timing.Refusal;
import org.pegbar.timing.units.Beat;
import org.pegbar.timing.units.Span;

@Declared(
        help =
                "Sets the part of its sound that a track plays, and its fades. That part starts on the track's frame, and the rest is kept.",
        examples = {"trim-sound music --from 2s --to 14s", "trim-sound 1 --fade-in 12f --fade-out 2s"})
public record TrimSoundCommand(
        @Param(value = "the sound's name, or the track's number from 1", positional = true)
        String track,

        @Param("how far into the sound it starts") Optional<Span> from,
        @Param("how far into the sound it stops") Optional<Span> to,
        @Param("how long it takes to rise from silence") Optional<Span> fadeIn,

        @Param("how long it takes to die away, before it stops or its scene or the film ends")
        Optional<Span> fadeOut,

        @Param("move the track by as much as is cut from its start, so that the rest stays on the same frames")
        boolean inPlace)
        implements Edit {
    /** Sets where in its sound it starts. */
    public static TrimSoundCommand starting(String track, Span from, boolean inPlace) {
        return new TrimSoundCommand(
                track, Optional.of(from), Optional.empty(), Optional.empty(), Optional.empty(), inPlace);
    }

    /** Sets where in its sound it ends. */
    public static TrimSoundCommand ending(String track, Span to) {
        return new TrimSoundCommand(
                track, Optional.empty(), Optional.of(to), Optional.empty(), Optional.empty(), false);
    }

    /** Sets how long its fade in lasts. */
    public static TrimSoundCommand fadingIn(String track, Span lasts) {
        return new TrimSoundCommand(
                track, Optional.empty(), Optional.empty(), Optional.of(lasts), Optional.empty(), false);
    }

    /** Sets how long its fade out lasts. */
    public static TrimSoundCommand fadingOut(String track, Span lasts) {
        return new TrimSoundCommand(
                track, Optional.empty(), Optional.empty(), Optional.empty(), Optional.of(lasts), false);
    }

    @Override
    public Project apply(Project project) {
        SceneSound sound = TrackCommand.find(project, track);
        SoundTrack old = sound.track(project);
        Beat beat = new Beat(project.scenes().get(sound.scene()).rate(), 1);
        Function<Span, Double> seconds = time -> time.seconds(beat);
        Trim before = old.part(project.library());
        double whole = project.library().sounds().get(old.sound()).seconds();
        double start = from.map(seconds).orElse(before.fromSeconds());
        if (start >= whole) {
            throw new Refusal("the sound lasts only " + Numbers.format(whole) + " s");
        }
        long moved = inPlace ? Math.round(beat.rate().frames(start - before.fromSeconds())) : 0;
        SoundTrack trimmed = old.withFrame(Math.clamp(old.frame() + moved, 1, Frames.LIMIT))
                .withTrim(new Trim(
                        start,
                        Math.min(whole, to.map(seconds).orElse(before.toSeconds())),
                        fadeIn.map(seconds).orElse(before.fadeInSeconds()),
                        fadeOut.map(seconds).orElse(before.fadeOutSeconds())));
        return sound.replace(project, Optional.of(trimmed));
    }
}
