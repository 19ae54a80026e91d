package org.pegbar.commands.sheet;

import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;
import org.pegbar.film.scene.Column;
import org.pegbar.timing.Frames;

@Declared(
        help =
                "Sets what a layer shows after its last exposure: nothing, that drawing held, or the whole layer again and again.",
        examples = "ending splash blank")
public record EndingCommand(
        @Param(value = "the layer or group", positional = true, role = Param.Role.LAYER)
        String layer,

        @Param(value = "what follows", positional = true) Column.After ending)
        implements Edit {
    @Override
    public Project apply(Project project) {
        return Cells.of(layer, Frames.of(1)).change(project, (column, _) -> column.withAfter(ending));
    }
}
