package org.pegbar.film.render;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.pegbar.film.Project;
import org.pegbar.film.scene.Scene;
import org.pegbar.film.scene.SoundTrack;

/**
 * A sound track that is heard in the current scene: one of its own, or one that runs on from an earlier scene.
 *
 * @param scene the index of the scene that it belongs to
 * @param index its place among that scene's tracks
 * @param here the track with its frame counted in the current scene, so before frame 1 if it is playing already
 */
public record SceneSound(int scene, int index, SoundTrack here) {
    /** The current scene's own tracks, and then those that are still playing when it begins. */
    public static List<SceneSound> all(Project project) {
        List<SceneSound> all = new ArrayList<>();
        for (SoundTrack track : project.scene().sounds()) {
            all.add(new SceneSound(project.current(), all.size(), track));
        }
        all.addAll(Film.soundsRunningIn(project));
        return all;
    }

    /** The track as its own scene has it. */
    public SoundTrack track(Project project) {
        return project.scenes().get(scene).sounds().get(index);
    }

    /** With the track replaced, or deleted, in its own scene. */
    public Project replace(Project project, Optional<SoundTrack> replacement) {
        List<Scene> scenes = new ArrayList<>(project.scenes());
        List<SoundTrack> tracks = new ArrayList<>(scenes.get(scene).sounds());
        replacement.ifPresentOrElse(track -> tracks.set(index, track), () -> tracks.remove(index));
        scenes.set(scene, scenes.get(scene).withSounds(tracks));
        return project.withScenes(scenes, project.current());
    }
}
