package org.pegbar.commands.layer;

import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;
import org.pegbar.film.rework.Merging;

@Declared(
        help = "Makes one layer of a layer and the one under it, which shows on every frame what the two did together.",
        examples = "merge-down shading")
public record MergeDownCommand(
        @Param(value = "the upper layer or group", positional = true, role = Param.Role.LAYER)
        String layer) implements Edit {
    @Override
    public Project apply(Project project) {
        return Merging.down(project, project.scene().layer(layer));
    }
}
