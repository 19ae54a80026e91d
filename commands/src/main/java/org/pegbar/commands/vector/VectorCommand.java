package org.pegbar.commands.vector;

import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Look;

@Declared(
        help =
                "Makes a layer keep what is drawn on it from now on as vector strokes. The layer is added if there is none of that name.",
        examples = {"vector face", "vector face --off"})
public record VectorCommand(
        @Param(value = "the layer", positional = true, role = Param.Role.LAYER)
        String layer,

        @Param("start new drawings as pixels again") boolean off)
        implements Edit {
    @Override
    public Project apply(Project project) {
        return project.changeScene(scene -> off || scene.findLayer(layer).isPresent()
                        ? scene
                        : scene.add(Layer.of(layer, Column.EMPTY, scene.field().centre())))
                .changeLayer(layer, old -> old.withContent(old.column()).with(Look.Trait.VECTOR, !off));
    }
}
