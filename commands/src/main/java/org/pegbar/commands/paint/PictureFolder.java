package org.pegbar.commands.paint;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.pegbar.cel.Raster;
import org.pegbar.io.FileFault;
import org.pegbar.io.Pipeline;
import org.pegbar.io.Staging;
import org.pegbar.io.write.Png;

/** A folder of PNGs that are made on all cores, and appear all together or not at all. */
final class PictureFolder implements AutoCloseable {
    private final Path folder;
    private final Staging staging;
    private final Pipeline<Path> writing = new Pipeline<>();
    private final Set<String> names = new HashSet<>();
    private final List<Path> inputs;

    /** None of the inputs may be written over. */
    PictureFolder(Path folder, Path... inputs) throws IOException {
        this.folder = folder;
        this.inputs = List.of(inputs);
        for (Path input : inputs) {
            Spared.check(input, folder);
        }
        staging = new Staging(folder);
    }

    void add(String stem, Supplier<Raster> picture) throws IOException {
        String name = stem + ".png";
        if (!names.add(name)) {
            throw new FileFault(folder.resolve(name), "two drawings would be written to this name; rename one");
        }
        for (Path input : inputs) {
            Spared.check(input, folder.resolve(name));
        }
        Path file = staging.file(name);
        writing.add(() -> Files.write(file, Png.bytes(picture.get())));
        if (writing.size() >= Pipeline.DEPTH) {
            writing.take();
        }
    }

    void publish() throws IOException {
        while (writing.size() > 0) {
            writing.take();
        }
        staging.publish();
    }

    @Override
    public void close() {
        writing.close();
        staging.close();
    }
}
