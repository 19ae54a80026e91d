package org.pegbar.commands.files;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.pegbar.cel.Progress;
import org.pegbar.cel.picture.Footage;
import org.pegbar.film.Project;
import org.pegbar.film.render.Film;
import org.pegbar.io.FileNames;
import org.pegbar.io.Staging;
import org.pegbar.io.board.FseqReader;
import org.pegbar.io.board.FseqWriter;
import org.pegbar.io.exchange.SpriteSheet;
import org.pegbar.io.exchange.krita.KritaWriter;
import org.pegbar.io.exchange.oca.OcaReader;
import org.pegbar.io.exchange.oca.OcaWriter;
import org.pegbar.io.exchange.openraster.OpenRasterWriter;
import org.pegbar.io.exchange.xdts.XdtsWriter;
import org.pegbar.io.project.ProjectFile;
import org.pegbar.io.psd.PsdWriter;
import org.pegbar.io.storyboard.StoryboardPdf;
import org.pegbar.io.write.Export;
import org.pegbar.timing.Frames;

/** The formats that a project can be written in, and the writer of each. */
final class Formats {
    static final String OPEN_RASTER = "ora";
    static final String PHOTOSHOP = "psd";
    static final String KRITA = "kra";
    static final String SHEET = "xdts";
    static final List<String> EXTENSIONS = Stream.concat(
                    Export.EXTENSIONS.stream(),
                    Stream.of(
                            OPEN_RASTER,
                            PHOTOSHOP,
                            KRITA,
                            OcaReader.EXTENSION,
                            SHEET,
                            SpriteSheet.EXTENSION,
                            FseqReader.EXTENSION,
                            StoryboardPdf.EXTENSION,
                            ProjectFile.EXTENSION))
            .toList();

    /** Those that write more than the file that is named: numbered frames, cels, an atlas or a sound. The writers for Krita and OCA stage their own. */
    static final Set<String> OF_SEVERAL_FILES = Set.of("png", SHEET, SpriteSheet.EXTENSION, FseqReader.EXTENSION);

    private Formats() {}

    /** Writes one file, with any that belong to it, as an output's settings ask. {@code lost} hears what is not kept. */
    static void write(Project project, Path file, Output settings, Progress progress, Consumer<String> lost)
            throws IOException {
        Frames frames = settings.frames();
        Film film = new Film(project);
        Footage footage = film.footage(film.size().times(settings.scale()), settings.sampling())
                .cut(frames);
        // Other programs' projects hold one scene: the one that the first frame belongs to.
        Project atFirstFrame = project.withScenes(project.scenes(), film.sceneAt(frames.first() - 1));
        int frame = film.frameAt(frames.first() - 1);
        Frames shot =
                new Frames(frame, Math.max(frame, Math.min(atFirstFrame.sceneLength(), frame + footage.frames() - 1)));
        switch (FileNames.extension(file)) {
            case ProjectFile.EXTENSION -> ProjectFile.writeCopy(project, file, progress);
            case StoryboardPdf.EXTENSION -> StoryboardPdf.write(project, file, progress);
            case FseqReader.EXTENSION ->
                FseqWriter.write(film.on(project.board()).cut(frames), project.board(), file, progress);
            case SpriteSheet.EXTENSION ->
                SpriteSheet.write(
                        footage,
                        sceneStarts(project, film, frames.first()).headMap(footage.frames(), false),
                        file,
                        progress);
            case OPEN_RASTER ->
                Staging.write(
                        file,
                        staged -> OpenRasterWriter.write(atFirstFrame, frame, staged)
                                .forEach(lost));
            case PHOTOSHOP ->
                Staging.write(
                        file,
                        staged -> PsdWriter.write(atFirstFrame, frame, staged).forEach(lost));
            case KRITA -> KritaWriter.write(atFirstFrame, shot, file, progress).forEach(lost);
            case OcaReader.EXTENSION ->
                OcaWriter.write(atFirstFrame, shot, file, progress).forEach(lost);
            case SHEET -> XdtsWriter.write(atFirstFrame, shot, file, progress).forEach(lost);
            default -> Export.write(footage, file, settings.options().numberedFrom(frames.first()), progress);
        }
    }

    /** The names of the scenes, by the index of their first picture among those from a frame on. */
    private static NavigableMap<Integer, String> sceneStarts(Project project, Film film, int firstFrame) {
        NavigableMap<Integer, String> starts = new TreeMap<>();
        for (int scene = 0; scene < project.scenes().size(); scene++) {
            starts.put(
                    Math.max(0, film.start(scene) - (firstFrame - 1)),
                    project.scenes().get(scene).name());
        }
        return starts;
    }
}
