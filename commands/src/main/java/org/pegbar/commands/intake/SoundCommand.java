package org.pegbar.commands.intake;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.pegbar.cel.tile.Stored;
import org.pegbar.commands.declare.Command;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;
import org.pegbar.film.library.Shelf;
import org.pegbar.film.library.Sound;
import org.pegbar.film.scene.SoundTrack;
import org.pegbar.io.FileFault;
import org.pegbar.io.FileNames;
import org.pegbar.io.read.Sounds;
import org.pegbar.timing.Frames;

@Declared(
        help = "Adds a sound track. The sound is copied into the project.",
        examples = {"sound music.ogg", "sound boing.wav --at 25 --gain 0.5"})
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

        @Param(value = "its loudness; 1 leaves it as it is", fallback = "1", min = 0, max = 16)
        double gain)
        implements Command {
    @Override
    public Edit resolve(Project project, Context context) throws IOException {
        Pieces pieces = new Pieces(context);
        Sounds.read(path, pieces::add);
        Sound sound = pieces.sound(FileNames.stem(path));
        return target -> {
            Shelf<Sound> sounds = target.library().sounds();
            SoundTrack track = new SoundTrack(sounds.nextNumber(), at, gain, false);
            return target.withLibrary(target.library().withSounds(sounds.add(sound)))
                    .changeScene(scene -> scene.withSounds(Stream.concat(scene.sounds().stream(), Stream.of(track))
                            .toList()));
        };
    }

    /** Cuts arriving samples into a sound's pieces, and stores each as it fills. */
    private static final class Pieces {
        private final Context context;
        private final List<Stored<short[]>> full = new ArrayList<>();
        private final short[] piece = new short[2 * Sound.PIECE];
        private int filled;
        private long samples;

        Pieces(Context context) {
            this.context = context;
        }

        void add(short[] stereo) {
            for (int taken = 0; taken < stereo.length; ) {
                int count = Math.min(stereo.length - taken, piece.length - filled);
                System.arraycopy(stereo, taken, piece, filled, count);
                taken += count;
                filled += count;
                if (filled == piece.length) {
                    cut();
                }
            }
        }

        Sound sound(String name) {
            if (filled > 0) {
                cut();
            }
            return new Sound(name, samples, full);
        }

        private void cut() {
            full.add(Stored.of(Arrays.copyOf(piece, filled)));
            samples += filled / 2;
            filled = 0;
            context.progress().reached(full.size(), 0);
            try {
                context.store().keep(full.getLast());
            } catch (FileFault fault) {
                throw new UncheckedIOException(fault);
            }
        }
    }
}
