package org.pegbar.commands.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.pegbar.cel.Progress;
import org.pegbar.cel.compose.Sampling;
import org.pegbar.cel.picture.Footage;
import org.pegbar.commands.declare.Command;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.declare.Misuse;
import org.pegbar.commands.declare.Spared;
import org.pegbar.commands.script.Script;
import org.pegbar.film.Project;
import org.pegbar.film.render.Film;
import org.pegbar.io.FileFault;
import org.pegbar.io.FileNames;
import org.pegbar.io.Staging;
import org.pegbar.io.board.FseqReader;
import org.pegbar.io.board.FseqWriter;
import org.pegbar.io.exchange.OpenRasterWriter;
import org.pegbar.io.exchange.Solo;
import org.pegbar.io.exchange.SpriteSheet;
import org.pegbar.io.exchange.XdtsWriter;
import org.pegbar.io.project.ProjectFile;
import org.pegbar.io.psd.PsdWriter;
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
    /** In a file's name, this asks for each layer on its own, and stands for the layer's name. */
    public static final String EACH_LAYER = "{layer}";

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
                        Stream.of(
                                "ora",
                                "psd",
                                "xdts",
                                SpriteSheet.EXTENSION,
                                FseqReader.EXTENSION,
                                StoryboardPdf.EXTENSION,
                                ProjectFile.EXTENSION))
                .toList();
    }

    /** Refuses, before any work is done, an output that would replace an input, what a script reads, or someone's project. */
    public Output sparing(Path... inputs) throws IOException {
        for (Path input : inputs) {
            spare(input);
            if (Input.isScript(input) && (Files.exists(path) || writesPictures())) {
                for (Path source : Script.read(input).sources()) {
                    spare(source);
                }
            }
        }
        if (Input.isProject(path) && Files.exists(path) && !force) {
            throw new FileFault(path, "already exists; add --force to replace it");
        }
        return this;
    }

    private void spare(Path input) throws IOException {
        if (Files.isDirectory(input) && writesPictures()) {
            Spared.check(input, FileNames.folder(path));
        }
        if (FileNames.extension(path).equals(SpriteSheet.EXTENSION)) {
            Spared.check(input, path.resolveSibling(FileNames.stem(path) + ".png"));
        }
        Spared.check(input, path);
    }

    private boolean writesPictures() {
        return List.of("png", SpriteSheet.EXTENSION).contains(FileNames.extension(path));
    }

    /** Writes it whole or not at all. */
    public void write(Project project, Context context) throws IOException {
        Consumer<String> lost = loss -> context.notices().accept(FileNames.name(path) + ": " + loss);
        if (path.toString().contains(EACH_LAYER)) {
            for (Solo solo : Solo.of(project, lost)) {
                Path own = Path.of(path.toString().replace(EACH_LAYER, solo.fileName()));
                new Output(own, frames, scale, sampling, options, force)
                        .writeWhole(solo.project(), context.progress(), lost);
            }
        } else {
            writeWhole(project, context.progress(), lost);
        }
    }

    private void writeWhole(Project project, Progress progress, Consumer<String> lost) throws IOException {
        Film film = new Film(project);
        Footage footage = film.footage(film.size().times(scale), sampling).cut(frames);
        // Other programs' projects hold one scene: the one that the first frame belongs to.
        Project atFirstFrame = project.withScenes(project.scenes(), film.sceneAt(frames.first() - 1));
        int frame = film.frameAt(frames.first() - 1);
        switch (FileNames.extension(path)) {
            case ProjectFile.EXTENSION ->
                ProjectFile.writeCopy(project, sparing().path(), progress);
            case StoryboardPdf.EXTENSION -> StoryboardPdf.write(project, path, progress);
            case FseqReader.EXTENSION ->
                FseqWriter.write(film.on(project.board()).cut(frames), project.board(), path, progress);
            case SpriteSheet.EXTENSION ->
                SpriteSheet.write(footage, sceneStarts(project, film, footage.frames()), path, progress);
            case "ora" ->
                Staging.write(
                        path,
                        staged -> OpenRasterWriter.write(atFirstFrame, frame, staged)
                                .forEach(lost));
            case "psd" ->
                Staging.write(
                        path,
                        staged -> PsdWriter.write(atFirstFrame, frame, staged).forEach(lost));
            case "xdts" -> {
                Frames sheet = new Frames(frame, Math.min(atFirstFrame.sceneLength(), frame + footage.frames() - 1));
                XdtsWriter.write(atFirstFrame, sheet, path, progress).forEach(lost);
            }
            default -> Export.write(footage, path, options.numberedFrom(frames.first()), progress);
        }
    }

    /** The names of the scenes among the chosen frames, by the index of their first picture there. */
    private NavigableMap<Integer, String> sceneStarts(Project project, Film film, int count) {
        NavigableMap<Integer, String> starts = new TreeMap<>();
        for (int scene = 0; scene < project.scenes().size(); scene++) {
            starts.put(
                    Math.max(0, film.start(scene) - (frames.first() - 1)),
                    project.scenes().get(scene).name());
        }
        return starts.headMap(count, false);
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
