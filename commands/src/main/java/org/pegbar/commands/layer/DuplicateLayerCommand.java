package org.pegbar.commands.layer;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;
import org.pegbar.film.library.Drawing;
import org.pegbar.film.library.Inbetween;
import org.pegbar.film.library.Shelf;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Names;
import org.pegbar.film.scene.Scene;

@Declared(
        help =
                "Puts a copy of a layer or group just above it. The copy has drawings of its own, which take no space until they are changed.",
        examples = {"duplicate-layer ball --name ghost", "duplicate-layer bird --linked"})
public record DuplicateLayerCommand(
        @Param(value = "the layer or group", positional = true, role = Param.Role.LAYER)
        String layer,

        @Param("what to call the copy") Optional<String> name,

        @Param("share the drawings, so that drawing on one layer shows in both")
        boolean linked)
        implements Edit {
    @Override
    public Project apply(Project project) {
        Scene scene = project.scene();
        Layer original = scene.layer(layer);
        Shelf<Drawing> drawings = project.library().drawings();
        Map<Integer, Integer> copies = new HashMap<>();
        if (!linked) {
            for (int number : original.flattened()
                    .flatMapToInt(Layer::drawings)
                    .sorted()
                    .distinct()
                    .toArray()) {
                copies.put(number, drawings.nextNumber());
                drawings = drawings.add(drawings.get(number));
            }
        }
        List<String> taken = new ArrayList<>(scene.pegNames());
        Optional<String> wanted = name.map(typed -> LayerCommands.requireFree(scene, typed));
        wanted.ifPresent(taken::add);
        Layer copy = Names.apartFrom(taken, List.of(original.swapping(copies))).getFirst();
        Layer named = wanted.map(copy::withName).orElse(copy);
        return project.withLibrary(project.library().withDrawings(Inbetween.relinked(drawings, copies)))
                .changeScene(_ -> OrderOptions.above(layer).put(named, scene));
    }
}
