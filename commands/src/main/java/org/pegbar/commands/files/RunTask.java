package org.pegbar.commands.files;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Misuse;
import org.pegbar.commands.declare.Param;
import org.pegbar.commands.declare.Report;
import org.pegbar.commands.declare.Task;
import org.pegbar.commands.script.Script;
import org.pegbar.io.FileFault;
import org.pegbar.io.FileNames;
import org.pegbar.io.project.ProjectFile;

@Declared(
        help = "Runs a script into a new project, or on an existing one. All of it happens, or none.",
        examples = {"pegbar run examples/pilot.peg -o pilot.pegbar", "pegbar run titles.peg --into film.pegbar"})
public record RunTask(
        @Param(value = "the .peg file", positional = true) Path script,

        @Param(value = "the project to make", label = "NEW.pegbar", role = Param.Role.OUTPUT)
        Optional<Path> out,

        @Param(value = "the project to change", label = "OLD.pegbar")
        Optional<Path> into,

        @Param("replace an existing project") boolean force)
        implements Task {
    public RunTask {
        if (out.isPresent() == into.isPresent()) {
            throw new Misuse("give either -o NEW.pegbar or --into OLD.pegbar");
        }
        if (out.isPresent() && !FileNames.extension(out.get()).equals(ProjectFile.EXTENSION)) {
            throw new Misuse("a project's name ends in .pegbar; to make a film from a script, use 'pegbar render'");
        }
    }

    @Override
    public Report run(Context context) throws IOException {
        Script lines = Script.read(script);
        if (out.isPresent()) {
            Output.of(out.get(), force).save(lines, context);
            return Report.wrote(out.get());
        }
        Path project = into.orElseThrow();
        try (ProjectFile file = ProjectFile.open(project)) {
            file.loss().ifPresent(loss -> context.notices().accept(project + " " + loss));
            if (file.hasUnsavedWork()) {
                throw new FileFault(
                        project, "has work that was not saved; open it in the studio, and save or discard that first");
            }
            file.save(lines.run(file.saved(), context.withStore(file)));
        }
        return Report.wrote(project);
    }
}
