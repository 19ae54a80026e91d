package org.pegbar.io.write;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntFunction;
import org.pegbar.cel.Caches;
import org.pegbar.cel.Memo;
import org.pegbar.cel.Progress;
import org.pegbar.cel.picture.Footage;
import org.pegbar.cel.picture.Plan;
import org.pegbar.cel.tile.Plane;
import org.pegbar.cel.tile.Swatches;
import org.pegbar.io.FileFault;
import org.pegbar.io.FileNames;
import org.pegbar.io.Staging;
import org.pegbar.io.png.PngWriter;
import org.pegbar.io.read.Pictures;
import org.pegbar.timing.Frames;

/** Single frames. A sequence is joined by copying them; a GIF or an APNG depends on all its frames, and is encoded then. */
final class StillPieces implements FilmPieces {
    private final Footage film;
    private final ExportOptions options;
    private final PngWriter writer;

    StillPieces(Footage film, ExportOptions options) {
        this.film = film;
        this.options = options;
        writer = new PngWriter(film.size(), !film.opaque());
    }

    @Override
    public boolean areStills() {
        return true;
    }

    @Override
    public String settings() {
        return film.opaque() ? "opaque" : "clear";
    }

    @Override
    public void write(Frames frames, Path piece, Progress progress) throws FileFault {
        Export.stage(piece, writer.compress(film.pictures().apply(frames.first() - 1))::writeTo);
        progress.reached(1, 1);
    }

    @Override
    public boolean hasSound() {
        return false;
    }

    @Override
    public void writeSound(Path piece) {
        throw new IllegalStateException("pictures have no sound");
    }

    @Override
    public void join(List<Path> pieces, Path sound, Path file, Progress progress) throws FileFault {
        if (!FileNames.extension(file).equals("png")) {
            Export.write(read(pieces), file, options, progress);
            return;
        }
        List<Path> places = Export.places(file, pieces.size(), options);
        try (Staging staging = new Staging(FileNames.folder(file))) {
            for (int index = 0; index < places.size(); index++) {
                Files.copy(pieces.get(index), staging.file(FileNames.name(places.get(index))));
                progress.reached(index + 1, places.size());
            }
            staging.publish();
        } catch (IOException failure) {
            throw FileFault.of(file, failure);
        }
    }

    /** The film with its pictures read from the pieces, a few ahead of need: the joining is one machine's work. */
    private Footage read(List<Path> pieces) {
        long frameBytes = (long) film.size().width() * film.size().height() * Integer.BYTES;
        long budget = Caches.WHOLE_BYTES / 4;
        int ahead = (int) Math.min(Runtime.getRuntime().availableProcessors(), budget / frameBytes / 2);
        Memo<Path, CompletableFuture<Plan>> read = new Memo<>(_ -> frameBytes);
        IntFunction<Plan> pictures = index -> {
            List<CompletableFuture<Plan>> coming =
                    pieces.subList(index, Math.min(film.frames(), index + ahead + 1)).stream()
                            .map(piece -> read.get(piece, () -> CompletableFuture.supplyAsync(() -> frame(piece))))
                            .toList();
            return coming.getFirst().join();
        };
        return new Footage(film.size(), film.rate(), film.frames(), film.opaque(), pictures, film.sound());
    }

    private static Plan frame(Path piece) {
        try {
            return Plane.of(Pictures.read(piece)).plan(Swatches.NONE);
        } catch (FileFault fault) {
            throw new UncheckedIOException(fault);
        }
    }
}
