package org.pegbar.commands.rework;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.pegbar.cel.Point;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;

@Declared(
        help = "Deletes a select point. Those after it are numbered again.",
        examples = {"delete-point 2", "delete-point --all"})
public record DeletePointCommand(
        @Param(value = "its number, from 1; the last unless given", positional = true)
        Optional<Integer> point,

        @Param("delete every point") boolean all)
        implements Edit {
    @Override
    public Project apply(Project project) {
        List<Point> points = new ArrayList<>(all ? List.of() : project.scene().points());
        if (!all) {
            points.remove(SelectPoints.of(project).index(point.orElse(Math.max(1, points.size()))));
        }
        return project.changeScene(scene -> scene.withPoints(points));
    }
}
