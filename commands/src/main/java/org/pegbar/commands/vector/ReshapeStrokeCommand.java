package org.pegbar.commands.vector;

import java.util.function.Function;
import org.pegbar.cel.Point;
import org.pegbar.cel.Size;
import org.pegbar.cel.vector.InkLine;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;
import org.pegbar.film.vector.PaintFollowing;
import org.pegbar.film.vector.StrokeBend;

@Declared(
        help = "Pulls a point of a vector stroke, and the stroke bends smoothly after it.",
        examples = "reshape-stroke face 210,140 --by 0,20 --reach 60")
public record ReshapeStrokeCommand(
        Picked stroke,
        @Param("how far the point is pulled") Point by,

        @Param(
                value = "how far along the stroke the pull is felt, in pixels",
                fallback = "80",
                min = 1,
                max = Size.LONGEST_SIDE)
        double reach)
        implements Edit {
    @Override
    public Project apply(Project project) {
        Point grip = stroke.onLayer(project);
        Point step = stroke.step(project, by);
        double reachPx = reach * stroke.toLayer(project).magnification();
        Function<InkLine, StrokeBend> bend = line -> StrokeBend.of(line, grip, step, reachPx);
        Project reshaped = stroke.changeLine(
                project,
                line -> line.pulled(grip, step, reachPx),
                (pixels, line) -> PaintFollowing.bent(pixels, line, bend.apply(line)));
        return stroke.followed(project, reshaped, line -> bend.apply(line)::apply);
    }
}
