package org.pegbar.commands.speech;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.pegbar.cel.picture.MixedSound;
import org.pegbar.commands.declare.Command;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Misuse;
import org.pegbar.commands.declare.Param;
import org.pegbar.commands.intake.SoundCommand;
import org.pegbar.commands.sheet.TrackCommand;
import org.pegbar.film.Project;
import org.pegbar.film.dialogue.Placement;
import org.pegbar.film.dialogue.Speaker;
import org.pegbar.film.dialogue.SpokenLine;
import org.pegbar.film.library.Sound;
import org.pegbar.film.render.SceneSound;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.SoundTrack;
import org.pegbar.film.speech.Dialogue;
import org.pegbar.film.speech.Speakers;
import org.pegbar.film.speech.Swappable;
import org.pegbar.io.speech.CueReader;
import org.pegbar.speech.LipReading;
import org.pegbar.speech.mouth.ShapeTrack;
import org.pegbar.timing.FrameRate;
import org.pegbar.timing.Frames;
import org.pegbar.timing.Refusal;

@Declared(
        help =
                "Makes a mouth layer or a puppet speak a sound, in any language. The shapes then move with the sound, and corrections survive another run.",
        examples = {
            "lip-sync knight hello.wav --at 13",
            "lip-sync mouth --track hello --text hello.txt --on 2",
            "lip-sync fox --track argument --frames 49-120",
            "lip-sync mouth hello.wav --shapes hello.pgo"
        })
