package org.pegbar.io.farm;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.pegbar.cel.Size;
import org.pegbar.cel.compose.Sampling;
import org.pegbar.io.FileFault;
import org.pegbar.io.FileNames;
import org.pegbar.io.Staging;
import org.pegbar.io.json.RecordReader;
import org.pegbar.io.json.RecordWriter;
import org.pegbar.io.json.ResolvedType;
import org.pegbar.io.write.ExportOptions;
import org.pegbar.timing.Frames;

/**
 * One run of a farm, as a file in a folder that every machine can reach. The film's pieces lie beside that folder, named
 * by their content, so a later run finds whatever has not changed.
 *
 * @param output the film's name, without its folder: a manager may map that differently on each machine
 * @param pieces all of the film's, in order
 * @param chunks for each task, the indexes of the pieces that it renders
 */
public record WorkOrder(
        String output,
        Frames frames,
        Size size,
        Sampling sampling,
        ExportOptions options,
        List<FarmPiece> pieces,
        List<List<Integer>> chunks) {
    private static final String NAME = "order.json";

    public static WorkOrder read(Path run) throws FileFault {
        Path file = run.resolve(NAME);
        try {
            return (WorkOrder) RecordReader.read(
                    Files.readAllBytes(file), ResolvedType.of(WorkOrder.class), (_, _) -> Optional.empty());
        } catch (IOException failure) {
            throw FileFault.of(file, failure);
        } catch (RuntimeException _) {
            throw new FileFault(file, "not a farm's work order");
        }
    }

    public void write(Path run) throws FileFault {
        Staging.write(run.resolve(NAME), file -> Files.write(file, RecordWriter.write(this)));
    }

    /** The project as it was when the run began. */
    public static Path snapshot(Path run) {
        return run.resolve("snapshot.pegbar");
    }

    /** Appears when the film has been written. */
    public static Path receipt(Path run) {
        return run.resolve("done");
    }

    /** Where the film goes: beside the folder that holds the runs. */
    public Path film(Path run) {
        return FileNames.folder(pieceFolder(run)).resolveSibling(output);
    }

    public static Path pieceFolder(Path run) {
        return run.toAbsolutePath().normalize().resolveSibling("pieces");
    }

    /** The film's sound, which the first task encodes. */
    public static Path sound(Path run) {
        return run.resolve("sound");
    }

    /** The pieces of a task, by its number from 1. A manager may be given one task more than there are. */
    public List<FarmPiece> share(int task) {
        return chunks.stream()
                .skip(task - 1)
                .limit(1)
                .flatMap(List::stream)
                .map(pieces::get)
                .toList();
    }
}
