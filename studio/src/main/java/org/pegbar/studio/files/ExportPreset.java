package org.pegbar.studio.files;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.pegbar.commands.files.Output;
import org.pegbar.film.scene.Names;
import org.pegbar.io.project.ProjectFile;
import org.pegbar.io.write.ExportOptions;

/**
 * A way to export.
 *
 * @param ending what follows the name of the file
 * @param crf the video encoder's quality, for presets that have one
 */
record ExportPreset(String name, String ending, Optional<Integer> crf, String remark) {
    private static final List<ExportPreset> DESCRIBED = List.of(
            new ExportPreset(
                    "MP4 video",
                    ".mp4",
                    Optional.of(ExportOptions.DEFAULT.crf()),
                    "H.264 with sound. It plays almost everywhere."),
            new ExportPreset(
                    "MP4 video, small", ".mp4", Optional.of(27), "H.264 with sound, at a quality for sending round."),
            new ExportPreset(
                    "WebM video", ".webm", Optional.of(ExportOptions.DEFAULT.crf()), "For web pages, with sound."),
            new ExportPreset("QuickTime movie", ".mov", Optional.empty(), "For an editing program, with sound."),
            new ExportPreset("Animated GIF", ".gif", Optional.empty(), "Loops anywhere; 256 colours and no sound."),
            new ExportPreset("Animated PNG", ".apng", Optional.empty(), "Every pixel kept; no sound."),
            new ExportPreset(
                    "PNG frames", "_####.png", Optional.empty(), "One picture a frame; #### is the frame's number."),
            new ExportPreset(
                    "PNG frames of each layer",
                    "_" + Output.EACH_LAYER + "_####.png",
                    Optional.empty(),
                    "For a compositor: each layer alone, on clear paper."),
            new ExportPreset(
                    "Sprite sheet",
                    ".json",
                    Optional.empty(),
                    "For a game engine: one PNG, and JSON as Aseprite writes it."),
            new ExportPreset("This frame as a PNG", ".png", Optional.empty(), "One picture, clear where the paper is."),
            new ExportPreset(
                    "OpenRaster layers",
                    ".ora",
                    Optional.empty(),
                    "This frame with its layers, for Krita, GIMP or MyPaint."),
            new ExportPreset(
                    "Photoshop layers",
                    ".psd",
                    Optional.empty(),
                    "This frame with its layers, for most paint programs."),
            new ExportPreset(
                    "XDTS exposure sheet",
                    ".xdts",
                    Optional.empty(),
                    "This scene and its cels, for Clip Studio or OpenToonz."));

    private static final Map<String, String> NAMES = Map.of("fseq", "FSEQ light sequence", "pdf", "Storyboard PDF");

    /** One or more for every format that can be written. */
    static List<ExportPreset> all() {
        Stream<ExportPreset> others = Output.extensions().stream()
                .filter(extension -> !extension.equals(ProjectFile.EXTENSION)
                        && DESCRIBED.stream().noneMatch(preset -> preset.ending.endsWith("." + extension)))
                .map(extension -> new ExportPreset(
                        NAMES.getOrDefault(extension, extension.toUpperCase(Locale.ROOT)),
                        "." + extension,
                        Optional.empty(),
                        "For other programs."));
        return Stream.concat(DESCRIBED.stream(), others).toList();
    }

    static ExportPreset named(String name) {
        return Names.pick("preset", name, all(), ExportPreset::name);
    }

    /** Whether it writes only the frame being worked on. */
    boolean isOneFrame() {
        return Set.of(".png", ".ora", ".psd").contains(ending);
    }

    /** Whether it holds no more than the scene being worked on. */
    boolean isOneScene() {
        return ending.equals(".xdts");
    }

    /** A file's name with this preset's ending in place of its own. */
    String rename(String file) {
        return file.replaceFirst("(_\\{layer})?(_#+)?(\\.\\w+)?$", ending);
    }
}
