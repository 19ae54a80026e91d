package org.pegbar.commands.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.pegbar.cel.compose.Sampling;
import org.pegbar.cel.picture.Footage;
import org.pegbar.commands.declare.Command;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.declare.Misuse;
import org.pegbar.film.Project;
import org.pegbar.film.render.Film;
import org.pegbar.io.FileFault;
import org.pegbar.io.FileNames;
import org.pegbar.io.board.FseqReader;
import org.pegbar.io.board.FseqWriter;
import org.pegbar.io.project.ProjectFile;
import org.pegbar.io.storyboard.StoryboardPdf;
import org.pegbar.io.write.Export;
import org.pegbar.io.write.ExportOptions;
import org.pegbar.timing.Frames;

/**
 * A file to write a project to; its extension picks the format.
 *
 * @param frames which of the film's frames to write
 * @param scale the size of the pictures, 1 being the field's
 * @param force whether an existing project may be replaced
 */
public record Output(Path path, Frames frames, double scale, Sampling sampling, ExportOptions options, boolean force) {
    public Output {
        if (!extensions().contains(FileNames.extension(path))) {
            throw new Misuse("cannot tell a format from the name '" + FileNames.name(path) + "'; end it with ."
                    + String.join(", .", extensions()));
        }
    }

    /** The whole film at its own size. */
    public static Output of(Path path, boolean force) {
        return new Output(path, Frames.ALL, 1, Sampling.SMOOTH, ExportOptions.DEFAULT, force);
    }

    public static List<String> extensions() {
        return Stream.concat(
                        Export.EXTENSIONS.stream(),
                        Stream.of(FseqReader.EXTENSION, StoryboardPdf.EXTENSION, ProjectFile.EXTENSION))
                .toList();
    }

    /** Refuses, before any work is done, an output that would replace an input or someone's project. */
    public Output sparing(Path... inputs) throws IOException {
        for (Path input : inputs) {
            Path replaced =
                    Files.isDirectory(input) && FileNames.extension(path).equals("png") ? FileNames.folder(path) : path;
            if (Files.exists(replaced) && Files.exists(input) && Files.isSameFile(replaced, input)) {
                throw new FileFault(path, "this would change the input; write somewhere else");
            }
        }
        if (Input.isProject(path) && Files.exists(path) && !force) {
            throw new FileFault(path, "already exists; add --force to replace it");
        }
        return this;
    }

    /** Writes it whole or not at all. */
    public void write(Project project, Context context) throws IOException {
        if (Input.isProject(path)) {
            ProjectFile.writeCopy(project, sparing().path());
            return;
        }
        if (FileNames.extension(path).equals(StoryboardPdf.EXTENSION)) {
            StoryboardPdf.write(project, path, context.progress());
            return;
        }
        Film film = new Film(project);
        if (FileNames.extension(path).equals(FseqReader.EXTENSION)) {
            FseqWriter.write(film.on(project.board()).cut(frames), project.board(), path, context.progress());
            return;
        }
        Footage footage = film.footage(film.size().times(scale), sampling).cut(frames);
        Export.write(footage, path, options.numberedFrom(frames.first()), context.progress());
    }

    /** Saves what a command makes from nothing as a project; its drawings go to the file as they are made. */
    public void save(Command maker, Context context) throws IOException {
        sparing();
        ProjectFile.replace(path, fresh -> {
            try (ProjectFile file = ProjectFile.create(fresh)) {
                file.save(maker.resolve(Project.EMPTY, context.withStore(file)).apply(Project.EMPTY));
            }
        });
    }
}
