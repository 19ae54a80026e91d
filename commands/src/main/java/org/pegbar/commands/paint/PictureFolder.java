package org.pegbar.commands.paint;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;
import org.pegbar.cel.Size;
import org.pegbar.cel.picture.Picture;
import org.pegbar.commands.declare.InputGuard;
import org.pegbar.io.FileFault;
import org.pegbar.io.Pipeline;
import org.pegbar.io.Staging;
import org.pegbar.io.png.PngWriter;

/** A folder of PNGs that are made on all cores, and appear all together or not at all. */
public final class PictureFolder implements AutoCloseable {

    private record Kit(Size size, boolean opaque, PngWriter writer) {}

    private final Queue<Kit> idle = new ConcurrentLinkedQueue<>();
    private final Path folder;
    private final Staging staging;
    private final Pipeline<Path> writing = new Pipeline<>();
    private final Set<String> names = new HashSet<>();
    private final List<Path> inputs;

    /** None of the inputs may be written over. */
    public PictureFolder(Path folder, Path... inputs) throws IOException {
        this.folder = folder;
        this.inputs = List.of(inputs);
        for (Path input : inputs) {
            InputGuard.check(input, folder);
        }
        staging = new Staging(folder);
    }

    public void add(String stem, boolean opaque, Supplier<Picture> picture) throws IOException {
        String name = stem + ".png";
        if (!names.add(name)) {
            throw new FileFault(folder.resolve(name), "two drawings would be written to this name; rename one");
        }
        for (Path input : inputs) {
            InputGuard.check(input, folder.resolve(name));
        }
        Path file = staging.file(name);
        writing.add(() -> write(picture.get(), opaque, file));
        if (writing.size() >= Pipeline.DEPTH) {
            writing.take();
        }
    }

    /** A writer is kept for the next picture of its kind, which then costs only the bands that differ. */
    private Path write(Picture picture, boolean opaque, Path file) throws IOException {
        Kit kit = idle.poll();
        if (kit == null || !kit.size().equals(picture.size()) || kit.opaque() != opaque) {
            kit = new Kit(picture.size(), opaque, new PngWriter(picture.size(), !opaque));
        }
        try (OutputStream out = Files.newOutputStream(file)) {
            kit.writer().compress(picture.plan()).writeTo(out);
        } catch (IOException failure) {
            throw FileFault.of(folder, failure);
        }
        idle.add(kit);
        return file;
    }

    public void publish() throws IOException {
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
