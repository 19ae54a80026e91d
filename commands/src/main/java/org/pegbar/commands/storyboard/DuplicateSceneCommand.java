package org.pegbar.commands.storyboard;

import java.util.ArrayList;
import java.util.List;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.film.Project;
import org.pegbar.film.rework.Transplant;
import org.pegbar.film.scene.Names;
import org.pegbar.film.scene.Scene;

@Declared(
        help =
                "Puts a copy of this scene after it, and turns to the copy. Its drawings take no space until they are changed. Music that runs on is not copied, since it plays through the copy already.",
        examples = "duplicate-scene")
public record DuplicateSceneCommand() implements Edit {
    @Override
    public Project apply(Project project) {
        Scene original = project.scene();
        Transplant transplant = new Transplant(project.library(), project.library());
        Scene copy = transplant
                .scene(original.withSounds(List.of()))
                .withSounds(original.sounds().stream()
                        .filter(track -> !track.runsOn())
                        .toList())
                .withName(Names.unused(
                        original.name(),
                        project.scenes().stream().map(Scene::name).toList()));
        List<Scene> scenes = new ArrayList<>(project.scenes());
        scenes.add(project.current() + 1, copy);
        return project.withLibrary(transplant.library()).withScenes(scenes, project.current() + 1);
    }
}
