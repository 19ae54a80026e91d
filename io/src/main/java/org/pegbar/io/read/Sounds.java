package org.pegbar.io.read;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Set;
import java.util.function.Consumer;
import org.pegbar.io.FileFault;
import org.pegbar.io.ffmpeg.SoundStream;

/** Reads sound: WAV, AIFF, MP3, AAC, OGG, Opus, FLAC, or the track of a video. */
public final class Sounds {
    /** The extensions of sound files, in lower case. */
    public static final Set<String> EXTENSIONS =
            Set.of("wav", "aif", "aiff", "mp3", "m4a", "aac", "ogg", "oga", "opus", "flac");

    /** The longest sound that is read. */
    public static final int MOST_HOURS = 6;

    private static final int RIFF = 0x46464952;

    /** Programs that stream a WAV, and so cannot know its length, state one at least this large. */
    private static final long UNKNOWN_LENGTH = 0x7fff0000L;

    private Sounds() {}

    /** Gives the sound in pieces of any length, each a new array of left and right samples in turn, at 48 kHz. */
    public static void read(Path file, Consumer<short[]> listener) throws FileFault {
        try {
            requireWholeWav(file);
            try (SoundStream sound = new SoundStream(file)) {
                if (sound.lengthSeconds() > Duration.ofHours(MOST_HOURS).toSeconds()) {
                    throw new FileFault(file, "over the limit of " + MOST_HOURS + " hours of sound");
                }
                sound.pour(listener);
            }
        } catch (IOException failure) {
            throw FileFault.of(file, failure);
        }
    }

    /** Whether the source of a {@link Reel} is a video with sound. */
    public static boolean heardIn(Path source) throws FileFault {
        try {
            return !Files.isDirectory(source) && Kind.of(source) == Kind.VIDEO && SoundStream.isIn(source);
        } catch (IOException failure) {
            throw FileFault.of(source, failure);
        }
    }

    /** FFmpeg takes a cut-off WAV for a shorter one. */
    private static void requireWholeWav(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            ByteBuffer start =
                    ByteBuffer.wrap(Arrays.copyOf(in.readNBytes(8), 8)).order(ByteOrder.LITTLE_ENDIAN);
            long stated = Integer.toUnsignedLong(start.getInt(4));
            if (start.getInt(0) == RIFF && stated < UNKNOWN_LENGTH && stated > Files.size(file)) {
                throw new EOFException();
            }
        }
    }
}
