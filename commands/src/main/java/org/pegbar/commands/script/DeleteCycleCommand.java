package org.pegbar.commands.script;

import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;

@Declared(help = "Deletes a cycle. What it has made stays.", examples = "delete-cycle drift")
public record DeleteCycleCommand(
        @Param(value = "its name", positional = true) String cycle) implements Edit {
    @Override
    public Project apply(Project project) {
        return project.withArchive(project.archive().withoutCycle(cycle));
    }
}
