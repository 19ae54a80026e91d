package org.pegbar.commands.draw;

import org.pegbar.cel.Point;
import org.pegbar.cel.brush.Outlines;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;

@Declared(
        help = "Draws a rectangle between two opposite corners.",
        examples = "rectangle house 100,300 300,460 --fill white")
public record RectangleCommand(
        @Param(value = "the layer to draw on", positional = true, role = Param.Role.LAYER)
        String layer,

        @Param(value = "one corner", positional = true) Point from,

        @Param(value = "the opposite corner", positional = true)
        Point to,

        Pen pen)
        implements Edit {
    @Override
    public Project apply(Project project) {
        return pen.draw(project, layer, Outlines.rectangle(from, to));
    }
}
