package org.pegbar.commands.rigging;

import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;
import org.pegbar.film.puppet.PuppetLayer;

@Declared(
        help =
                "Gives a puppet's pose keys a wind-up, overlap and a settle, in the style and strengths that it is directed in. The keys stay as they are.",
        examples = {"act-keys bird", "act-keys bird --off"})
public record ActKeysCommand(
        @Param(value = "the puppet's layer", positional = true, role = Param.Role.LAYER)
        String layer,

        @Param("play the keys plainly again") boolean off)
        implements Edit {
    @Override
    public Project apply(Project project) {
        return PuppetLayer.named(project, layer).rig(rigging -> rigging.actingKeys(!off));
    }
}
