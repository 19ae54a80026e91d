package org.pegbar.commands.paint;

import java.io.IOException;
import java.util.Optional;
import org.pegbar.commands.declare.Command;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;
import org.pegbar.film.paint.RunColouring;
import org.pegbar.film.paint.RunReview;
import org.pegbar.timing.Frames;
import org.pegbar.timing.units.Figures;

@Declared(
        help =
                "Colours a layer's drawings from all those that are painted, and from any model sheet. What was painted by hand is kept and carried to both sides.",
        examples = {
            "colorize hero",
            "colorize hero --from 13 --frames 1-48",
            "colorize hero --model hero --model-scene 2"
        })
public record ColorizeCommand(
        @Param(value = "the layer to colour", positional = true, role = Param.Role.LAYER)
        String layer,

        @Param(
                value = "the frame of a drawing to take as finished, besides those that were painted by hand",
                label = "FRAME",
                min = 1,
                max = Frames.LIMIT)
        Optional<Integer> from,

        @Param(value = "the frames whose drawings to colour", fallback = "1-")
        Frames frames,

        @Param("leave red, green and blue trace lines in the picture")
        boolean keepTraces,

        @Param("leave out gradients, textures, and shadows that have no lines round them")
        boolean flat,

        ModelOptions models,

        Walls walls)
        implements Command {
    @Override
    public Edit resolve(Project project, Context context) throws IOException {
        Project coloured = new RunColouring(layer, frames, walls.bounding(), keepTraces, !flat, models.read(project))
                .apply(project, from, context.progress(), context::keep);
        RunReview review = RunReview.of(coloured, layer, frames);
        review.suggestedFrame()
                .ifPresent(next -> context.notices()
                        .accept("some paint is doubtful on " + Figures.listed("frame", review.doubtfulFrames())
                                + "; look at frame " + next + " first"));
        return Repainting.carriedOver(project, coloured, layer);
    }
}
