package org.pegbar.commands.rigging;

import java.util.List;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;
import org.pegbar.film.puppet.PuppetLayer;
import org.pegbar.film.scene.Names;

@Declared(
        help = "Takes a kept pose or clip off a puppet. Keys and dials that were made from it stay.",
        examples = "forget-pose bird glide")
public record ForgetPoseCommand(
        @Param(value = "the puppet's layer", positional = true, role = Param.Role.LAYER)
        String layer,

        @Param(value = "the kept pose or clip", positional = true)
        String name)
        implements Edit {
    @Override
    public Project apply(Project project) {
        PuppetLayer cast = PuppetLayer.named(project, layer);
        return cast.rig(rigging -> rigging.withoutMove(
                Names.pick("pose", name, List.copyOf(rigging.moves().keySet()), kept -> kept)));
    }
}
