package org.pegbar.commands.rework;

import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;
import org.pegbar.film.rework.Copying;
import org.pegbar.film.rework.Section;

@Declared(
        help =
                "Copies a layer, or sections of one, over another. Sections count from 1, left to right, and a copy repeats to fill the sections that it is given.",
        examples = {"copy hills spare", "copy garden:1 garden:2-4", "copy crowd:1-2 crowd:3"})
public record CopyCommand(
        @Param(value = "what to copy", positional = true, role = Param.Role.LAYER, label = "LAYER[:SECTION]")
        String from,

        @Param(value = "what it replaces", positional = true, role = Param.Role.LAYER, label = "LAYER[:SECTION]")
        String to)
        implements Edit {
    @Override
    public Project apply(Project project) {
        return Copying.copy(project, Section.find(project.scene(), from), Section.find(project.scene(), to));
    }
}
