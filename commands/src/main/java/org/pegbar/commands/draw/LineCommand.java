package org.pegbar.commands.draw;

import java.util.List;
import java.util.stream.Stream;
import org.pegbar.cel.Point;
import org.pegbar.cel.brush.Touch;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;

@Declared(
        help = "Draws straight lines from point to point.",
        examples = {"line ground 0,900 1920,900 --width 6", "line roof 100,300 200,200 300,300 --close --fill '#c0392b'"
        })
public record LineCommand(
        @Param(value = "the layer to draw on", positional = true, role = Param.Role.LAYER)
        String layer,

        @Param(value = "points on the field", positional = true)
        List<Point> points,

        @Param("come back to the first point") boolean close,
        Pen pen)
        implements Edit {
    @Override
    public Project apply(Project project) {
        return pen.draw(
                project,
                layer,
                Stream.concat(points.stream(), points.stream().limit(close ? 1 : 0))
                        .map(Touch::of)
                        .toList());
    }
}
