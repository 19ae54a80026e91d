package org.pegbar.io.write;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import org.pegbar.cel.Progress;
import org.pegbar.cel.picture.Footage;
import org.pegbar.io.FileFault;
import org.pegbar.io.Staging;
import org.pegbar.io.ffmpeg.Encoding;
import org.pegbar.io.ffmpeg.Movie;
import org.pegbar.timing.Frames;

/** Runs of a video that each start on a key frame, and take the whole film's settings, so that joining only copies them. */
record VideoPieces(VideoExport whole) implements FilmPieces {
    @Override
    public boolean areStills() {
        return false;
    }

    @Override
    public String settings() {
        Encoding encoding = whole.encoding();
        return String.join(
                " ",
                encoding.videoCodec(),
                encoding.pixelFormat(),
                X264.withoutThreads(new TreeMap<>(encoding.videoOptions()).toString()),
                whole.footage().rate().toString(),
                Boolean.toString(whole.footage().opaque()));
    }

    @Override
    public void write(Frames frames, Path piece, Progress progress) throws FileFault {
        Footage cut = whole.footage().cut(frames);
        Footage silent =
                new Footage(cut.size(), cut.rate(), cut.frames(), cut.opaque(), cut.pictures(), Optional.empty());
        new VideoExport(silent, whole.encoding(), whole.frame()).write(piece, Movie::piece, progress);
    }

    @Override
    public boolean hasSound() {
        return whole.footage().sound().isPresent();
    }

    @Override
    public void writeSound(Path piece) throws FileFault {
        Staging.write(
                piece,
                staged -> Movie.soundPiece(
                        staged, whole.encoding(), whole.footage(), whole.frame().size()));
    }

    @Override
    public void join(List<Path> pieces, Path sound, Path file, Progress progress) throws FileFault {
        Staging.write(file, staged -> {
            try (Movie movie = Movie.create(
                    staged, whole.encoding(), whole.footage(), whole.frame().size())) {
                movie.join(pieces, sound, progress);
            }
        });
    }
}
