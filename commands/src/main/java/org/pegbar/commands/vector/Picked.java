package org.pegbar.commands.vector;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Point;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.vector.InkLine;
import org.pegbar.cel.vector.Inking;
import org.pegbar.commands.declare.Param;
import org.pegbar.commands.draw.Pen;
import org.pegbar.film.Project;
import org.pegbar.film.inbetween.KeyMove;
import org.pegbar.film.library.Inked;
import org.pegbar.film.vector.Strokes;
import org.pegbar.timing.Frames;
import org.pegbar.timing.Refusal;

/** The stroke that a command works on. */
public record Picked(
        @Param(value = "the layer whose drawing it is in", positional = true, role = Param.Role.LAYER)
        String layer,

        @Param(value = "a point of the field on or beside the stroke", positional = true)
        Point at,

        @Param(
                value = "a frame that shows the drawing",
                fallback = "1",
                min = 1,
                max = Frames.LIMIT,
                role = Param.Role.FRAME)
        int frame) {
    private static final double REACH_PX = 12;

    /** Changes the strokes, given the index of the one that is meant. */
    Project change(Project project, BiFunction<Inking, Integer, Inking> change) {
        return change(project, change, (pixels, _) -> pixels);
    }

    private Project change(
            Project project, BiFunction<Inking, Integer, Inking> change, BiFunction<Cel, InkLine, Cel> repaint) {
        return new Strokes(project, layer, frame).change(inked -> {
            if (inked.inking().lines().isEmpty()) {
                throw new Refusal("layer '" + layer + "' has no vector strokes on frame " + frame)
                        .withHint("vectorize traces a drawing to strokes");
            }
            int index = inked.inking()
                    .nearest(onLayer(project), REACH_PX * toLayer(project).magnification())
                    .orElseThrow(() -> new Refusal("there is no stroke at " + at));
            return Inked.of(
                    change.apply(inked.inking(), index),
                    repaint.apply(inked.pixels(), inked.inking().lines().get(index)));
        });
    }

    Project changeLine(Project project, UnaryOperator<InkLine> change) {
        return changeLine(project, change, (pixels, _) -> pixels);
    }

    /** Changes the stroke, and the pixels under the strokes given the stroke as it was. */
    Project changeLine(Project project, UnaryOperator<InkLine> change, BiFunction<Cel, InkLine, Cel> repaint) {
        return change(
                project,
                (inking, index) -> inking.replaced(
                        index, List.of(change.apply(inking.lines().get(index)))),
                repaint);
    }

    /**
     * The project after a change to the stroke, followed by whatever hints, arcs and loops have no other stroke nearer.
     *
     * @param move given the stroke as it was, takes a place on the layer to where it has gone
     */
    Project followed(Project before, Project after, Function<InkLine, UnaryOperator<Point>> move) {
        Inking inking = new Strokes(before, layer, frame).inked().inking();
        OptionalInt picked = inking.nearest(onLayer(before), Double.POSITIVE_INFINITY);
        UnaryOperator<Point> own = move.apply(inking.lines().get(picked.orElseThrow()));
        return new KeyMove(
                        layer,
                        Frames.of(frame),
                        place -> inking.nearest(place, Double.POSITIVE_INFINITY).equals(picked)
                                ? own.apply(place)
                                : place)
                .follow(before, after);
    }

    Affine toLayer(Project project) {
        return Pen.fieldToLayer(project.scene(), layer, frame);
    }

    Point onLayer(Project project) {
        return toLayer(project).apply(at);
    }

    /** A step on the field as a step on the layer. */
    Point step(Project project, Point by) {
        return toLayer(project).apply(at.plus(by)).minus(onLayer(project));
    }
}
