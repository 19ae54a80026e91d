package org.pegbar.commands.perform;

import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;
import org.pegbar.film.perform.PuppetLayer;

@Declared(
        help =
                "Changes how a puppet performs its take: its style, the strength of each principle, its trim and its view.",
        examples = {
            "direct knight --style heavy --set anticipation=2",
            "direct knight --strength 0",
            "direct fox --mirror yes --roam 0"
        })
public record DirectCommand(
        @Param(value = "the puppet's layer", positional = true, role = Param.Role.LAYER)
        String layer,

        Direction direction)
        implements Edit {
    @Override
    public Project apply(Project project) {
        return PuppetLayer.named(project, layer).change(role -> direction.apply(role, project));
    }
}
