package org.pegbar.commands.vector;

import org.pegbar.cel.brush.Brush;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;

@Declared(
        help = "Makes a vector stroke wider or narrower. It still swells and thins as it did.",
        examples = "stroke-width face 210,140 --width 8")
public record StrokeWidthCommand(
        Picked stroke,

        @Param(value = "its width at full pressure, in pixels", min = 0.1, max = Brush.LARGEST_PX)
        double width)
        implements Edit {
    @Override
    public Project apply(Project project) {
        return stroke.changeLine(
                project, line -> line.withWidth(width * stroke.toLayer(project).magnification()));
    }
}
