package org.pegbar.commands.rework;

import java.util.List;
import java.util.stream.Stream;
import org.pegbar.cel.Point;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;

@Declared(
        help = "Adds select points to the end of the scene's list. Translations and pans can go by them.",
        examples = "point 100,200 140,190")
public record PointCommand(
        @Param(value = "places on the field", positional = true)
        List<Point> points) implements Edit {
    @Override
    public Project apply(Project project) {
        return project.changeScene(scene -> scene.withPoints(
                Stream.concat(scene.points().stream(), points.stream()).toList()));
    }
}
