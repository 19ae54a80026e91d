package org.pegbar.cli.start;

import com.github.luben.zstd.util.ZstdVersion;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.sqlite.util.LibraryLoaderUtil;

/**
 * Run once after a build. It writes {@code java.args}, {@code studio.args} and the like, the options that the launchers start
 * Java with. The studio has a cache of its own, since Java loads every class that a cache holds.
 */
public final class QuickStart {
    private static final List<String> ALWAYS = List.of(
            "--enable-native-access=ALL-UNNAMED",
            "-XX:MaxRAMPercentage=60",
            "-XX:-UsePerfData",
            // Reflection here is a few calls to many methods, for which generating code costs more than it saves.
            "-Djdk.reflect.useNativeAccessorOnly=true",
            // A cache that no longer fits is simply passed over; Java would say so on standard output.
            "-Xlog:disable",
            "-XX:+UnlockDiagnosticVMOptions",
            "-XX:-DisplayVMOutput");

    /**
     * Loading classes, jars and settings is over by the time that the optimising compiler has finished with its code,
     * and on two cores that work would hold everything else up.
     */
    private static final String COMPILER_DIRECTIVES = """
        [{
          match: ["jdk/internal/classfile/*.*", "jdk/internal/loader/*.*", "java/util/jar/*.*",
                  "java/util/zip/ZipFile*.*", "java/util/Properties*.*", "java/math/*.*", "sun/nio/fs/*.*"],
          c2: { Exclude: true }
        }]
        """;

    /** A batch job wants the least work and the least memory from the collector. */
    private static final List<String> BATCH = List.of("-XX:+UseSerialGC", "-Xms256m", "-Xmn64m");

    /** The studio wants short pauses, and none at all while it starts. */
    private static final List<String> STUDIO =
            List.of("-XX:+UseG1GC", "-XX:MaxGCPauseMillis=5", "-Xms256m", "-XX:NewSize=64m");

    private QuickStart() {}

    /** Takes the folder that holds {@code pegbar.jar}. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        Path app = Path.of(arguments[0]).toAbsolutePath();
        Path runtime = Path.of(System.getProperty("java.home"));
        List<String> options = unpacked(app);
        write(app.resolve("java.args"), cached(runtime, app.resolve("pegbar.aot"), options, Rehearsal.class), BATCH);
        // A command that is over in a moment has no use for the encoders' classes, or for compiling ahead of need.
        List<String> brief = Stream.concat(options.stream(), Stream.of("-XX:-AOTReplayTraining"))
                .toList();
        List<String> glance = cached(runtime, app.resolve("brief.aot"), brief, Glance.class);
        write(app.resolve("brief.args"), glance, BATCH);
        // One fill is over before the optimising compiler has paid for itself.
        write(
                app.resolve("fill.args"),
                Stream.concat(glance.stream(), Stream.of("-XX:TieredStopAtLevel=1"))
                        .toList(),
                BATCH);
        write(
                app.resolve("studio.args"),
                cached(runtime, app.resolve("studio.aot"), options, StudioRehearsal.class),
                STUDIO);
    }

    private static void write(Path file, List<String> options, List<String> collector) throws IOException {
        Files.write(
                file,
                Stream.concat(options.stream(), collector.stream())
                        .map(QuickStart::quoted)
                        .toList());
    }

    /** Prepares the folder for one Java runtime, and returns the options to start that with. */
    public static List<String> prepare(Path runtime, Path app) throws IOException, InterruptedException {
        return cached(runtime, app.resolve("pegbar.aot"), unpacked(app), Rehearsal.class);
    }

    private static List<String> unpacked(Path app) throws IOException {
        List<String> options = new ArrayList<>(ALWAYS);
        Path natives = Files.createDirectories(app.resolve("native"));
        unpack(LibraryLoaderUtil.getNativeLibResourcePath() + "/" + LibraryLoaderUtil.getNativeLibName(), natives);
        options.add("-Dorg.sqlite.lib.path=" + natives);
        options.add("-DZstdNativePath=" + unpack(zstdLibrary(), natives));

        options.add(
                "-XX:CompilerDirectivesFile=" + Files.writeString(app.resolve("compiler.json"), COMPILER_DIRECTIVES));
        return options;
    }

    /** These libraries would otherwise copy themselves out of their jars on every run. */
    private static Path unpack(String resource, Path folder) throws IOException {
        Path file = folder.resolve(resource.substring(resource.lastIndexOf('/') + 1));
        try (InputStream library = QuickStart.class.getResourceAsStream(resource)) {
            Files.copy(library, file, StandardCopyOption.REPLACE_EXISTING);
        }
        return file;
    }

    /** Where zstd-jni keeps the library for this machine. */
    private static String zstdLibrary() {
        String name = System.getProperty("os.name");
        String system = name.startsWith("Windows") ? "win" : name.startsWith("Mac") ? "darwin" : "linux";
        String ending = name.startsWith("Windows") ? "dll" : name.startsWith("Mac") ? "dylib" : "so";
        return "/" + system + "/" + System.getProperty("os.arch") + "/libzstd-jni-" + ZstdVersion.VERSION + "."
                + ending;
    }

    /** Java's one-step way passes its options on in a form that breaks at spaces, so both steps are taken here. */
    private static List<String> cached(Path runtime, Path cache, List<String> options, Class<?> rehearsal)
            throws IOException, InterruptedException {
        Path notes = Path.of(cache + ".config");
        String noted = "-XX:AOTConfiguration=" + notes;
        String jar = cache.resolveSibling("pegbar.jar").toString();
        boolean made = java(
                        runtime,
                        options,
                        "-XX:AOTMode=record",
                        noted,
                        "-Djava.awt.headless=true",
                        "-cp",
                        jar,
                        rehearsal.getName(),
                        cache.resolveSibling("sample.pegbar").toString())
                && java(runtime, options, "-XX:AOTMode=create", noted, "-XX:AOTCache=" + cache, "-cp", jar);
        Files.deleteIfExists(notes);
        return made
                ? Stream.concat(options.stream(), Stream.of("-XX:AOTCache=" + cache))
                        .toList()
                : options;
    }

    private static boolean java(Path runtime, List<String> options, String... more)
            throws IOException, InterruptedException {
        List<String> command =
                new ArrayList<>(List.of(runtime.resolve("bin/java").toString()));
        command.addAll(options);
        command.addAll(List.of(more));
        return new ProcessBuilder(command).inheritIO().start().waitFor() == 0;
    }

    private static String quoted(String option) {
        return '"' + option.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }
}
