package org.pegbar.bench.features;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.pegbar.bench.measure.Timings;
import org.pegbar.cel.Memo;
import org.pegbar.cel.picture.Footage;
import org.pegbar.cel.picture.Screen;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.edit.Installation;
import org.pegbar.commands.files.Output;
import org.pegbar.commands.script.Script;
import org.pegbar.commands.script.ShellWords;
import org.pegbar.film.Project;
import org.pegbar.film.render.Film;

/** The folder in which one feature works at one size. It adds up the processor time of the commands that are started there. */
final class WorkFolder {
    /** The shell's {@code times} is the one portable way to learn what a process used once it has ended. */
    private static final String TIMED = "\"$@\" >out.txt 2>err.txt || exit; times";

    private static final Pattern MINUTES_AND_SECONDS = Pattern.compile("(\\d+)m([\\d.]+)s");

    private final Path path;
    private double commandSeconds;

    WorkFolder(Path path) throws IOException {
        this.path = Files.createDirectories(path);
    }

    Path file(String name) {
        return path.resolve(name);
    }

    Project project(String script) throws IOException {
        return Script.parse(script, file("work.peg")).run(Project.EMPTY, Context.QUIET);
    }

    /** Writes what a script makes to some files, untimed. */
    void make(String script, String... outputs) throws IOException {
        Project project = project(script);
        for (String output : outputs) {
            Output.of(file(output), false).write(project, Context.QUIET);
        }
    }

    /** The processor time that this process takes to run {@code work.peg} and draw every frame of it, with nothing in the caches. */
    double scriptSeconds() throws IOException {
        Memo.forgetAll();
        Duration before = Timings.processorTime();
        Footage footage = new Film(project(Files.readString(file("work.peg")))).footage();
        Screen screen = new Screen(footage.size());
        for (int index = 0; index < footage.frames(); index++) {
            screen.show(footage.pictures().apply(index));
        }
        return Timings.processorTime().minus(before).toNanos() / 1e9;
    }

    /** Starts the launcher, or the program that {@code PEGBAR} names, and gives what it prints. */
    String pegbar(String line) throws IOException {
        String program = System.getenv()
                .getOrDefault(
                        "PEGBAR", Installation.folder("pegbar").toAbsolutePath().toString());
        List<String> words = Stream.concat(Stream.of("sh", "-c", TIMED, "sh", program), ShellWords.split(line).stream())
                .toList();
        Process process = new ProcessBuilder(words).directory(path.toFile()).start();
        String times = process.inputReader().readAllAsString();
        try {
            if (process.waitFor() != 0) {
                throw new IOException("pegbar " + line + " failed: " + Files.readString(file("err.txt")));
            }
        } catch (InterruptedException _) {
            throw new InterruptedIOException();
        }
        commandSeconds += MINUTES_AND_SECONDS
                .matcher(times)
                .results()
                .mapToDouble(time -> 60 * Double.parseDouble(time.group(1)) + Double.parseDouble(time.group(2)))
                .sum();
        return Files.readString(file("out.txt")).strip();
    }

    double commandSeconds() {
        return commandSeconds;
    }
}
