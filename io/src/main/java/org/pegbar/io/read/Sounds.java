package org.pegbar.io.read;

import java.io.IOException;
import java.nio.file.Path;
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
    public static final int MOST_HOURS = SoundStream.MOST_HOURS;

    private Sounds() {}

    /** Gives the sound in pieces of any length, each a new array of left and right samples in turn, at 48 kHz. */
    public static void read(Path file, Consumer<short[]> listener) throws FileFault {
        try {
            Riff.requireWhole(file);
            Ogg.requireWhole(file);
            SoundStream.read(file, listener);
        } catch (IOException failure) {
            throw FileFault.of(file, failure);
        }
    }

    /** Whether the source of a {@link Reel} is a video with sound. */
    public static boolean heardIn(Path source) throws FileFault {
        try {
            return MediaKind.isVideo(source) && SoundStream.isIn(source);
        } catch (IOException failure) {
            throw FileFault.of(source, failure);
        }
    }
}
