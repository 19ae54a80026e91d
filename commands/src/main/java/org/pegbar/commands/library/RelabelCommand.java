package org.pegbar.commands.library;

import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;
import org.pegbar.film.archive.Archive;
import org.pegbar.film.archive.Filed;

@Declared(
        help = "Changes the name or the notes of something in the library.",
        examples = "relabel 'Layer 1' --name clouds --notes 'sky weather'")
public record RelabelCommand(
        @Param(value = "what it is filed as now", positional = true)
        String filed,

        Label label) implements Edit {
    @Override
    public Project apply(Project project) {
        Filed old = project.archive().filed(filed);
        Archive others = project.archive().withoutFiled(filed);
        return project.withArchive(others.with(new Filed(
                old.kind(),
                others.unusedName(label.name().orElse(old.name())),
                label.notes().orElse(old.notes()),
                old.scene(),
                old.library())));
    }
}
