package org.pegbar.studio.vector;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Optional;
import javax.swing.JComponent;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Point;
import org.pegbar.cel.brush.Brush;
import org.pegbar.cel.vector.InkLine;
import org.pegbar.cel.vector.Inking;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.vector.EraseStrokeCommand;
import org.pegbar.commands.vector.MoveStrokeCommand;
import org.pegbar.commands.vector.Picked;
import org.pegbar.commands.vector.ReshapeStrokeCommand;
import org.pegbar.commands.vector.StrokeWidthCommand;
import org.pegbar.film.Project;
import org.pegbar.film.scene.Column;
import org.pegbar.film.vector.Strokes;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.Focus;
import org.pegbar.studio.desk.Notices;
import org.pegbar.studio.desk.Pointer;
import org.pegbar.studio.desk.Tool;
import org.pegbar.studio.desk.Viewer;
import org.pegbar.studio.desk.WindowState;
import org.pegbar.studio.widget.NumberBar;
import org.pegbar.studio.widget.Painting;
import org.pegbar.studio.widget.SystemInput;
import org.pegbar.studio.widget.Theme;
import org.pegbar.studio.widget.Watched;
import org.pegbar.studio.widget.Widgets;
import org.pegbar.timing.Refusal;

/** Picks a vector stroke, and moves it, bends it, changes its width or erases it. */
final class StrokeTool extends Tool {
    private enum Mode {
        RESHAPE,
        MOVE,
        ERASE_TO_CROSSING
    }

    private final Document document;
    private final Focus focus;
    private final Viewer viewer;
    private final Watched<Mode> mode;
    private final Watched<Double> reachPx;
    private final Watched<Double> widthPx;
    /** A point of the field on the chosen stroke, which goes on finding it as the project changes. */
    private Optional<Point> chosen = Optional.empty();

    private Optional<Point> hovered = Optional.empty();
    private Optional<Edit> pending = Optional.empty();
    private Point pressedAt = Point.ZERO;
    private Point pulledBy = Point.ZERO;
    private boolean dragging;

    StrokeTool(Document document, Focus focus, Viewer viewer, Notices notices, WindowState state) {
        super(
                "edit-strokes",
                "Edit strokes",
                "vector-polyline-edit",
                "shift D",
                "Drag a vector stroke to change it. Shift moves it whole; Alt-click erases it to the nearest crossings; Delete erases the chosen one.");
        this.document = document;
        this.focus = focus;
        this.viewer = viewer;
        mode = state.value(Mode.RESHAPE);
        reachPx = state.value(80.0);
        widthPx = state.value(Brush.INK.sizePx());
        widthPx.watch(() -> chosen.filter(_ -> !dragging)
                .ifPresent(at -> notices.attempt(() -> preview(new StrokeWidthCommand(picked(at), widthPx.get())))));
        focus.frame().watch(this::cancel);
        focus.layerName().watch(this::cancel);
    }

    @Override
    public Family family() {
        return Family.SELECT;
    }

    @Override
    public JComponent options() {
        return Widgets.row(
                Widgets.segments(List.of(Mode.values()), Widgets::title, mode),
                new NumberBar("Reach", reachPx, 4, 1000).unit(" px").fineAtFirst(),
                new NumberBar("Width", widthPx, 0.2, 200)
                        .unit(" px")
                        .fineAtFirst()
                        .whenFinished(this::commit));
    }

    @Override
    public void hover(Pointer pointer) {
        hovered = grip(pointer);
    }

    @Override
    public void press(Pointer pointer) {
        cancel();
        if (strokes(document.project()).lines().isEmpty()) {
            throw new Refusal(
                    "this drawing has no vector strokes; Layer › Vector strokes › Trace to strokes makes them");
        }
        Optional<Point> grip = grip(pointer);
        if (pointer.alt() || mode.get() == Mode.ERASE_TO_CROSSING) {
            grip.ifPresent(at -> document.perform(new EraseStrokeCommand(picked(at), false)));
            return;
        }
        grip.flatMap(at -> lineAt(document.project(), at))
                .ifPresent(line -> widthPx.set(line.brush().sizePx()));
        chosen = grip;
        pressedAt = pointer.onField();
        dragging = true;
    }

