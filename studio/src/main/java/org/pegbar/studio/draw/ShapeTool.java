package org.pegbar.studio.draw;

import java.util.List;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.JPanel;
import org.pegbar.cel.Point;
import org.pegbar.cel.brush.Brush.Setting;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.draw.EllipseCommand;
import org.pegbar.commands.draw.LineCommand;
import org.pegbar.commands.draw.Pen;
import org.pegbar.commands.draw.RectangleCommand;
import org.pegbar.studio.brush.SettingBars;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.DrawingKit;
import org.pegbar.studio.desk.Focus;
import org.pegbar.studio.desk.Pointer;
import org.pegbar.studio.desk.Tool;
import org.pegbar.studio.desk.Viewer;
import org.pegbar.studio.widget.Arrow;
import org.pegbar.studio.widget.Widgets;

/** A line, rectangle or ellipse, dragged out with the brush in hand. */
final class ShapeTool extends Tool {

    private static final String BOX_HINT =
            "Drag from corner to corner. Shift keeps the sides equal; Ctrl drags from the middle.";

    private final Document document;
    private final Focus focus;
    private final DrawingKit kit;
    private final Viewer viewer;
    private final PenCase pens;
    private final Optional<Filling> filling;
    private final Maker maker;
    private Point start = Point.ZERO;

    private interface Maker {
        Edit make(String layer, Point from, Point to, Pen pen);
    }

    private ShapeTool(
            Document document,
            Focus focus,
            DrawingKit kit,
            Viewer viewer,
            PenCase pens,
            String id,
            String name,
            String icon,
            String key,
            Optional<Filling> filling,
            Maker maker) {
        super(
                id,
                name,
                icon,
                key,
                filling.isPresent() ? BOX_HINT : "Drag from end to end. Shift keeps to steps of 15°.");
        this.document = document;
        this.focus = focus;
        this.kit = kit;
        this.viewer = viewer;
        this.pens = pens;
        this.filling = filling;
        this.maker = maker;
    }

    static Tool line(Document document, Focus focus, DrawingKit kit, Viewer viewer, PenCase pens) {
        return new ShapeTool(
                document,
                focus,
                kit,
                viewer,
                pens,
                "line",
                "Line",
                "vector-line",
                "L",
                Optional.empty(),
                (layer, from, to, pen) -> new LineCommand(layer, List.of(from, to), false, pen));
    }

    static Tool rectangle(
            Document document, Focus focus, DrawingKit kit, Viewer viewer, PenCase pens, Filling filling) {
        return new ShapeTool(
                document,
                focus,
                kit,
                viewer,
                pens,
                "rectangle",
                "Rectangle",
                "rectangle-outline",
                "R",
                Optional.of(filling),
                RectangleCommand::new);
    }

    static Tool ellipse(Document document, Focus focus, DrawingKit kit, Viewer viewer, PenCase pens, Filling filling) {
        return new ShapeTool(
                document,
                focus,
                kit,
                viewer,
                pens,
                "ellipse",
                "Ellipse",
                "ellipse-outline",
                "C",
                Optional.of(filling),
                EllipseCommand::new);
    }

    static JPanel options(DrawingKit kit, PenCase pens, Optional<Filling> filling) {
        JPanel row =
                Widgets.row(SettingBars.of(kit.brush(), Setting.SIZE), SettingBars.of(kit.brush(), Setting.OPACITY));
        filling.map(Filling::controls).ifPresent(row::add);
        row.add(pens.controls(false, false));
        return row;
    }

    @Override
    public JComponent options() {
        return options(kit, pens, filling);
    }

    @Override
    public boolean repaintsItself() {
        return true;
    }

    @Override
    public void press(Pointer pointer) {
        focus.layerToDrawOn();
        start = pointer.onField();
    }

    @Override
    public void drag(Pointer pointer) {
        document.preview().showOnCanvas(shape(pointer));
        viewer.easel().redraw();
    }

    @Override
    public void release(Pointer pointer) {
        if (document.preview().onCanvas().isPresent()) {
            document.perform(shape(pointer));
        }
    }

    private Edit shape(Pointer pointer) {
        Point step = pointer.onField().minus(start);
        if (pointer.shift()) {
            double side = Math.max(Math.abs(step.x()), Math.abs(step.y()));
            step = filling.isPresent()
                    ? new Point(Math.copySign(side, step.x()), Math.copySign(side, step.y()))
                    : Point.heading(Arrow.snapped(step.degrees(), true)).times(step.length());
        }
        Pen line = pens.forShape();
        return maker.make(
                focus.layerToDrawOn(),
                pointer.control() ? start.minus(step) : start,
                start.plus(step),
                filling.map(shape -> shape.close(line)).orElse(line));
    }
}
