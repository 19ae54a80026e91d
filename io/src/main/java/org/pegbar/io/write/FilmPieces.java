package org.pegbar.io.write;

import java.nio.file.Path;
import java.util.List;
import org.pegbar.cel.Progress;
import org.pegbar.cel.picture.Footage;
import org.pegbar.io.FileFault;
import org.pegbar.io.FileNames;
import org.pegbar.timing.Frames;

/** A film that is written in pieces, in any order and on any machines, and then joined. Each file appears whole or not at all. */
public sealed interface FilmPieces permits StillPieces, VideoPieces {
    /** For a film that will be a file of this name's format. */
    static FilmPieces of(Footage film, Path file, ExportOptions options) {
        return switch (FileNames.extension(file)) {
            case "mp4" -> new VideoPieces(VideoExport.mp4(film, options));
            case "webm" -> new VideoPieces(VideoExport.webm(film, options));
            case "mov" -> new VideoPieces(VideoExport.proRes(film));
            default -> new StillPieces(film, options);
        };
    }

    /** Whether each piece is one frame, as a PNG. Otherwise it is any run of frames, compressed as the film will have them. */
    boolean areStills();

    /** All that a piece depends on besides its pictures. */
    String settings();

    /** Writes the piece that has these frames. */
    void write(Frames frames, Path piece, Progress progress) throws FileFault;

    /** Whether joining needs a piece that holds the sound. */
    boolean hasSound();

    void writeSound(Path piece) throws FileFault;

    /** Writes the film from all its pieces in order. */
    void join(List<Path> pieces, Path sound, Path file, Progress progress) throws FileFault;
}
