package org.pegbar.commands.rigging;

import java.util.List;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Param;
import org.pegbar.commands.puppet.Restaging;
import org.pegbar.film.Project;
import org.pegbar.film.puppet.PuppetLayer;
import org.pegbar.film.scene.Names;
import org.pegbar.puppet.Armature;
import org.pegbar.puppet.PuppetPart;
import org.pegbar.puppet.Rigging;

@Declared(
        help = "Says which bones move a part of a puppet. On one bone it is rigid, and on several it bends.",
        examples = {"bind bird wing wing-1 wing-2", "bind bird beak head"})
public record BindCommand(
        @Param(value = "the puppet's layer", positional = true, role = Param.Role.LAYER)
        String layer,

        @Param(value = "the part, which has the name of the layer that it was drawn on", positional = true)
        String part,

        @Param(
                value = "the joints that its bones end at, or root alone for it to ride on the nearest bone",
                positional = true)
        List<String> joints)
        implements Restaging {
    @Override
    public Project apply(Project project) {
        return PuppetLayer.named(project, layer).reshape(puppet -> {
            if (!joints.equals(List.of(Rigging.ROOT))) {
                joints.forEach(new Armature(puppet)::boneEndingAt);
            }
            return puppet.with(
                    Names.pick("part", part, puppet.parts(), PuppetPart::name).withJoints(joints));
        });
    }
}
