package org.pegbar.commands.paint;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.pegbar.cel.Point;
import org.pegbar.commands.declare.Command;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.commands.select.Selection;
import org.pegbar.film.Project;
import org.pegbar.film.paint.Gesture;
import org.pegbar.film.paint.Paint;
import org.pegbar.film.paint.RunColouring;
import org.pegbar.timing.Frames;
import org.pegbar.timing.units.Figures;

@Declared(
        help =
                "Fills one area, and gives that part the same paint on the layer's other drawings, before and after. Paint laid by hand, and every other part, stay as they are.",
        examples = {"mend hero 410,260 --color sleeve --frame 7"})
public record MendCommand(
        @Param(value = "the layer to paint", positional = true, role = Param.Role.LAYER)
        String layer,

        @Param(value = "a point on the field", positional = true)
        Point point,

        @Param(value = "a swatch's name, a colour, or none to take paint away", label = "PAINT")
        Paint color,

        @Param(value = "the frame to paint on", fallback = "1", min = 1, max = Frames.LIMIT, role = Param.Role.FRAME)
        int frame,

        @Param(value = "the frames whose drawings to mend", fallback = "1-")
        Frames frames,

        ModelOptions models,
        Walls walls)
        implements Command {
    @Override
    public Edit resolve(Project project, Context context) throws IOException {
        Project filled = new FillCommand(
                        layer,
                        List.of(point),
                        color,
                        Gesture.CLICK,
                        frame,
                        Optional.empty(),
                        false,
                        walls,
                        Selection.NONE)
                .onOneFrame(project)
                .apply(project);
        Project mended = run(project).mend(filled, frame, point, context.progress(), context::keep);
        List<Integer> changed = walls.bounding().firstFrames(mended, layer, frames).stream()
                .filter(each -> !mended.cel(layer, each)
                        .paint()
                        .equals(filled.cel(layer, each).paint()))
                .toList();
        context.notices()
                .accept(
                        changed.isEmpty()
                                ? "no other drawing needed mending"
                                : "also mended " + Figures.listed("frame", changed));
        return Repainting.carriedOver(project, mended, layer);
    }

    /** The run that it mends. */
    public RunColouring run(Project project) throws IOException {
        return new RunColouring(layer, frames, walls.bounding(), true, true, models.read(project));
    }
}
