package org.pegbar.cli.start;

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
            // A cache that no longer fits is simply passed over; Java would say so on standard output.
            "-Xlog:disable");

    private QuickStart() {}

    /** Takes the folder that holds {@code pegbar.jar}. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        Path app = Path.of(arguments[0]).toAbsolutePath();
        List<String> options = new ArrayList<>(ALWAYS);
        options.add("-Dorg.sqlite.lib.path=" + unpackSqlite(app.resolve("native")));
        Path cache = app.resolve("pegbar.aot");
        if (rehearse(app, options, cache)) {
            options.add("-XX:AOTCache=" + cache);
        }
        Files.write(
                app.resolve("java.args"),
                options.stream().map(QuickStart::quoted).toList());
    }

    /** SQLite's driver would otherwise copy its library out of its jar on every run. */
    private static Path unpackSqlite(Path folder) throws IOException {
        String name = LibraryLoaderUtil.getNativeLibName();
        try (InputStream library = LibraryLoaderUtil.class.getResourceAsStream(
                LibraryLoaderUtil.getNativeLibResourcePath() + "/" + name)) {
            Files.copy(library, Files.createDirectories(folder).resolve(name), StandardCopyOption.REPLACE_EXISTING);
        }
        return folder;
    }

    private static boolean rehearse(Path app, List<String> options, Path cache)
            throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        command.addAll(options);
        command.addAll(List.of(
                "-XX:AOTCacheOutput=" + cache, "-cp", app.resolve("pegbar.jar").toString(), Rehearsal.class.getName()));
        return new ProcessBuilder(command).inheritIO().start().waitFor() == 0 && Files.exists(cache);
    }

    private static String quoted(String option) {
        return '"' + option.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }
}
