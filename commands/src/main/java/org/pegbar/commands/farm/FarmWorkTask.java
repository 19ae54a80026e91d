package org.pegbar.commands.farm;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.pegbar.cel.Progress;
import org.pegbar.cel.picture.Footage;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Param;
import org.pegbar.commands.declare.Report;
import org.pegbar.commands.declare.Task;
import org.pegbar.film.render.Film;
import org.pegbar.io.farm.FarmPiece;
import org.pegbar.io.farm.WorkOrder;
import org.pegbar.io.project.SavedProject;
import org.pegbar.io.write.FilmPieces;
import org.pegbar.timing.Frames;

@Declared(
        help = "Does one machine's share of a farm run. The farm's own jobs call it.",
        examples = {
            "pegbar farm-work film.mp4.farm/run-1a2b3c4d --chunk 3",
            "pegbar farm-work film.mp4.farm/run-1a2b3c4d"
        })
public record FarmWorkTask(
        @Param(value = "the run's folder", positional = true)
        Path run,

        @Param(
                value = "the chunk to render; without this it renders whatever is still missing, and joins the film",
                min = 1)
        Optional<Integer> chunk)
        implements Task {
    @Override
    public Report run(Context context) throws IOException {
        WorkOrder order = WorkOrder.read(run);
        // A manager may try a task again after it has done its work.
        if (Files.exists(WorkOrder.receipt(run))) {
            return Report.wrote(order.film(run));
        }
        try (SavedProject snapshot = SavedProject.openSnapshot(WorkOrder.snapshot(run))) {
            Footage footage = new Film(snapshot.project())
                    .footage(order.size(), order.sampling())
                    .cut(order.frames());
            FilmPieces pieces = FilmPieces.of(footage, order.film(run), order.options());
            // A task that was killed leaves a gap, which the join fills.
            render(chunk.map(order::share).orElse(order.pieces()), pieces, context.progress());
            if (chunk.orElse(1) == 1 && pieces.hasSound() && !Files.exists(WorkOrder.sound(run))) {
                pieces.writeSound(WorkOrder.sound(run));
            }
            if (chunk.isPresent()) {
                return Report.wrote(WorkOrder.pieceFolder(run));
            }
            pieces.join(
                    order.pieces().stream().map(piece -> piece.file(run)).toList(),
                    WorkOrder.sound(run),
                    order.film(run),
                    context.progress());
        }
        Files.writeString(WorkOrder.receipt(run), order.output());
        tidy(order);
        return Report.wrote(order.film(run));
    }

    private void render(List<FarmPiece> wanted, FilmPieces pieces, Progress progress) throws IOException {
        int total = FarmPiece.frames(wanted);
        int done = 0;
        for (FarmPiece piece : wanted) {
            int before = done;
            if (!Files.exists(piece.file(run))) {
                pieces.write(
                        piece.frames(), piece.file(run), (reached, _) -> progress.reached(before + reached, total));
            }
            done += piece.frames().count();
        }
    }

    /** Drops the snapshot, the sound and, after a run of the whole film, the pieces that it no longer has. */
    private void tidy(WorkOrder order) throws IOException {
        Files.deleteIfExists(WorkOrder.snapshot(run));
        Files.deleteIfExists(WorkOrder.sound(run));
        if (order.frames().equals(Frames.ALL)) {
            Set<String> unwanted = new HashSet<>(FarmPiece.namesIn(WorkOrder.pieceFolder(run)));
            order.pieces().forEach(piece -> unwanted.remove(piece.name()));
            for (String name : unwanted) {
                Files.deleteIfExists(WorkOrder.pieceFolder(run).resolve(name));
            }
        }
    }
}
