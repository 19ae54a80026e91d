package org.pegbar.commands.farm;

import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pegbar.commands.declare.Misuse;
import org.pegbar.commands.declare.Param;
import org.pegbar.commands.files.OutputOptions;
import org.pegbar.io.FileNames;
import org.pegbar.io.write.Export;

/** What to render on a farm, and how to ask for the machines. */
public record FarmOptions(
        OutputOptions film,

        @Param(value = "frames for each task; about 15 seconds' work unless given", min = 1)
        Optional<Integer> chunk,

        @Param(value = "the most tasks to run at once", min = 1)
        Optional<Integer> atOnce,

        @Param(value = "options for sbatch, such as partition=render cpus-per-task=8", label = "NAME=VALUE")
        List<String> slurm,

        @Param("the pegbar command on the farm's machines, if it is not where this one is")
        Optional<Path> pegbar) {
    /** The options with which a checkout's launcher starts Java quickly. */
    private static final Pattern QUICK_START =
            Pattern.compile("^(@|-XX:AOTCache=|-XX:CompilerDirectivesFile=|-Dorg.sqlite.lib.path=|-DZstdNativePath=)");

    public FarmOptions {
        if (!Export.EXTENSIONS.contains(FileNames.extension(film.out()))) {
            throw new Misuse("a farm writes ." + String.join(", .", Export.EXTENSIONS) + ", not '"
                    + FileNames.name(film.out()) + "'");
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
                .orElseGet(() -> Stream.of(
                                Stream.of(javaCommand, "--enable-native-access=ALL-UNNAMED"),
                                ProcessHandle.current().info().arguments().stream()
                                        .flatMap(Arrays::stream)
                                        .takeWhile(word -> word.startsWith("@")
                                                || word.startsWith("-XX:")
                                                || word.startsWith("-D"))
                                        .filter(QUICK_START.asPredicate()),
                                Stream.of("-cp", classPath, "org.pegbar.cli.Main"))
                        .flatMap(words -> words)
                        .toList());
    }
}
