package org.pegbar.cli.install;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.pegbar.cli.start.QuickStart;
import org.pegbar.io.FileNames;
import org.pegbar.io.Staging;

/** Builds the system's installer and a portable archive, in {@code target/packages}. */
public final class Installer {
    private static final String MODULES =
            "java.desktop,java.logging,java.management,java.naming,java.prefs,java.sql,jdk.charsets,jdk.unsupported";

    private final Platform platform = Platform.current();
    private final String version =
            Objects.requireNonNull(Installer.class.getPackage().getImplementationVersion());
    private final Path checkout;
    private final Path work;

    private Installer(Path checkout, Path work) {
        this.checkout = checkout;
        this.work = work;
    }

    /** Takes the checkout, which the launcher has built. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        Path checkout = Path.of(arguments[0]).toRealPath();
        Path packages = checkout.resolve("target/packages");
        try (Staging work = new Staging(packages);
                Staging results = new Staging(packages)) {
            new Installer(checkout, Files.createDirectories(work.file("work")))
                    .build(FileNames.folder(results.file("any")));
            results.publish();
        }
        System.out.println("The packages are in " + packages);
    }

    private void build(Path results) throws IOException, InterruptedException {
        Path icon = IconFile.write(platform, work);
        Path input = gather();
        jpackage(
                "--type",
                "app-image",
                "--dest",
                work,
                "--input",
                input,
                "--main-jar",
                "pegbar.jar",
                "--icon",
                icon,
                "--add-modules",
                MODULES,
                "--jlink-options",
                "--strip-debug --no-man-pages --no-header-files",
                platform == Platform.WINDOWS ? List.of("--win-console") : List.of());
        quicken(platform.jars(work));

        Path application = platform.application(work);
        String archive = "pegbar-" + version + "-" + platform.name().toLowerCase(Locale.ROOT)
                + (platform == Platform.WINDOWS ? ".zip" : ".tar.gz");
        run("tar", "-a", "-cf", results.resolve(archive), "-C", work, FileNames.name(application));

        Path association = Files.writeString(
                work.resolve("project.properties"),
                "extension=pegbar\nmime-type=application/x-pegbar\ndescription=Pegbar project\n");
        jpackage(
                "--type",
                platform.installerType(),
                "--dest",
                results,
                "--app-image",
                application,
                "--icon",
                icon,
                "--file-associations",
                association,
                switch (platform) {
                    case LINUX ->
                        List.of(
                                "--linux-shortcut",
                                "--linux-app-category",
                                "graphics",
                                "--resource-dir",
                                checkout.resolve("scripts/debian"),
                                "--linux-package-deps",
                                "libasound2, libpulse0, libxcb-shm0, fontconfig");
                    case WINDOWS -> List.of("--win-menu", "--win-per-user-install");
                    case MAC -> List.of();
                });
    }

    /** The program, its libraries less other platforms' native code, and the examples. */
    private Path gather() throws IOException {
        Path built = checkout.resolve("cli/target/app");
        Path input = Files.createDirectory(work.resolve("input"));
        for (Path part : List.of(
                built.resolve("pegbar.jar"),
                built.resolve("lib"),
                checkout.resolve("examples"),
                checkout.resolve("docs"),
                checkout.resolve("README.md"))) {
            for (Path file : under(part)) {
                Files.copy(file, input.resolve(FileNames.folder(part).relativize(file)));
            }
        }
        for (Path jar : jarsIn(input)) {
            try (FileSystem zip = FileSystems.newFileSystem(jar)) {
                for (Path entry : under(zip.getPath("/"))) {
                    if (platform.isForeign(entry.toString(), System.getProperty("os.arch"))) {
                        Files.delete(entry);
                    }
                }
            }
        }
        return input;
    }

    /** Gives the application the checkout's quick start, made with its own runtime. */
    private void quicken(Path jars) throws IOException, InterruptedException {
        // Java's cache remembers when each jar was changed. Archives keep only whole seconds, and jpackage keeps
        // nothing, so the time is noted for the Debian package to put back.
        long seconds = Instant.now().getEpochSecond() / 2 * 2;
        for (Path jar : jarsIn(jars)) {
            Files.setLastModifiedTime(jar, FileTime.from(seconds, TimeUnit.SECONDS));
        }
        Files.writeString(jars.resolve("jars.time"), Long.toString(seconds));
        Path runtime = jars.resolveSibling(platform == Platform.MAC ? "runtime/Contents/Home" : "runtime");
        List<String> settings = new ArrayList<>(List.of(
                "[Application]",
                "app.classpath=$APPDIR/pegbar.jar",
                "app.mainclass=org.pegbar.cli.Main",
                "[JavaOptions]"));
        Stream.concat(
                        QuickStart.prepare(runtime, jars).stream(),
                        Stream.of("-Dpegbar.home=" + jars, "-XX:MaxGCPauseMillis=5"))
                .forEach(option -> settings.add("java-options=" + option.replace(jars.toString(), "$APPDIR")));
        Files.write(jars.resolve("Pegbar.cfg"), settings);
    }

    private static List<Path> jarsIn(Path folder) throws IOException {
        return under(folder).stream()
                .filter(file -> FileNames.extension(file).equals("jar"))
                .toList();
    }

    private static List<Path> under(Path top) throws IOException {
        try (Stream<Path> all = Files.walk(top)) {
            return all.toList();
        }
    }

    private void jpackage(Object... words) throws IOException, InterruptedException {
        // macOS refuses a version that begins with 0.
        String numbered = platform == Platform.MAC
                ? version.replaceFirst("^0\\.", "1.0.").replaceFirst("^(\\d+\\.\\d+\\.\\d+).*", "$1")
                : version;
        run(
                Path.of(System.getProperty("java.home"), "bin", "jpackage"),
                "--name",
                "Pegbar",
                "--app-version",
                numbered,
                "--vendor",
                "Pegbar",
                "--description",
                "A studio for drawn animation",
                List.of(words));
    }

    /** Takes words, and lists of them. */
    private static void run(Object... words) throws IOException, InterruptedException {
        List<String> command = flattened(List.of(words)).toList();
        ProcessBuilder process = new ProcessBuilder(command).inheritIO();
        // The jars are compressed already, so xz would take a minute to gain little.
        process.environment().put("DPKG_DEB_COMPRESSOR_TYPE", "gzip");
        if (process.start().waitFor() != 0) {
            throw new IOException(command.getFirst() + " failed");
        }
    }

    private static Stream<String> flattened(Object words) {
        return words instanceof List<?> list
                ? list.stream().flatMap(Installer::flattened)
                : Stream.of(words.toString());
    }
}
