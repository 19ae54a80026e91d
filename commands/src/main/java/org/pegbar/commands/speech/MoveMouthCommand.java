package org.pegbar.commands.speech;

import java.util.Optional;
import java.util.function.IntFunction;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;
import org.pegbar.film.speech.Dialogue;
import org.pegbar.film.speech.MouthFrames;
import org.pegbar.film.speech.Speakers;
import org.pegbar.speech.mouth.MouthShape;
import org.pegbar.timing.Frames;
import org.pegbar.timing.Refusal;

@Declared(
        help = "Moves one mouth shape of a line earlier or later. Its neighbour fills the frames that it leaves.",
        examples = "move-mouth knight --frame 31 --by -1")
public record MoveMouthCommand(
        @Param(value = "the layer that speaks", positional = true, role = Param.Role.LAYER)
        String layer,

        @Param(value = "any frame of the shape", min = 1, max = Frames.LIMIT, role = Param.Role.FRAME)
        int frame,

        @Param(value = "how many frames later, or earlier if below 0", min = -Frames.LIMIT, max = Frames.LIMIT)
        int by)
        implements Edit {
    @Override
    public Project apply(Project project) {
        String name = Speakers.named(project, layer).layer();
        MouthFrames mouths = Dialogue.mouths(project, name, Frames.ALL).orElseThrow();
        Frames run =
                mouths.runOn(frame).orElseThrow(() -> new Refusal("'" + name + "' says nothing on frame " + frame));
        if (!mouths.byFrame().containsKey(run.first() + by) && !mouths.byFrame().containsKey(run.last() + by)) {
            throw new Refusal("that would move the shape out of its line");
        }
        IntFunction<Optional<MouthShape>> shapeOn =
                at -> Optional.of(mouths.shapeOn(at).orElse(MouthShape.X));
        Frames landing = new Frames(Math.max(1, run.first() + by), Math.min(Frames.LIMIT, run.last() + by));
        Frames swept = new Frames(Math.min(run.first(), landing.first()), Math.max(run.last(), landing.last()));
        Project left = new SetMouthCommand(name, shapeOn.apply(by > 0 ? run.first() - 1 : run.last() + 1), swept)
                .apply(project);
        return new SetMouthCommand(name, shapeOn.apply(frame), landing).apply(left);
    }
}
