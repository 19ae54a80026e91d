package org.pegbar.commands.script;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.pegbar.commands.declare.Command;
import org.pegbar.commands.declare.Compound;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.declare.Declaration;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Idle;
import org.pegbar.commands.declare.Offloading;
import org.pegbar.film.Project;
import org.pegbar.film.inbetween.StaleHints;
import org.pegbar.io.FileFault;
import org.pegbar.io.FileNames;
import org.pegbar.io.TextFile;
import org.pegbar.timing.Refusal;

/** A script, read and checked whole before any of it runs. */
public record Script(Path file, List<Line> lines) implements Compound {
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
        return new Script(file, new ScriptReader(file, text).lines(folder));
    }

    /** A declared command as a line of script. */
    public static String line(Command command) {
        return ShellWords.join(Declaration.of(command.getClass()).words(command));
    }

    @Override
    public String title() {
        return "Run " + FileNames.name(file);
    }

    @Override
    public List<Command> parts() {
        return lines.stream().map(Line::command).toList();
    }

    /** The edit puts the script's result in place of the whole project. */
    @Override
    public Edit resolve(Project project, Context context) throws FileFault {
        return replacing(project, run(project, context));
    }

    /** The edit that puts one project in place of another, and refuses any other. */
    static Edit replacing(Project project, Project result) {
        return new Edit() {
            @Override
            public Project apply(Project now) {
                if (now != project) {
                    throw new Refusal("the project changed while the script ran; run it again");
                }
                return result;
            }

            // Each of its lines has settled, and one may have unlocked a layer for the next.
            @Override
            public Project perform(Project now) {
                return apply(now);
            }
        };
    }

    /** The project after every line; a failure names the line. */
    public Project run(Project start, Context context) throws FileFault {
        Project project = start;
        Offloading offloading = new Offloading(context.store());
        for (int i = 0; i < lines.size(); i++) {
            Line line = lines.get(i);
            context.progress().reached(i, lines.size());
            try {
                Project before = project;
                project = line.command().resolve(project, context).perform(project);
                Stream.concat(
                                Idle.remark(line.command(), before, project).stream(),
                                StaleHints.remarks(before, project).stream())
                        .forEach(remark ->
                                context.notices().accept(FileNames.name(file) + ":" + line.number() + ": " + remark));
                offloading.reached(project);
            } catch (Refusal | IOException | UncheckedIOException failure) {
                throw new FileFault(file, line.number(), FileFault.explainWithHint(failure));
            }
        }
        return project;
    }
}
