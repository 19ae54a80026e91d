package org.pegbar.film.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pegbar.film.Project;
import org.pegbar.film.library.Library;
import org.pegbar.film.scene.Scene;
import org.pegbar.film.scene.SoundTrack;
import org.pegbar.timing.Frames;

/**
 * Sound that runs on belongs to the film, and only counts its start from a scene. When that scene is deleted it counts from
 * the one that takes its place, and music that opens the film goes on opening it.
 */
final class FilmMusic {
    private FilmMusic() {}

    static Project kept(Project before, Project after) {
        List<Scene> scenes = new ArrayList<>(after.scenes());
        for (int index = 0; index < before.scenes().size() && !scenes.isEmpty(); index++) {
            Scene old = before.scenes().get(index);
            if (index < after.scenes().size() && after.scenes().get(index) == old) {
                continue;
            }
            List<SoundTrack> music =
                    old.sounds().stream().filter(SoundTrack::runsOn).toList();
            int place = music.isEmpty() ? index : placeOf(old, after);
            boolean deleted = place < 0 && isDeleted(index, before, after);
            if (deleted || (index == 0 && place > 0)) {
                if (!deleted) {
                    scenes.set(
                            place,
                            old.withSounds(old.sounds().stream()
                                    .filter(sound -> !sound.runsOn())
                                    .toList()));
                }
                give(music, scenes, index, after.library());
            }
        }
        return scenes.equals(after.scenes()) ? after : after.withScenes(scenes, after.current());
    }

    private static int placeOf(Scene scene, Project project) {
        return IntStream.range(0, project.scenes().size())
                .filter(i -> project.scenes().get(i) == scene)
                .findFirst()
                .orElse(-1);
    }

    /** Otherwise it was changed where it stands, perhaps by deleting that very music, or only renamed. */
    private static boolean isDeleted(int index, Project before, Project after) {
        Scene old = before.scenes().get(index);
        return after.scenes().size() < before.scenes().size()
                || after.scenes().stream()
                        .noneMatch(scene -> scene.name().equals(old.name())
                                || scene.sounds().equals(old.sounds()));
    }

    /** Music that began in what was the last scene waits at the film's end. */
    private static void give(List<SoundTrack> music, List<Scene> scenes, int index, Library library) {
        int place = Math.min(index, scenes.size() - 1);
        Scene home = scenes.get(place);
        int wait = place < index ? home.length(library) : 0;
        Stream<SoundTrack> given = music.stream()
                .map(sound -> sound.withLines(List.of()).withFrame(Math.min(Frames.LIMIT, sound.frame() + wait)));
        scenes.set(
                place,
                home.withSounds(Stream.concat(home.sounds().stream(), given).toList()));
    }
}
