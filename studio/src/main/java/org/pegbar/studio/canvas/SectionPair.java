package org.pegbar.studio.canvas;

import java.util.List;
import java.util.Optional;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Point;
import org.pegbar.cel.Size;
import org.pegbar.film.rework.Section;
import org.pegbar.film.scene.Field;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.Pointer;
import org.pegbar.studio.desk.Viewer;
import org.pegbar.studio.desk.Viewport;
import org.pegbar.studio.desk.WindowState;
import org.pegbar.studio.widget.Watched;

/**
 * Two sections of a wide field side by side on the canvas, neighbours or not. The viewport is always that of the one
 * under the pointer, so every tool works in both and none needs to know.
 */
public final class SectionPair {
    /** A point this near the seam is on it, and off only by rounding. */
    private static final double SLIVER = 1e-6;

    private final Document document;
    private final Viewer viewer;
    private final Watched<Optional<Pair>> pair;

    /** Sections by number: the one that the viewport is on, and the one beside it. */
    private record Pair(int active, int other) {
        Pair turned() {
            return new Pair(/* active= */ other, /* other= */ active);
        }
    }

    /** A section that shows, and what takes the field to the canvas there. */
    public record Leaf(int number, Box box, Affine toCanvas) {}

    SectionPair(Document document, Viewer viewer, WindowState state) {
        this.document = document;
        this.viewer = viewer;
        pair = state.value(Optional.empty());
        document.watchProject(() ->
                pair.change(now -> now.filter(two -> Math.max(two.active, two.other) <= field().sections())));
        viewer.viewport()
                .watch(() -> pair.change(
                        now -> now.filter(_ -> !viewer.viewport().get().fitted())));
    }

    /** Fills the canvas with two sections, until the whole field is fitted again. */
    public void open(int one, int another) {
        Box left = Section.box(field(), Math.min(one, another));
        Size both = new Size(
                left.width() + Section.box(field(), Math.max(one, another)).width(), left.height());
        viewer.viewport().change(view -> {
            Viewport fitted = view.fit(both);
            return new Viewport(
                    view.canvas(),
                    fitted.centre().plus(left.corner()),
                    fitted.zoom(),
                    view.degrees(),
                    view.mirrored(),
                    false);
        });
        pair.set(Optional.of(new Pair(Math.min(one, another), Math.max(one, another))));
    }

    public boolean isOpen() {
        return pair.get().isPresent();
    }

    /** The two sections, the active one first; none while the whole field shows. */
    public List<Leaf> leaves() {
        Affine toCanvas = viewer.fieldToCanvas();
        return pair.get()
                .map(two -> List.of(
                        new Leaf(two.active, Section.box(field(), two.active), toCanvas),
                        new Leaf(two.other, Section.box(field(), two.other), toCanvas.then(Affine.shift(step(two))))))
                .orElse(List.of());
    }

    /** Where on the canvas the pointer crossed the seam, if it is now over the other section and that is no neighbour. */
    Optional<Point> crossing(Pointer pointer) {
        return pair.get().filter(two -> Math.abs(two.active - two.other) > 1).flatMap(two -> {
            Box box = Section.box(field(), two.active);
            Point at = pointer.onField();
            boolean beyond = two.active < two.other ? at.x() > box.right() + SLIVER : at.x() < box.left() - SLIVER;
            return Optional.of(new Point(Math.clamp(at.x(), box.left(), box.right()), at.y()))
                    .filter(_ -> beyond)
                    .map(viewer.fieldToCanvas()::apply);
        });
    }

    /** The nearest place in the sections that show, if the pointer is off to one side of them, over a section that is hidden. */
    Optional<Point> edgeBeside(Pointer pointer) {
        return pair.get().filter(_ -> crossing(pointer).isEmpty()).flatMap(two -> {
            Box active = Section.box(field(), two.active);
            Box shown = Math.abs(two.active - two.other) > 1 ? active : active.union(Section.box(field(), two.other));
            Point at = pointer.onField();
            Point edge = new Point(Math.clamp(at.x(), shown.left(), shown.right()), at.y());
            return Optional.of(edge)
                    .filter(_ -> Math.abs(edge.x() - at.x()) > SLIVER)
                    .map(viewer.fieldToCanvas()::apply);
        });
    }

    /** Moves the viewport to the other section. The picture on the canvas stays as it is. */
    void turn() {
        pair.get().ifPresent(two -> {
            Point step = step(two);
            pair.set(Optional.of(two.turned()));
            viewer.viewport().change(view -> view.panned(step));
        });
    }

    /** How far the other section is carried to lie beside the active one, in whole pixels of the canvas. */
    private Point step(Pair two) {
        int gap = Section.box(field(), Math.max(two.active, two.other)).left()
                - Section.box(field(), Math.min(two.active, two.other)).right();
        return viewer.fieldToCanvas()
                .applyToStep(new Point(two.active < two.other ? -gap : gap, 0))
                .rounded(0);
    }

    private Field field() {
        return document.shown().scene().field();
    }
}
