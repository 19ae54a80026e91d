package org.pegbar.cli.install;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.pegbar.cli.Main;
import org.pegbar.cli.WindowMain;
import org.pegbar.cli.start.QuickStart;
import org.pegbar.io.FileNames;
import org.pegbar.io.Staging;

/** Builds the system's installer and a portable archive, in {@code target/packages}. */
public final class Installer {
    private static final String MODULES =
            "java.desktop,java.logging,java.management,java.naming,java.prefs,java.sql,jdk.charsets,jdk.unsupported";

    /** Windows does not tell names apart by case, so this cannot be {@code pegbar} beside the window's {@code Pegbar}. */
    private static final String CONSOLE_LAUNCHER = "pegbar-cli";

    private final Platform platform = Platform.current();
    private final String version =
            Objects.requireNonNull(Installer.class.getPackage().getImplementationVersion());
    private final Path checkout;
    private final Path work;

    private Installer(Path checkout, Path work) {
        this.checkout = checkout;
        this.work = work;
    }

    /** Takes the checkout, which the launcher has built, and perhaps a machine whose jars alone are wanted. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        Path checkout = Path.of(arguments[0]).toRealPath();
        Path packages = checkout.resolve("target/packages");
        try (Staging work = new Staging(packages);
                Staging staged = new Staging(packages)) {
            Installer installer = new Installer(checkout, Files.createDirectories(work.file("work")));
            Path results = FileNames.folder(staged.file("any"));
            if (arguments.length > 1) {
                installer.archiveJars(Machine.named(arguments[1]), results);
            } else {
                installer.build(results);
            }
            staged.publish();
        }
        System.out.println("The packages are in " + packages);
    }

    /** jpackage builds only for the system that it runs on, so another machine gets the jars without a runtime. */
    private void archiveJars(Machine machine, Path results) throws IOException, InterruptedException {
        String name = "pegbar-" + version + "-" + machine + "-jars";
        Payload.gather(checkout, checkout.resolve("cli/target/app-" + machine), machine, work.resolve(name));
        run("tar", "-cf", results.resolve(name + ".tar"), "-C", work, name);
    }

    private void build(Path results) throws IOException, InterruptedException {
        Path icon = IconFile.write(platform, work);
        Path input = work.resolve("input");
        Payload.gather(checkout, checkout.resolve("cli/target/app"), Machine.current(), input);
        List<Object> association = List.of(
                "--file-associations",
                Files.writeString(
                        work.resolve("project.properties"),
                        "extension=pegbar\nmime-type=application/x-pegbar\ndescription=Pegbar project\n"));
        jpackage(
                List.of("--type", "app-image", "--dest", work, "--input", input, "--main-jar", "pegbar.jar"),
                List.of("--icon", icon, "--add-modules", MODULES),
                List.of("--jlink-options", "--strip-debug --no-man-pages --no-header-files"),
                switch (platform) {
                    case LINUX -> List.of();
                    case WINDOWS ->
                        List.of(
                                "--add-launcher",
                                CONSOLE_LAUNCHER + "="
                                        + Files.writeString(
                                                work.resolve("console.properties"),
                                                "win-console=true\nwin-menu=false\nwin-shortcut=false\n"));
                    // The association goes in Info.plist, which is written now and not when the installer is made.
                    case MAC ->
                        List.of(
                                association,
                                "--mac-package-identifier",
                                "org.pegbar",
                                "--mac-app-category",
                                "graphics-design");
                });
        quicken(platform.jars(work));
        Path application = platform.application(work);
        if (platform == Platform.MAC) {
            seal(application);
        }

        String archive =
                "pegbar-" + version + "-" + Machine.current() + (platform == Platform.WINDOWS ? ".zip" : ".tar.gz");
        run("tar", "-a", "-cf", results.resolve(archive), "-C", work, FileNames.name(application));
        jpackage(
                "--type",
                platform.installerType(),
                "--dest",
                results,
                "--app-image",
                application,
                "--icon",
                icon,
                platform == Platform.MAC ? List.of() : association,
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

    /**
     * macOS ends a program that opens a camera or a microphone without saying why. It also calls a bundle damaged if
     * anything in it changed after it was signed, so signing comes last.
     */
    private static void seal(Path application) throws IOException, InterruptedException {
        Path plist = application.resolve("Contents/Info.plist");
        run(
                "plutil",
                "-replace",
                "NSCameraUsageDescription",
                "-string",
                "Pegbar uses the camera to follow your acting.",
                plist);
        run(
                "plutil",
                "-replace",
                "NSMicrophoneUsageDescription",
                "-string",
                "Pegbar uses the microphone only if you record sound.",
                plist);
        run("codesign", "--force", "--sign", "-", application);
        run("codesign", "--verify", "--deep", application);
    }

    /** Gives the application the checkout's quick start, made with its own runtime. */
    private void quicken(Path jars) throws IOException, InterruptedException {
        // Java's cache remembers when each jar was changed. Archives keep only whole seconds, and jpackage keeps
        // nothing, so the time is noted for the Debian package to put back.
        long seconds = Instant.now().getEpochSecond() / 2 * 2;
        for (Path jar : Payload.jarsIn(jars)) {
            Files.setLastModifiedTime(jar, FileTime.from(seconds, TimeUnit.SECONDS));
        }
        Files.writeString(jars.resolve("jars.time"), Long.toString(seconds));
        Path runtime = jars.resolveSibling(platform == Platform.MAC ? "runtime/Contents/Home" : "runtime");
        List<String> options = Stream.concat(
                        QuickStart.prepare(runtime, jars).stream(),
                        Stream.of("-Dpegbar.home=" + jars, "-XX:MaxGCPauseMillis=5"))
                .map(option -> "java-options=" + option.replace(jars.toString(), "$APPDIR"))
                .toList();
        if (platform == Platform.WINDOWS) {
            configure(jars.resolve("Pegbar.cfg"), WindowMain.class, options);
            configure(jars.resolve(CONSOLE_LAUNCHER + ".cfg"), Main.class, options);
        } else {
            configure(jars.resolve("Pegbar.cfg"), Main.class, options);
        }
    }

    private static void configure(Path launcher, Class<?> main, List<String> options) throws IOException {
        Stream<String> start = Stream.of(
                "[Application]",
                "app.classpath=$APPDIR/pegbar.jar",
                "app.mainclass=" + main.getName(),
                "[JavaOptions]");
        Files.write(launcher, Stream.concat(start, options.stream()).toList());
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
