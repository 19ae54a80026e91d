package org.pegbar.studio.draw;

import java.awt.Graphics2D;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Point;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.draw.CurveCommand;
import org.pegbar.film.Project;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.DrawingKit;
import org.pegbar.studio.desk.Focus;
import org.pegbar.studio.desk.Pointer;
import org.pegbar.studio.desk.Tool;
import org.pegbar.studio.desk.Viewer;
import org.pegbar.studio.widget.Painting;
import org.pegbar.studio.widget.Theme;

/** A smooth curve through clicked points. It is in the drawing from its second point on, and its points can be dragged until it is finished. */
final class CurveTool extends Tool {
    private final Document document;
    private final Focus focus;
    private final DrawingKit kit;
    private final Viewer viewer;
    private final PenCase pens;
    private final Filling filling;
    private final List<Point> points = new ArrayList<>();
    private final BitSet corners = new BitSet();
    private Object gesture = new Object();
    private Project start = Project.EMPTY;

    private int frame;
    private String layer = "";
    private int held;

    CurveTool(Document document, Focus focus, DrawingKit kit, Viewer viewer, PenCase pens, Filling filling) {
        super(
                "curve",
                "Curve",
                "vector-curve",
                "U",
                "Click points for the curve to pass through, and drag to adjust them. Shift-click makes a corner. Click the first to close it; Enter or a double-click ends it.");
        this.document = document;
        this.focus = focus;
        this.kit = kit;
        this.viewer = viewer;
        this.pens = pens;
        this.filling = filling;
    }

    @Override
    public JComponent options() {
        return ShapeTool.options(kit, pens, Optional.of(filling));
    }

    @Override
    public void press(Pointer pointer) {
        if (!isCurrent()) {
            cancel();
            layer = focus.layerToDrawOn();
            frame = focus.frame().get();
            start = document.project();

            gesture = new Object();
        }
        held = IntStream.range(0, points.size())
                .filter(index ->
                        viewer.fieldToCanvas().apply(points.get(index)).distanceTo(pointer.onCanvas()) < Painting.REACH)
                .findFirst()
                .orElse(points.size());
        boolean added = held == points.size();
        if (added) {
            points.add(pointer.onField());
        }
        if (pointer.shift()) {
            corners.flip(held);
        }
        if (added || pointer.shift()) {
            show();
        }
    }

    @Override
    public void drag(Pointer pointer) {
        points.set(held, pointer.onField());
        show();
    }

    @Override
    public void release(Pointer pointer) {
        boolean closes =
                held == 0 && points.size() > 2 && document.preview().onCanvas().isEmpty();
        if (points.size() > 1) {
            document.editor().performWithin(gesture, curve(closes));
        }
        if (closes || pointer.clicks() > 1) {
            cancel();
        }
    }

    @Override
    public boolean keyPressed(KeyEvent key) {
        boolean ends = key.getKeyCode() == KeyEvent.VK_ENTER
                && isCurrent()
                && document.preview().onCanvas().isEmpty();
        if (ends) {
            cancel();
        }
        return ends;
    }

    @Override
    public void cancel() {
        points.clear();
        corners.clear();
    }

    @Override
    public void paint(Graphics2D graphics) {
        for (int index = 0; isCurrent() && index < points.size(); index++) {
            Point at = viewer.fieldToCanvas().apply(points.get(index));
            if (corners.get(index)) {
                Painting.guide(
                        graphics,
                        Painting.shape(Box.of(-8, -8, 16, 16), Affine.turn(45).then(Affine.shift(at))),
                        Theme.accent());
            }
            Painting.handle(graphics, at, index == held);
        }
    }

    private boolean isCurrent() {
        return !points.isEmpty()
                && document.editor().startOf(gesture) == start
                && frame == focus.frame().get()
                && layer.equals(focus.layerName().get());
    }

    private void show() {
        if (points.size() > 1) {
            Edit curve = curve(false);
            Project clean = start;
            document.preview().showOnCanvas(_ -> curve.apply(clean));
            viewer.easel().redraw();
        }
    }

    private Edit curve(boolean closed) {
        List<Point> through = IntStream.range(0, points.size())
                .boxed()
                .flatMap(index -> Collections.nCopies(corners.get(index) ? 2 : 1, points.get(index)).stream())
                .toList();
        return new CurveCommand(layer, through, closed, closed ? filling.close(pens.forShape()) : pens.forShape());
    }
}
