package org.pegbar.cli.start;

import com.github.luben.zstd.util.ZstdVersion;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import org.sqlite.util.LibraryLoaderUtil;

/** Run once after a build. It writes {@code java.args}, the options that the launchers start Java with. */
public final class QuickStart {
    private static final List<String> ALWAYS = List.of(
            "--enable-native-access=ALL-UNNAMED",
            "-XX:MaxRAMPercentage=60",
            "-XX:-UsePerfData",
            // Reflection here is a few calls to many methods, for which generating code costs more than it saves.
            "-Djdk.reflect.useNativeAccessorOnly=true",
            // A cache that no longer fits is simply passed over; Java would say so on standard output.
            "-Xlog:disable");

    private QuickStart() {}

    /** Takes the folder that holds {@code pegbar.jar}. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        Path app = Path.of(arguments[0]).toAbsolutePath();
        Files.write(
                app.resolve("java.args"),
                prepare(Path.of(System.getProperty("java.home")), app).stream()
                        .map(QuickStart::quoted)
                        .toList());
    }

    /** Prepares the folder for one Java runtime, and returns the options to start that with. */
    public static List<String> prepare(Path runtime, Path app) throws IOException, InterruptedException {
        List<String> options = new ArrayList<>(ALWAYS);
        Path natives = Files.createDirectories(app.resolve("native"));
        unpack(LibraryLoaderUtil.getNativeLibResourcePath() + "/" + LibraryLoaderUtil.getNativeLibName(), natives);
        options.add("-Dorg.sqlite.lib.path=" + natives);
        options.add("-DZstdNativePath=" + unpack(zstdLibrary(), natives));
        Path cache = app.resolve("pegbar.aot");
        if (rehearse(runtime, app, options, cache)) {
            options.add("-XX:AOTCache=" + cache);
        }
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
    private static boolean rehearse(Path runtime, Path app, List<String> options, Path cache)
            throws IOException, InterruptedException {
        Path notes = app.resolve("pegbar.aot.config");
        String noted = "-XX:AOTConfiguration=" + notes;
        String jar = app.resolve("pegbar.jar").toString();
        boolean made = java(runtime, options, "-XX:AOTMode=record", noted, "-cp", jar, Rehearsal.class.getName())
                && java(runtime, options, "-XX:AOTMode=create", noted, "-XX:AOTCache=" + cache, "-cp", jar);
        Files.deleteIfExists(notes);
        return made;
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
