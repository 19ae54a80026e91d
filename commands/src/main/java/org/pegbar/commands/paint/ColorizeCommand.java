package org.pegbar.commands.paint;

import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import org.pegbar.commands.declare.Command;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;
import org.pegbar.film.paint.RunColouring;
import org.pegbar.film.paint.Surface;
import org.pegbar.io.FileFault;
import org.pegbar.timing.Frames;

@Declared(
        help =
                "Colours a layer's drawings from a painted one, forwards and backwards. What was painted by hand is kept and carried on, so correct a drawing and run it again.",
        examples = {"colorize hero", "colorize hero --from 13 --frames 1-48"})
public record ColorizeCommand(
        @Param(value = "the layer to colour", positional = true, role = Param.Role.LAYER)
        String layer,

        @Param(
                value = "the frame of the painted drawing; the first one painted by hand unless given",
                label = "FRAME",
                min = 1,
                max = Frames.LIMIT)
        Optional<Integer> from,

        @Param(value = "the frames whose drawings to colour", fallback = "1-")
        Frames frames,

        @Param("leave red, green and blue trace lines in the picture")
        boolean keepTraces,

        @Param("leave out shadows and highlights that have no lines round them")
        boolean flat,

        Walls walls)
        implements Command {
    @Override
    public Edit resolve(Project project, Context context) {
        RunColouring run = new RunColouring(layer, frames, walls.bounding(), keepTraces, !flat);
        Project coloured = run.apply(project, from.orElseGet(() -> run.keyFrame(project)), context.progress(), cel -> {
            try {
                context.store().keep(cel);
            } catch (FileFault fault) {
                throw new UncheckedIOException(fault);
            }
        });
        List<Integer> doubtful = Surface.doubtfulFrames(coloured, layer, frames);
        if (!doubtful.isEmpty()) {
            context.notices().accept("some paint is doubtful on " + Review.list("frame", doubtful));
        }
        return Repainting.carriedOver(project, coloured, layer);
    }
}
