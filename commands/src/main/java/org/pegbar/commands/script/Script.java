package org.pegbar.commands.script;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.pegbar.commands.declare.Command;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.declare.Declaration;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Syntax;
import org.pegbar.film.Project;
import org.pegbar.io.FileFault;
import org.pegbar.io.TextFile;

/** A script, read and checked whole before any of it runs. */
public record Script(Path file, List<Line> lines) implements Command {
    /** How the names of script files end. */
    public static final String EXTENSION = "peg";

    private static final int LIMIT_MEGABYTES = 64;

    /** A command and the line on which it starts. */
    public record Line(int number, Command command) {}

    public static Script read(Path file) throws FileFault {
        return parse(TextFile.read(file, LIMIT_MEGABYTES), file);
    }

    /** Reads text as if it were in a file, which names it in messages and whose folder its paths start from. */
    public static Script parse(String text, Path file) throws FileFault {
        Path folder = Objects.requireNonNullElse(file.getParent(), Path.of(""));
        Map<Declaration<? extends Command>, Syntax<? extends Command>> syntaxes = new HashMap<>();
        List<Line> lines = new ArrayList<>();
        List<String> typed = text.lines().toList();
        List<String> words = new ArrayList<>();
        int start = 1;
        for (int number = 1; number <= typed.size(); number++) {
            try {
                start = words.isEmpty() ? number : start;
                words.addAll(Words.split(typed.get(number - 1).stripTrailing()));
                boolean goesOn = !words.isEmpty() && words.getLast().equals("\\");
                if (goesOn) {
                    words.removeLast();
                }
                if (!words.isEmpty() && (!goesOn || number == typed.size())) {
                    Syntax<? extends Command> syntax =
                            syntaxes.computeIfAbsent(Catalogue.named(words.getFirst()), found -> new Syntax<>(found));
                    lines.add(new Line(start, syntax.read(words.subList(1, words.size()), folder)));
                    words.clear();
                }
            } catch (IllegalArgumentException refusal) {
                throw new FileFault(file, start, FileFault.explain(refusal));
            }
        }
        return new Script(file, lines);
    }

    /** A declared command as a line of script. */
    public static String line(Command command) {
        return Words.join(Declaration.of(command.getClass()).words(command));
    }

    /** The edit puts the script's result in place of the whole project. */
    @Override
    public Edit resolve(Project project, Context context) throws FileFault {
        Project result = run(project, context);
        return now -> {
            if (now != project) {
                throw new IllegalArgumentException("the project changed while the script ran; run it again");
            }
            return result;
        };
    }

    /** The project after every line; a failure names the line. */
    public Project run(Project start, Context context) throws FileFault {
        Project project = start;
        for (Line line : lines) {
            try {
                project = line.command().resolve(project, context).apply(project);
            } catch (IllegalArgumentException | IOException | UncheckedIOException failure) {
                throw new FileFault(file, line.number(), FileFault.explain(failure));
            }
        }
        return project;
    }
}
