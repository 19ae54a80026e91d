package org.pegbar.commands.draw;

import java.util.List;
import org.pegbar.cel.Point;
import org.pegbar.cel.brush.Outlines;
import org.pegbar.cel.brush.Touch;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;

@Declared(
        help = "Draws a smooth curve of even width through points. A point given twice makes a corner.",
        examples = "curve hill 0,700 500,520 1100,680 1100,680 500,800 --close --fill '#7fb069'")
public record CurveCommand(
        @Param(value = "the layer to draw on", positional = true, role = Param.Role.LAYER)
        String layer,

        @Param(value = "points on the field", positional = true)
        List<Point> points,

        @Param("come smoothly back to the first point") boolean close,
        Pen pen)
        implements Edit {
    @Override
    public Project apply(Project project) {
        return pen.draw(
                project, layer, Outlines.curve(points.stream().map(Touch::of).toList(), close));
    }
}
