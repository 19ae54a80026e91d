package org.pegbar.commands.peg;

import java.util.List;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;
import org.pegbar.film.scene.Channel;
import org.pegbar.film.scene.Peg;
import org.pegbar.timing.Frames;

@Declared(
        help = "Removes keys from a peg.",
        examples = {"unkey plane --frames 48", "unkey camera --only rotation"})
public record UnkeyCommand(
        @Param(value = "a layer, a peg or the camera", positional = true, role = Param.Role.PEG)
        String peg,

        @Param(value = "the frames to clear", fallback = "1-")
        Frames frames,

        @Param(value = "just these channels", label = "CHANNEL")
        List<Channel> only)
        implements Edit {
    @Override
    public Project apply(Project project) {
        return project.changePeg(peg, old -> {
            Peg cleared = old;
            for (Channel channel : only.isEmpty() ? List.of(Channel.values()) : only) {
                cleared = cleared.withCurve(channel, cleared.curve(channel).without(frames));
            }
            return cleared;
        });
    }
}
