package org.pegbar.commands.paint;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.pegbar.assist.colouring.ModelSheet;
import org.pegbar.commands.declare.Param;
import org.pegbar.commands.scene.SceneCommand;
import org.pegbar.film.Project;
import org.pegbar.film.paint.ColourModels;
import org.pegbar.io.read.Pictures;
import org.pegbar.timing.Refusal;

/** The options that name model sheets. */
public record ModelOptions(
        @Param(value = "a layer that holds a model sheet, or another painted shot of the characters", label = "LAYER")
        Optional<String> model,

        @Param(value = "the scene that has that layer; this one unless given", label = "SCENE", role = Param.Role.SCENE)
        Optional<String> modelScene,

        @Param(value = "a picture of a model sheet or of another shot; give it again for each other", label = "PICTURE")
        List<Path> sheet) {
    public static final ModelOptions NONE = new ModelOptions(Optional.empty(), Optional.empty(), List.of());

    public List<ModelSheet> read(Project project) throws IOException {
        if (modelScene.isPresent() && model.isEmpty()) {
            throw new Refusal("say which layer of that scene is the model").withHint("add --model LAYER");
        }
        ColourModels models = new ColourModels(project.library());
        List<ModelSheet> sheets = new ArrayList<>();
        model.ifPresent(layer -> sheets.addAll(models.of(
                modelScene.map(scene -> new SceneCommand(scene).apply(project)).orElse(project), layer)));
        for (Path file : sheet) {
            sheets.add(models.of(Pictures.read(file)));
        }
        return sheets;
    }
}
