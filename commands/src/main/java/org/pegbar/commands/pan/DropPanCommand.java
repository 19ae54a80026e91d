package org.pegbar.commands.pan;

import java.util.List;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.commands.peg.PanCommand;
import org.pegbar.film.Project;

@Declared(
        help = "Drops a layer's last pan.",
        examples = {"drop-pan clouds", "drop-pan clouds --all"})
public record DropPanCommand(
        @Param(value = "a layer, a peg or the camera", positional = true, role = Param.Role.PEG)
        String layer,

        @Param("drop every pan that it has") boolean all)
        implements Edit {
    @Override
    public Project apply(Project project) {
        Project dropped =
                project.changePeg(layer, peg -> peg.withPans(all ? List.of() : PanCommands.allButLast(peg, layer)));
        boolean still = dropped.scene().peg(layer).pans().isEmpty()
                && dropped.scene().layerOfPeg(layer).isPresent();
        return still ? dropped.changeLayer(layer, found -> PanCommand.wrapped(found, false)) : dropped;
    }
}
