package org.pegbar.studio.pan;

import java.awt.Cursor;
import java.awt.Graphics2D;
import java.util.List;
import java.util.Optional;
import javax.swing.JComponent;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Point;
import org.pegbar.commands.rework.TranslateCommand;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Peg;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.Focus;
import org.pegbar.studio.desk.Pointer;
import org.pegbar.studio.desk.Tool;
import org.pegbar.studio.desk.Viewer;
import org.pegbar.studio.widget.Arrow;
import org.pegbar.studio.widget.Painting;
import org.pegbar.studio.widget.Theme;
import org.pegbar.studio.widget.Watched;
import org.pegbar.studio.widget.Widgets;
import org.pegbar.timing.Frames;
import org.pegbar.timing.Refusal;

/** Drags a whole layer, with all its drawings. */
final class TranslateTool extends Tool {
    private final Document document;
    private final Focus focus;
    private final Viewer viewer;
    private final Watched<Boolean> everyFrame = new Watched<>(true);
    private Point from = Point.ZERO;
    private Point by = Point.ZERO;

    TranslateTool(Document document, Focus focus, Viewer viewer) {
        super(
                "translate",
                "Translate",
                "arrow-all",
                "V",
                "Drag the layer; nothing that leaves the field is lost. Shift keeps the angle.");
        this.document = document;
        this.focus = focus;
        this.viewer = viewer;
    }

    @Override
    public Family family() {
        return Family.SELECT;
    }

    @Override
    public JComponent options() {
        return Widgets.row(
                Widgets.segments(List.of(true, false), all -> all ? "Every frame" : "This drawing", everyFrame));
    }

    @Override
    public Cursor cursor() {
        return Cursor.getPredefinedCursor(Cursor.MOVE_CURSOR);
    }

    @Override
    public void press(Pointer pointer) {
        from = pointer.onField();
    }

    @Override
    public void drag(Pointer pointer) {
        by = Arrow.trued(pointer.onField().minus(from), pointer.shift()).rounded(0);
        document.preview().show(command());
    }

    @Override
    public void release(Pointer pointer) {
        if (by.length() > 0) {
            document.perform(command());
        }
        cancel();
    }

    @Override
    public void cancel() {
        by = Point.ZERO;
        document.preview().end();
    }

    @Override
    public void paint(Graphics2D graphics) {
        if (by.length() > 0) {
            Point tip = viewer.fieldToCanvas().apply(from.plus(by));
            Painting.guide(graphics, Arrow.between(viewer.fieldToCanvas().apply(from), tip), Theme.accent());
            Painting.tag(graphics, by.toString(), tip.minus(new Point(0, 20)));
        }
    }

    private TranslateCommand command() {
        Layer layer = focus.layer().orElseThrow(() -> new Refusal("choose a layer to translate"));
        int frame = focus.frame().get();
        // A whole layer takes its pivot along, so only what carries its peg turns or scales the step.
        Layer carried = everyFrame.get()
                ? layer.withPeg(Peg.at(Point.ZERO).withParent(layer.peg().parent()))
                : layer;
        Affine toLayer =
                document.scene().toField(carried, frame).orElse(Affine.IDENTITY).inverse();
        Point step = toLayer.applyToStep(by).rounded(0);
        return new TranslateCommand(
                layer.name(), Optional.of(step), Optional.empty(), everyFrame.get() ? Frames.ALL : held(layer, frame));
    }

    private Frames held(Layer layer, int frame) {
        Frames run = layer.content() instanceof Column column ? column.runOn(frame) : Frames.of(frame);
        return run.openEnded()
                ? run
                : new Frames(
                        run.first(),
                        Math.min(run.last(), Math.max(frame, document.project().sceneLength())));
    }
}
