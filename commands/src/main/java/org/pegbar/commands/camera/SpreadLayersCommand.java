package org.pegbar.commands.camera;

import java.util.Map;
import java.util.Optional;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;
import org.pegbar.film.camera.Multiplane;
import org.pegbar.film.scene.Scene;

@Declared(
        help =
                "Sets the layers apart in depth, the lowest farthest away, so that a camera move has parallax. The first frame looks as it did. A group stays together, and so does a layer with its colour or with those clipped to it.",
        examples = {"spread-layers", "spread-layers --about hero"})
public record SpreadLayersCommand(
        @Param(
                value = "the layer that stays at depth 0; the one with most drawings unless given",
                label = "LAYER",
                role = Param.Role.LAYER)
        Optional<String> about)
        implements Edit {

    @Override
    public Project apply(Project project) {
        Scene spread = project.scene();
        for (Map.Entry<String, Double> depth :
                Multiplane.spread(project, about.map(spread::layer)).entrySet()) {
            spread = Multiplane.keepingSize(spread, depth.getKey(), depth.getValue(), 1);
        }
        Scene changed = spread;
        return project.changeScene(_ -> changed);
    }
}