public record LipSyncCommand(
        @Param(
                value = "a layer of mouths, a group that has one, or a puppet",
                positional = true,
                role = Param.Role.LAYER)
        String layer,

        @Param(value = "a sound to add to the scene; leave it out to use one that is there", positional = true)
        Optional<Path> sound,

        @Param(
                value = "the frame that an added sound starts on",
                fallback = "1",
                label = "FRAME",
                min = 1,
                max = Frames.LIMIT,
                role = Param.Role.FRAME)
        int at,

        @Param(
                value = "a sound of the scene, by name or number; the layer's own, or else the last, unless given",
                label = "SOUND")
        Optional<String> track,

        @Param("only these frames of it, where several characters share a sound")
        Optional<Frames> frames,

        @Param("take the shapes from Rhubarb's .tsv or .json, Moho's .dat or Papagayo's .pgo, and do not listen")
        Optional<Path> shapes,

        ReadingOptions reading)
        implements Command {
    /** This much of what is trimmed off each end of a sound is read too, so that the mouth goes on if it is let out again. */
    private static final double HANDLE_SECONDS = 60;

    /** Adds a sound, and has a layer speak it. */
    public static LipSyncCommand adding(String layer, Path sound, int at) {
        return new LipSyncCommand(
                layer,
                Optional.of(sound),
                at,
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                ReadingOptions.PLAIN);
    }

    /** Has a layer speak one of the scene's tracks, which count from 1. */
    public static LipSyncCommand ofTrack(String layer, int track) {
        return new LipSyncCommand(
                layer,
                Optional.empty(),
                1,
                Optional.of(Integer.toString(track)),
                Optional.empty(),
                Optional.empty(),
                ReadingOptions.PLAIN);
    }

    @Override
    public Edit resolve(Project project, Context context) throws IOException {
        if (sound.isPresent() && track.isPresent()) {
            throw new Misuse("give a sound to add or a track that is there, but not both");
        }
        Layer speaking = Speakers.layer(project, layer);
        project.scene().requireUnlocked(speaking);
        Speaker speaker = Speakers.of(project, speaking, context.notices());
        Edit adding = sound.isPresent()
                ? new SoundCommand(sound.get(), at, 1, false).resolve(project, context)
                : same -> same;
        Project heard = adding.apply(project);
        LipReading read = read(heard, trackIn(heard, speaker).here(), context);
        return target -> {
            Project added = adding.apply(target);
            Speaker now = Dialogue.speaker(
                            added, Speakers.layer(added, speaker.layer()).name())
                    .orElse(speaker);
            if (Swappable.mouthOf(added, now).isEmpty()) {
                throw new Refusal("the mouths of '" + now.layer() + "' were changed while the sound was being heard");
            }
            return Dialogue.restaged(Speakers.readied(added, now), now.layer(), lifted -> with(lifted, now, read));
        };
    }

    private SceneSound trackIn(Project project, Speaker speaker) {
        List<SceneSound> own =
                SceneSound.all(project).subList(0, project.scene().sounds().size());
        if (track.isPresent()) {
            SceneSound named = TrackCommand.find(project, track.get());
            if (!own.contains(named)) {
                throw new Refusal("that sound runs on from an earlier scene; add it to this one to lip-sync it here");
            }
            return named;
        }
        if (own.isEmpty()) {
            throw new Refusal("the scene has no sound to speak; add one first");
        }
        return own.reversed().stream()
                .filter(each -> sound.isEmpty()
                        && each.here().lines().stream()
                                .anyMatch(line -> line.speaker().layer().equals(speaker.layer())))
                .findFirst()
                .orElse(own.getLast());
    }

    private LipReading read(Project project, SoundTrack played, Context context) throws IOException {
        Placement place = Dialogue.placement(played, project);
        double from = Math.max(
                place.fromSeconds(),
                frames.map(some -> place.secondsAt(some.first())).orElse(0.0));
        double to = Math.min(
                place.toSeconds(),
                frames.map(some -> place.secondsAt(some.last() + 1)).orElse(place.toSeconds()));
        if (to <= from) {
            throw new Refusal("the sound does not play on those frames");
        }
        FrameRate rate = place.rate();
        Sound samples = project.library().sounds().get(played.sound());
        double handleSeconds = frames.isPresent() ? 0 : HANDLE_SECONDS;
        double start = from - rate.seconds(Math.floor(rate.frames(Math.min(from, handleSeconds))));
        double end = Math.min(to + handleSeconds, (double) samples.samples() / MixedSound.SAMPLES_PER_SECOND);
        if (shapes.isPresent()) {
            LipReading listed = CueReader.read(shapes.get(), rate, reading.voice());
            return new LipReading(listed.shapes().at(rate, start, end), listed.words(), listed.stress());
        }
        LipReading read = listen(reading, samples, from, to, rate, context);
        // The script and any doubts are about the part that plays.
        ReadingOptions unscripted =
                new ReadingOptions(reading.on(), Optional.empty(), Optional.empty(), Optional.empty());
        if (start < from) {
            read = listen(unscripted, samples, start, from, rate, Context.QUIET).then(read);
        }
        double reached = read.shapes().endSeconds();
        return rate.frames(end - reached) < 1
                ? read
                : read.then(listen(unscripted, samples, reached, end, rate, Context.QUIET));
    }

    private static LipReading listen(
            ReadingOptions options,
            Sound samples,
            double fromSeconds,
            double toSeconds,
            FrameRate rate,
            Context context)
            throws IOException {
        long first = Math.round(fromSeconds * MixedSound.SAMPLES_PER_SECOND);
        long end = Math.min(samples.samples(), Math.round(toSeconds * MixedSound.SAMPLES_PER_SECOND));
        return options.listen(listener -> play(samples, first, end, listener), end - first, rate, context)
                .later(fromSeconds);
    }

    private static void play(Sound samples, long first, long end, Consumer<short[]> listener) {
        for (long start = first; start < end; start = (start / Sound.PIECE + 1) * Sound.PIECE) {
            int within = (int) (start % Sound.PIECE);
            int count = (int) Math.min(Sound.PIECE - within, end - start);
            listener.accept(
                    Arrays.copyOfRange(samples.piece((int) (start / Sound.PIECE)), 2 * within, 2 * (within + count)));
        }
    }

    /** The new line takes the place of the speaker's lines in the same stretch of the sound, and keeps their corrections. */
    private Project with(Project project, Speaker speaker, LipReading read) {
        SceneSound found = trackIn(project, speaker);
        ShapeTrack span = read.shapes();
        double slack = span.rate().seconds(0.5);
        Predicate<SpokenLine> replaced = old -> old.speaker().layer().equals(speaker.layer())
                && old.reading().shapes().startSeconds() < span.endSeconds() - slack
                && old.reading().shapes().endSeconds() > span.startSeconds() + slack;
        List<SpokenLine> old = found.here().lines();
        SpokenLine line = new SpokenLine(
                speaker,
                read,
                old.stream()
                        .filter(replaced)
                        .flatMap(each -> each.corrections().stream())
                        .toList(),
                Dialogue.placement(found.here(), project));
        return found.replace(
                project,
                Optional.of(found.here()
                        .withLines(Stream.concat(old.stream().filter(replaced.negate()), Stream.of(line))
                                .toList())));
    }
}
