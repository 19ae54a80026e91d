package org.pegbar.commands.rework;

import java.util.ArrayList;
import java.util.List;
import org.pegbar.cel.Point;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;

@Declared(help = "Moves a select point.", examples = "move-point 2 160,180")
public record MovePointCommand(
        @Param(value = "its number, from 1", positional = true)
        int point,

        @Param(value = "its new place", positional = true) Point to)
        implements Edit {
    @Override
    public Project apply(Project project) {
        List<Point> points = new ArrayList<>(project.scene().points());
        points.set(SelectPoints.of(project).index(point), to);
        return project.changeScene(scene -> scene.withPoints(points));
    }
}
