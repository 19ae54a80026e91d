package org.pegbar.bench.measure;

import java.io.IOException;
import java.nio.file.Path;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.script.Script;
import org.pegbar.film.Project;

/** Projects made from lines of script, whose paths start from the working folder. */
public final class Setups {
    private Setups() {}

    public static Project run(String lines) throws IOException {
        return run(Project.EMPTY, lines);
    }

    public static Project run(Project project, String lines) throws IOException {
        return Script.parse(lines, Path.of("benchmark.peg")).run(project, Context.QUIET);
    }
}
