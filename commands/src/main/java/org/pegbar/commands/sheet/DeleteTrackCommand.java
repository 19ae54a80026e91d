package org.pegbar.commands.sheet;

import java.util.ArrayList;
import java.util.List;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Leftovers;
import org.pegbar.film.Project;
import org.pegbar.film.scene.SoundTrack;

@Declared(help = "Deletes a sound track, and its sound if nothing else plays it.", examples = "delete-track boing")
public record DeleteTrackCommand(
        @Param(value = "the sound's name, or the track's number from 1", positional = true)
        String track) implements Edit {
    @Override
    public Project apply(Project project) {
        List<SoundTrack> tracks = new ArrayList<>(project.scene().sounds());
        tracks.remove(TrackCommand.index(project, track));
        return Leftovers.drop(project, project.changeScene(scene -> scene.withSounds(tracks)));
    }
}
