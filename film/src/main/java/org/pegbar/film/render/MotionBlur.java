package org.pegbar.film.render;

import java.util.function.Function;
import java.util.stream.Stream;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Point;
import org.pegbar.cel.compose.Matte;
import org.pegbar.cel.picture.Plan;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Scene;

/** A layer as a film camera sees it: averaged over the half of each frame for which the shutter is open. */
final class MotionBlur {
    private static final double OPEN_FRAMES = 0.5;
    private static final int MOST_INSTANTS = 32;
    private static final double PIXELS_AN_INSTANT = 1.5;

    private final Affine opening;
    private final Affine middle;
    private final Affine closing;

    /** A peg that steps on twos is taken to move steadily between its steps. */
    MotionBlur(Scene scene, Layer layer, int frame, Affine toField) {
        int step = layer.peg().step();
        middle = toField;
        opening = between(
                toField, scene.toField(layer, Math.max(1, frame - step)).orElse(toField), OPEN_FRAMES / 2 / step);
        closing = between(toField, scene.toField(layer, frame + step).orElse(toField), OPEN_FRAMES / 2 / step);
    }

    /** The blur of a drawing with these bounds, given the plan of it under any transform to the field. */
    Plan of(Box bounds, Function<Affine, Plan> instant) {
        double travel = Stream.of(
                        bounds.corner(),
                        new Point(bounds.right(), bounds.bottom()),
                        new Point(bounds.left(), bounds.bottom()))
                .mapToDouble(corner -> middle.apply(corner).distanceTo(opening.apply(corner))
                        + middle.apply(corner).distanceTo(closing.apply(corner)))
                .max()
                .orElseThrow();
        return average(-1, 1, (int) Math.min(MOST_INSTANTS, Math.ceil(travel / PIXELS_AN_INSTANT)), instant);
    }

    /** Times run from -1 at the opening to 1 at the closing. */
    private Plan average(double from, double to, int instants, Function<Affine, Plan> instant) {
        double time = (from + to) / 2;
        if (instants <= 1) {
            return instant.apply(between(middle, time < 0 ? opening : closing, Math.abs(time)));
        }
        int half = Math.ceilDiv(instants, 2);
        return Matte.dissolve(average(from, time, half, instant), average(time, to, half, instant), 0.5);
    }

    private static Affine between(Affine from, Affine to, double share) {
        return new Affine(
                from.xx() + (to.xx() - from.xx()) * share,
                from.xy() + (to.xy() - from.xy()) * share,
                from.dx() + (to.dx() - from.dx()) * share,
                from.yx() + (to.yx() - from.yx()) * share,
                from.yy() + (to.yy() - from.yy()) * share,
                from.dy() + (to.dy() - from.dy()) * share);
    }
}
