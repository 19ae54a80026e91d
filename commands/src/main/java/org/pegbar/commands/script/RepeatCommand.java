package org.pegbar.commands.script;

import java.nio.file.Path;
import org.pegbar.commands.declare.Command;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;
import org.pegbar.timing.Frames;

@Declared(
        help =
                "Runs a cycle once for each of some frames. Pictures that it files onto a layer arrive there when it ends. Cycles may repeat others, up to 8 deep and a million commands in all.",
        examples = {"repeat drift --for 8", "repeat blink --for 12 --from 25"})
public record RepeatCommand(
        @Param(value = "the cycle's name", positional = true)
        String cycle,

        @Param(value = "how many frames", name = "for", min = 1, max = 100_000)
        int frames,

        @Param(value = "the first value of $frame", fallback = "1", min = 1, max = Frames.LIMIT)
        int from,

        @Param(value = "the folder that its paths start from", fallback = ".")
        Path folder)
        implements Command {
    /** From frame 1, with paths from the working folder. */
    public static RepeatCommand of(String cycle, int frames) {
        return new RepeatCommand(cycle, frames, 1, Path.of("."));
    }

    @Override
    public Edit resolve(Project project, Context context) {
        return Script.replacing(project, new Repetition(project, context).run(this));
    }
}
