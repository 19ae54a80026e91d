package org.pegbar.commands.layer;

import java.util.List;
import java.util.Optional;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Look;
import org.pegbar.film.scene.Scene;

@Declared(
        help = "Puts layers in a group, which shows and moves as one. It takes the place of the highest of them.",
        examples = "group body head hat --name hero")
public record GroupCommand(
        @Param(value = "layers or groups", positional = true, role = Param.Role.LAYER, label = "LAYER")
        List<String> layers,

        @Param("what to call the group") Optional<String> name)
        implements Edit {
    @Override
    public Project apply(Project project) {
        return project.changeScene(scene -> {
            List<Layer> members = LayerCommands.outermost(scene, layers);
            String free = name.map(wanted -> LayerCommands.requireFree(scene, wanted))
                    .orElseGet(() -> scene.unusedLayerName("Group 1"));
            // Passing through keeps the picture as it was, whatever the members' blends.
            Layer group = Layer.of(free, new Layer.Group(members), scene.field().centre())
                    .with(Look.Trait.PASS_THROUGH, true);
            Scene rest = scene;
            for (Layer member : members.subList(0, members.size() - 1)) {
                rest = rest.replaceLayer(member.name(), _ -> List.of());
            }
            return rest.changeLayer(members.getLast().name(), _ -> group);
        });
    }
}
