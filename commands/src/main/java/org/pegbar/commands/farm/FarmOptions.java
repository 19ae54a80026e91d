package org.pegbar.commands.farm;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.pegbar.cel.compose.Sampling;
import org.pegbar.commands.declare.Misuse;
import org.pegbar.commands.declare.Param;
import org.pegbar.io.FileNames;
import org.pegbar.io.write.Export;
import org.pegbar.io.write.ExportOptions;
import org.pegbar.timing.Frames;

/** What to render on a farm, and how to ask for the machines. */
public record FarmOptions(
        @Param(value = "the film to write; the farm works in a folder beside it", role = Param.Role.OUTPUT)
        Path out,

        @Param(value = "the frames to write, with their sound", fallback = "1-")
        Frames frames,

        @Param(value = "the size of the pictures, such as 2 or 50%", fallback = "1", min = 0.001, max = 256)
        double scale,

        @Param(value = "how pictures are resampled", fallback = "smooth")
        Sampling sampling,

        @Param(
                value = "how hard the video encoder works, from ultrafast to veryslow",
                fallback = "veryfast",
                label = "P")
        String preset,

        @Param(
                value = "video quality; lower is better and larger",
                fallback = "18",
                min = 0,
                max = ExportOptions.WORST_CRF)
        int crf,

        @Param(value = "pictures for each task", fallback = "48", min = 1)
        int chunk,

        @Param(value = "the most tasks to run at once", min = 1)
        Optional<Integer> atOnce,

        @Param(value = "options for sbatch, such as partition=render cpus-per-task=8", label = "NAME=VALUE")
        List<String> slurm,

        @Param("the pegbar command on the farm's machines, if it is not where this one is")
        Optional<Path> pegbar) {
    public FarmOptions {
        if (!Export.EXTENSIONS.contains(FileNames.extension(out))) {
            throw new Misuse(
                    "a farm writes ." + String.join(", .", Export.EXTENSIONS) + ", not '" + FileNames.name(out) + "'");
        }
    }

    /** The words that start Pegbar on another machine which shares this one's files. */
    List<String> program() {
        Optional<String> launcher = pegbar.map(path -> path.toAbsolutePath().toString())
                .or(() -> Optional.ofNullable(System.getProperty("jpackage.app-path")));
        String classPath = Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getProperty("java.class.path"))
                .map(entry -> Path.of(entry).toAbsolutePath().toString())
                .collect(Collectors.joining(File.pathSeparator));
        String javaCommand =
                Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return launcher.map(List::of)
                .orElse(List.of(
                        javaCommand, "--enable-native-access=ALL-UNNAMED", "-cp", classPath, "org.pegbar.cli.Main"));
    }
}
