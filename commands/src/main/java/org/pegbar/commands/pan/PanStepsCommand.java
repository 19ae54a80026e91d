package org.pegbar.commands.pan;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.pegbar.cel.Point;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.commands.peg.PanCommand;
import org.pegbar.commands.rework.SelectPoints;
import org.pegbar.film.Project;
import org.pegbar.film.scene.Course;
import org.pegbar.film.scene.Pan;
import org.pegbar.timing.Frames;

@Declared(
        help =
                "Pans by a different vector on each frame after the first. Without vectors, it steps from each select point to the next.",
        examples = {"pan-steps plane --by 0,-4 0,-2 0,2 0,4 --frames 1-", "pan-steps flea"})
public record PanStepsCommand(
        @Param(value = "a layer, a peg or the camera", positional = true, role = Param.Role.PEG)
        String layer,

        @Param(value = "pixels right and down, for one frame after another", label = "DX,DY")
        List<Point> by,

        @Param("the frames of the move, over which the vectors repeat; once through from frame 1 unless given")
        Optional<Frames> frames,

        @Param("what leaves one side of the field comes back on the other")
        boolean wrap)
        implements Edit {
    @Override
    public Project apply(Project project) {
        List<Point> steps = by;
        if (by.isEmpty()) {
            List<Point> points = SelectPoints.of(project).atLeastTwo("--by DX,DY…");
            steps = IntStream.range(1, points.size())
                    .mapToObj(i -> points.get(i).minus(points.get(i - 1)))
                    .toList();
        }
        return PanCommand.add(
                project,
                layer,
                new Pan(frames.orElse(new Frames(1, steps.size() + 1)), Course.Stepped.of(steps)),
                wrap);
    }
}
