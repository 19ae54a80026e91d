package org.pegbar.commands.timing;

import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Look;

@Declared(
        help = "Blurs a layer by its movement, as a film camera does with its shutter open for half of each frame.",
        examples = {"motion-blur ball", "motion-blur ball --off"})
public record MotionBlurCommand(
        @Param(value = "a layer, or a group for all its layers", positional = true, role = Param.Role.LAYER)
        String layer,

        @Param("make it sharp again") boolean off)
        implements Edit {
    @Override
    public Project apply(Project project) {
        Project changed = project;
        for (Layer member : project.scene().layer(layer).flattened().toList()) {
            changed = changed.changeLayer(member.name(), each -> each.with(Look.Trait.BLURRED, !off));
        }
        return changed;
    }
}
