package org.pegbar.studio.draw;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Numbers;
import org.pegbar.cel.Point;
import org.pegbar.cel.brush.EchoedStroke;
import org.pegbar.cel.brush.PenSample;
import org.pegbar.cel.brush.Touch;
import org.pegbar.cel.tile.Cel;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.draw.LoadedPen;
import org.pegbar.commands.draw.Pen;
import org.pegbar.commands.draw.StrokeCommand;
import org.pegbar.commands.select.Selection;
import org.pegbar.film.Project;
import org.pegbar.film.library.Artwork;
import org.pegbar.film.library.Graded;

/**
 * A stroke that the pen is still making. The UI thread only notes the touches; whichever thread applies the stroke
 * lays those that are new, so even the largest brush never holds the pen up.
 */
final class WetStroke implements Edit {
    private static final int DECIMALS = 3;

    private final String layer;
    private final Pen pen;
    private final Queue<PenSample> fresh = new ConcurrentLinkedQueue<>();
    private final List<PenSample> laid = new ArrayList<>();
    private Optional<Selection> area = Optional.empty();
    private Optional<EchoedStroke> stroke = Optional.empty();
    private Cel clean = Cel.BLANK;

    private Optional<Artwork> graded = Optional.empty();

    /** All the pen's measures are on the layer. */
    WetStroke(String layer, Pen pen) {
        this.layer = layer;
        this.pen = pen;
    }

    /** The same pen, along other touches. */
    WetStroke along(List<Touch> touches) {
        WetStroke other = new WetStroke(layer, pen);
        touches.forEach(touch -> other.add(PenSample.of(touch)));
        return other;
    }

    /** Takes a sample in the layer's pixels. */
    void add(PenSample sample) {
        Touch touch = sample.touch();
        // Rounding keeps a recorded line readable.
        Point at = new Point(
                Numbers.rounded(touch.at().x(), DECIMALS),
                Numbers.rounded(touch.at().y(), DECIMALS));
        fresh.add(new PenSample(
                new Touch(at, Numbers.rounded(touch.pressure(), DECIMALS)),
                sample.seconds().stream()
                        .map(seconds -> Numbers.rounded(seconds, DECIMALS + 1))
                        .findAny(),
                new Point(
                        Numbers.rounded(sample.tilt().x(), 2),
                        Numbers.rounded(sample.tilt().y(), 2))));
    }

    @Override
    public synchronized Project apply(Project project) {
        if (laid.isEmpty() && fresh.isEmpty()) {
            return project;
        }
        if (area.isEmpty()) {
            // Finding an area between the lines is too slow to do for every sample.
            area = Optional.of(
                    pen.inside().readsDrawing()
                            ? Selection.of(pen.inside().on(project, layer, pen.frame(), Affine.IDENTITY))
                            : pen.inside());
        }
        Project drawn = new LoadedPen(pen.withInside(area.get()), project, layer, Affine.IDENTITY)
                .draw(this::samples, this::on);
        forgetLastGraded(drawn);
        return drawn;
    }

    /** The line of a script that makes this stroke. */
    StrokeCommand declared() {
        return new StrokeCommand(layer, samples(), pen, true, false, false);
    }

    synchronized List<PenSample> samples() {
        return Stream.concat(laid.stream(), fresh.stream()).toList();
    }

    private Cel on(Cel cel, Supplier<EchoedStroke> start) {
        // The drawing changes under a stroke when a job finishes in the middle of it.
        if (stroke.isEmpty() || !cel.equals(clean)) {
            clean = cel;
            stroke = Optional.of(start.get());
            laid.forEach(stroke.get()::follow);
        }

        for (PenSample sample = fresh.poll(); sample != null; sample = fresh.poll()) {
            stroke.get().follow(sample);
            laid.add(sample);
        }
        return stroke.get().cel();
    }

    /** Each version of a drawing with gradients weighs as much as all its paint, and would soon fill the cache. */
    private void forgetLastGraded(Project drawn) {
        Optional<Artwork> now =
                drawn.artwork(drawn.scene().layer(layer)).on(pen.frame()).filter(Graded.class::isInstance);
        if (!now.equals(graded)) {
            graded.ifPresent(drawn.library()::forget);
            graded = now;
        }
    }
}
