package org.pegbar.commands.intake;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.pegbar.commands.declare.Command;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;
import org.pegbar.film.library.Shelf;
import org.pegbar.film.library.Sound;
import org.pegbar.film.scene.Loudness;
import org.pegbar.film.scene.SoundTrack;
import org.pegbar.io.FileNames;
import org.pegbar.io.read.SoundPieces;
import org.pegbar.timing.Frames;

@Declared(
        help = "Adds a sound track. The sound is copied into the project.",
        examples = {"sound music.ogg --run-on", "sound boing.wav --at 25 --gain 0.5"})
public record SoundCommand(
        @Param(value = "WAV, MP3, OGG, FLAC, or a video", positional = true)
        Path path,

        @Param(
                value = "the frame it starts on",
                fallback = "1",
                label = "FRAME",
                min = 1,
                max = Frames.LIMIT,
                role = Param.Role.FRAME)
        int at,

        @Param(value = "its loudness; 1 leaves it as it is", fallback = "1", min = 0, max = Loudness.MOST)
        double gain,

        @Param("play on through the scenes that follow, as music does; otherwise it stops with this one")
        boolean runOn)
        implements Command {
    @Override
    public Edit resolve(Project project, Context context) throws IOException {
        return adding(read(context));
    }

    Sound read(Context context) throws IOException {
        return SoundPieces.read(path, FileNames.stem(path), context.store(), context.progress());
    }

    Edit adding(Sound sound) {
        return target -> {
            Shelf<Sound> sounds = target.library().sounds();
            SoundTrack track = new SoundTrack(sounds.nextNumber(), at, gain, false).withRunsOn(runOn);
            return target.withLibrary(target.library().withSounds(sounds.add(sound)))
                    .changeScene(scene -> scene.withSounds(Stream.concat(scene.sounds().stream(), Stream.of(track))
                            .toList()));
        };
    }
}
