package org.pegbar.film.paint;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.pegbar.film.Project;
import org.pegbar.film.library.Inbetween;
import org.pegbar.film.library.Posed;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Scene;
import org.pegbar.timing.Frames;

/**
 * What stops paint on a layer.
 *
 * @param linesLayer the layer whose ink does, if not the painted layer's own
 * @param gapPx the widest gap to close, in the drawing's pixels, if not the one that suits its lines
 */
public record FillBounds(Optional<String> linesLayer, OptionalDouble gapPx) {
    /** A layer's own lines, with the usual gap. */
    public static final FillBounds USUAL = new FillBounds(Optional.empty(), OptionalDouble.empty());

    /** The column that says when the lines change. */
    Column column(Scene scene, String layer) {
        return scene.layer(linesLayer.orElse(layer)).column();
    }

    /**
     * The first frame, within a range, on which each drawing of lines shows. Live in-betweens whose keys are in the
     * range are left out: they take their paint from those, and painting on them would freeze them.
     */
    public List<Integer> firstFrames(Project project, String layer, Frames range) {
        Column column = column(project.scene(), layer);
        Layer lines = project.scene().layer(linesLayer.orElse(layer));
        Set<Integer> seen = new HashSet<>(Set.of(Column.BLANK));
        int length = project.artwork(lines).lastFrame();
        IntPredicate newStance = frame -> project.artwork(lines).performsOn(frame)
                && frame > 1
                && frame <= length
                && project.artwork(lines)
                        .on(frame)
                        .filter(Posed.class::isInstance)
                        .isPresent()
                && !project.artwork(lines)
                        .on(frame)
                        .equals(project.artwork(lines).on(frame - 1));
        int last = Math.min(range.last(), range.first() + 2 * length);
        List<Integer> starts = IntStream.rangeClosed(range.first(), last)
                .filter(frame -> seen.add(column.drawingOn(frame)) || newStance.test(frame))
                .boxed()
                .toList();
        return starts.stream()
                .filter(frame -> !isLive(project, layer, frame)
                        || !seen.containsAll(project.library().drawings().needs(column.drawingOn(frame))))
                .toList();
    }

    /** Whether paint on a frame would go on a live in-between that also bounds it. */
    boolean isLive(Project project, String layer, int frame) {
        int number = project.scene().layer(layer).column().drawingOn(frame);
        return number == column(project.scene(), layer).drawingOn(frame)
                && !project.library().drawings().needs(number).isEmpty()
                && project.library().drawings().get(number).artwork() instanceof Inbetween;
    }
}
