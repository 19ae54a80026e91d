package org.pegbar.commands.vector;

import org.pegbar.cel.Affine;
import org.pegbar.cel.Point;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;
import org.pegbar.film.vector.PaintFollowing;

@Declared(
        help = "Moves a vector stroke, and the paint that it bounds.",
        examples = "move-stroke face 210,140 --by 12,-4")
public record MoveStrokeCommand(
        Picked stroke, @Param("how far it moves") Point by) implements Edit {
    @Override
    public Project apply(Project project) {
        Point step = stroke.step(project, by);
        Project moved = stroke.changeLine(
                project,
                line -> line.moved(Affine.shift(step)),
                (pixels, line) -> PaintFollowing.shifted(pixels, line, step));
        return stroke.followed(project, moved, _ -> step::plus);
    }
}
