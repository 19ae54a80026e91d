package org.pegbar.commands.library;

import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;

@Declared(help = "Deletes something from the library. Copies that were retrieved stay.", examples = "unfile clouds")
public record UnfileCommand(
        @Param(value = "what it is filed as", positional = true)
        String name) implements Edit {
    @Override
    public Project apply(Project project) {
        return project.withArchive(project.archive().withoutFiled(name));
    }
}
