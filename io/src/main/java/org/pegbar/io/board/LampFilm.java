package org.pegbar.io.board;

import java.nio.file.Path;
import java.util.function.IntFunction;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Progress;
import org.pegbar.cel.Size;
import org.pegbar.cel.effect.Lamps;
import org.pegbar.cel.picture.Footage;
import org.pegbar.cel.picture.Plan;
import org.pegbar.film.board.Board;
import org.pegbar.io.FileFault;
import org.pegbar.io.FileNames;
import org.pegbar.io.write.Export;
import org.pegbar.io.write.ExportOptions;

/** Writes what a board would show: as FSEQ for a player, or as any film of its glowing lamps. */
public final class LampFilm {
    private static final Size LARGEST = new Size(1920, 1080);
    private static final int NARROWEST_LAMP_PX = 4;
    private static final int WIDEST_LAMP_PX = 24;

    private LampFilm() {}

    /** Takes footage of the board's own size. */
    public static void write(Footage footage, Board board, Path file, Progress progress) throws FileFault {
        if (FileNames.extension(file).equals(FseqReader.EXTENSION)) {
            FseqWriter.write(footage, board, file, progress);
            return;
        }
        Size lamps = footage.size();
        int pitch = Math.clamp(
                Math.min(LARGEST.width() / lamps.width(), LARGEST.height() / lamps.height()),
                NARROWEST_LAMP_PX,
                WIDEST_LAMP_PX);
        IntFunction<Plan> pictures =
                index -> Lamps.of(footage.pictures().apply(index), lamps, Affine.scale(pitch, pitch));
        Export.write(
                new Footage(lamps.times(pitch), footage.rate(), footage.frames(), true, pictures, footage.sound()),
                file,
                ExportOptions.DEFAULT,
                progress);
    }
}
