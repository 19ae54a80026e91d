package org.pegbar.commands.rework;

import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;
import org.pegbar.film.rework.Predominant;

@Declared(
        help =
                "Sets the colour that wins where a layer is meshed. Until it is set, it is the opposite of the layer's background colour, or else of the paper.",
        examples = "predominant stars white")
public record PredominantCommand(
        @Param(value = "the layer", positional = true, role = Param.Role.LAYER)
        String layer,

        @Param(value = "the colour that wins", positional = true)
        Predominant color)
        implements Edit {
    @Override
    public Project apply(Project project) {
        return project.changeLayer(layer, color::set);
    }
}
