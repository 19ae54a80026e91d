package org.pegbar.commands.pan;

import java.util.Optional;
import org.pegbar.cel.Box;
import org.pegbar.cel.Point;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Param;
import org.pegbar.commands.peg.PanCommand;
import org.pegbar.commands.rework.SelectPoints;
import org.pegbar.film.Project;
import org.pegbar.film.scene.Course;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Pan;
import org.pegbar.film.scene.Scene;
import org.pegbar.timing.Frames;
import org.pegbar.timing.units.Span;

@Declared(
        help =
                "Pans round a circle, without turning the drawing. Without --around, the last select point but one is the centre and the last is on the rim.",
        examples = {
            "pan-circle stars --around 320,140 --turn 18 --flatten 0.3",
            "pan-circle moon --turn 2s --anticlockwise"
        })
public record PanCircleCommand(
        @Param(value = "a layer, a peg or the camera", positional = true, role = Param.Role.PEG)
        String layer,

        @Param("the centre") Optional<Point> around,

        @Param("the point that goes round; the middle of the drawing unless given")
        Optional<Point> from,

        @Param(value = "the time of one turn, such as 24 or 1.5s", fallback = "24f", label = "TIME")
        Span turn,

        @Param(
                value = "the circle's height as a share of its width, for one seen from the side",
                fallback = "1",
                min = 0.01,
                max = 100)
        double flatten,

        @Param("go round the other way") boolean anticlockwise,

        @Param(value = "the frames of the move", fallback = "1-")
        Frames frames)
        implements Edit {
    @Override
    public Project apply(Project project) {
        Point spoke = around.map(centre -> from.orElseGet(() -> middle(project)).minus(centre))
                .orElseGet(() -> {
                    SelectPoints points = SelectPoints.of(project);
                    return new SelectPoints(points.atLeastTwo("--around X,Y")).lastStep();
                });
        int lasting = project.scene().framesOf(turn);
        return PanCommand.add(
                project,
                layer,
                new Pan(frames, new Course.Circle(spoke, flatten, anticlockwise ? -lasting : lasting)),
                false);
    }

    private Point middle(Project project) {
        Scene scene = project.scene();
        Box drawn = scene.layerOfPeg(layer).stream()
                .flatMap(Layer::leaves)
                .map(member -> project.cel(member.name(), frames.first()).placedBounds())
                .reduce(Box.EMPTY, Box::union);
        return (drawn.isEmpty() ? scene.peg(layer).pivot() : drawn.centre())
                .plus(scene.peg(layer).offset(frames.first()));
    }
}
