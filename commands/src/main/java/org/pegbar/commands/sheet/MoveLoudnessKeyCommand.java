package org.pegbar.commands.sheet;

import java.util.Optional;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;
import org.pegbar.film.render.LoudnessKeys;
import org.pegbar.film.scene.Loudness;
import org.pegbar.timing.Frames;

@Declared(
        help = "Moves a key of a sound's loudness to another frame, with its ease. It replaces any key that is there.",
        examples = {"move-loudness-key music --frame 13 --to 19"})
public record MoveLoudnessKeyCommand(
        @Param(value = "the sound's name, or the track's number from 1", positional = true)
        String track,

        @Param(value = "the frame of the key, in this scene", min = 1, max = Frames.LIMIT, role = Param.Role.FRAME)
        int frame,

        @Param(value = "the frame that it goes to", min = 1, max = Frames.LIMIT, role = Param.Role.FRAME)
        int to,

        @Param(value = "1 is as it was recorded; as loud as the key was unless given", min = 0, max = Loudness.MOST)
        Optional<Double> gain)
        implements Edit {
    @Override
    public Project apply(Project project) {
        return new LoudnessKeys(project, TrackCommand.find(project, track)).moved(frame, to, gain);
    }
}
