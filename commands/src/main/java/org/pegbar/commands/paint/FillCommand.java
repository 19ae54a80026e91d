package org.pegbar.commands.paint;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.pegbar.cel.Point;
import org.pegbar.cel.fill.Linework;
import org.pegbar.commands.declare.Command;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;
import org.pegbar.film.paint.Gesture;
import org.pegbar.film.paint.Paint;
import org.pegbar.film.paint.Surface;
import org.pegbar.io.FileFault;
import org.pegbar.timing.Frames;

@Declared(
        help = "Paints areas that lines enclose. Small gaps hold the paint, and it runs under the lines.",
        examples = {
            "fill hero 410,260 --color '#e8b98a'",
            "fill hero 400,300 430,520 --by drag --color coat --frames 1-12",
            "fill paint 80,80 300,80 300,240 --by lasso --color sky --lines ink"
        })
public record FillCommand(
        @Param(value = "the layer to paint", positional = true, role = Param.Role.LAYER)
        String layer,

        @Param(value = "points on the field", positional = true)
        List<Point> points,

        @Param(value = "a swatch's name, a colour, or none to take paint away", label = "PAINT")
        Paint color,

        @Param(value = "whether the points are clicks, a drag across areas, or a lasso round them", fallback = "click")
        Gesture by,

        @Param(value = "the frame to paint on", fallback = "1", min = 1, max = Frames.LIMIT, role = Param.Role.FRAME)
        int frame,

        @Param("paint every drawing on these frames instead, at the same points")
        Optional<Frames> frames,

        Walls walls)
        implements Command {
    @Override
    public Edit resolve(Project project, Context context) throws FileFault {
        if (frames.isEmpty()) {
            return onOneFrame(project);
        }
        List<Integer> starts = walls.bounding().firstFrames(project, layer, frames.get());
        if (starts.isEmpty()) {
            throw new IllegalArgumentException("layer '" + layer + "' has no drawings on frames " + frames.get());
        }
        // Where the figure has moved away from a point, the paper around it is not what was meant.
        Surface first = surface(project, frames.get().contains(frame) ? frame : starts.getFirst());
        boolean outside =
                by.areas(first, points, true).stream().anyMatch(first.linework().areas()::isOutside);
        return Repainting.eachFrame(project, layer, starts, context, (now, each) -> fill(now, each, true, outside));
    }

    /** The fill on {@link #frame} alone, worked out now. It is worked out again if the project has changed meanwhile. */
    public Edit onOneFrame(Project project) {
        Project filled = fill(project, frame, false, true);
        return now -> now.equals(project) ? filled : fill(now, frame, false, true);
    }

    private Surface surface(Project project, int onFrame) {
        return by.face(Surface.of(project, layer, onFrame, walls.bounding()), points);
    }

    private Project fill(Project project, int onFrame, boolean forgiving, boolean outsideToo) {
        int pixel = color.pixel(project.library());
        Surface surface = surface(project, onFrame);
        BitSet meant = by.areas(surface, points, forgiving);
        Linework linework = surface.linework();
        return surface.paint(Map.of(
                pixel,
                linework.stencil(area ->
                        meant.get(area) && (outsideToo || !linework.areas().isOutside(area)))));
    }
}