    @Override
    public void drag(Pointer pointer) {
        chosen.ifPresent(at -> {
            pulledBy = pointer.onField().minus(pressedAt);
            preview(
                    pointer.shift() || mode.get() == Mode.MOVE
                            ? new MoveStrokeCommand(picked(at), pulledBy)
                            : new ReshapeStrokeCommand(picked(at), pulledBy, reachPx.get()));
        });
    }

    @Override
    public void release(Pointer pointer) {
        commit();
        chosen = chosen.map(pulledBy::plus);
        pulledBy = Point.ZERO;
        dragging = false;
    }

    @Override
    public boolean keyPressed(KeyEvent key) {
        boolean erases = chosen.isPresent() && SystemInput.deletes(key);
        if (erases) {
            document.perform(new EraseStrokeCommand(picked(chosen.orElseThrow()), true));
            cancel();
        }
        return erases;
    }

    @Override
    public void cancel() {
        pending.ifPresent(_ -> document.preview().end());
        pending = Optional.empty();
        chosen = Optional.empty();
        hovered = Optional.empty();
        pulledBy = Point.ZERO;
        dragging = false;
    }

    @Override
    public void paint(Graphics2D graphics) {
        hovered.filter(_ -> !dragging).ifPresent(at -> outline(graphics, at, Theme.faded(Theme.accent(), 0.5)));
        chosen.map(pulledBy::plus).ifPresent(at -> {
            outline(graphics, at, Theme.accent());
            Painting.handle(graphics, viewer.fieldToCanvas().apply(at), dragging);
        });
    }

    private void outline(Graphics2D graphics, Point at, Color colour) {
        lineAt(
                        document.preview()
                                .onCanvas()
                                .filter(_ -> pending.isPresent())
                                .map(edit -> edit.apply(document.project()))
                                .orElseGet(document::shown),
                        at)
                .ifPresent(line -> Painting.guide(
                        graphics,
                        Painting.path(line.moved(viewer.fieldToCanvas()).points(), false),
                        colour));
    }

    private void preview(Edit edit) {
        Project changed = edit.apply(document.project());
        // On the canvas alone, which then draws only the blocks that the stroke passes through.
        document.preview().showOnCanvas(_ -> changed);
        viewer.easel().redraw();
        pending = Optional.of(edit);
    }

    private void commit() {
        pending.ifPresent(edit -> {
            document.perform(edit);
            document.preview().end();
        });
        pending = Optional.empty();
    }

    /** The place on the middle of the stroke under the pointer. */
    private Optional<Point> grip(Pointer pointer) {
        return lineAt(document.project(), pointer.onField()).map(line -> line.placeNearest(pointer.onField()));
    }

    /** The stroke near a point of the field, in the field's pixels. */
    private Optional<InkLine> lineAt(Project project, Point onField) {
        Inking strokes = strokes(project);
        if (strokes.lines().isEmpty()) {
            return Optional.empty();
        }
        Affine toField = viewer.layerToCanvas().then(viewer.fieldToCanvas().inverse());
        return strokes
                .nearest(
                        toField.inverse().apply(onField),
                        Painting.REACH / viewer.layerToCanvas().magnification())
                .stream()
                .mapToObj(index -> strokes.lines().get(index).moved(toField))
                .findFirst();
    }

    private Inking strokes(Project project) {
        return focus.layer()
                .filter(layer -> layer.content() instanceof Column
                        && project.scene().findLayer(layer.name()).isPresent())
                .map(layer -> new Strokes(project, layer.name(), focus.frame().get()).drawn())
                .orElse(Inking.NONE);
    }

    private Picked picked(Point at) {
        return new Picked(focus.layerName().get(), at, focus.frame().get());
    }
}
