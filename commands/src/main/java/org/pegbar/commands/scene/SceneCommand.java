package org.pegbar.commands.scene;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;
import org.pegbar.film.scene.Names;

@Declared(
        help = "Turns to a scene, so that the commands after it change that one.",
        examples = {"scene 2", "scene Titles"})
public record SceneCommand(
        @Param(value = "its name, or its number from 1", positional = true, role = Param.Role.SCENE)
        String scene) implements Edit {
    /** The index of the scene with this name or number. */
    public static int index(Project project, String scene) {
        List<Integer> indexes =
                IntStream.range(0, project.scenes().size()).boxed().toList();
        Function<Integer, String> name = index -> project.scenes().get(index).name();
        return Names.find(scene, indexes, name)
                .or(() -> Names.find(scene, indexes, index -> Integer.toString(index + 1)))
                .orElseGet(() -> Names.pick("scene", scene, indexes, name));
    }

    @Override
    public Project apply(Project project) {
        return project.withScenes(project.scenes(), index(project, scene));
    }
}
