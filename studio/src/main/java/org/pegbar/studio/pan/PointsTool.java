package org.pegbar.studio.pan;

import java.awt.Graphics2D;
import java.awt.event.KeyEvent;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.util.List;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Point;
import org.pegbar.commands.rework.DeletePointCommand;
import org.pegbar.commands.rework.MovePointCommand;
import org.pegbar.commands.rework.PointCommand;
import org.pegbar.commands.rework.TranslateCommand;
import org.pegbar.studio.desk.ActionButtons;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.DrawingKit;
import org.pegbar.studio.desk.Notices;
import org.pegbar.studio.desk.PendingEdit;
import org.pegbar.studio.desk.Pointer;
import org.pegbar.studio.desk.Registry;
import org.pegbar.studio.desk.Tool;
import org.pegbar.studio.desk.Viewer;
import org.pegbar.studio.widget.Arrow;
import org.pegbar.studio.widget.Painting;
import org.pegbar.studio.widget.SystemInput;
import org.pegbar.studio.widget.Theme;
import org.pegbar.studio.widget.Widgets;
import org.pegbar.timing.Frames;

/** Adds, drags and deletes select points, and moves layers by them. */
final class PointsTool extends Tool {
    private static final double ARM_PX = 9;

    private final Document document;
    private final DrawingKit kit;
    private final Viewer viewer;
    private final Registry registry;
    private final Notices notices;
    private final LayerPanTool pan;

    /** The index of the point under the pointer or in hand, or -1. */
    private int near = -1;

    private final PendingEdit pending;

    PointsTool(Document document, DrawingKit kit, Viewer viewer, Registry registry, Notices notices, LayerPanTool pan) {
        super(
                "select-points",
                "Select points",
                "map-marker-plus-outline",
                "Y",
                "Click to add a point and drag one to move it. Alt-click, or Delete, deletes the one under the pointer.");
        this.document = document;
        this.kit = kit;
        this.viewer = viewer;
        this.registry = registry;
        this.notices = notices;
        this.pan = pan;
        pending = new PendingEdit(document);
    }

    @Override
    public Family family() {
        return Family.MOVE;
    }

    @Override
    public JComponent options() {
        List<JButton> buttons = List.of(
                button(
                        "Translate",
                        "Move the layer from the last point but one to the last",
                        () -> document.perform(new TranslateCommand(
                                pan.requireTarget(), Optional.empty(), Optional.empty(), Frames.ALL))),
                button(
                        "Pan",
                        "Take that step on every frame",
                        () -> pan.tryOut(
                                LayerPanTool.Way.STEADY, document.scene().points())),
                button("Step", "Go from each point to the next, one a frame", pan::tryStepping),
                button(
                        "Path",
                        "Go smoothly through all the points",
                        () -> pan.tryOut(LayerPanTool.Way.PATH, document.scene().points())),
                button(
                        "Circle",
                        "Go round the last point but one, from the last",
                        () -> pan.tryOut(
                                LayerPanTool.Way.CIRCLE, document.scene().points())));
        Runnable follow = () -> buttons.forEach(
                button -> button.setEnabled(document.scene().points().size() > 1));
        document.watchProject(follow);
        follow.run();
        JPanel row = Widgets.row(buttons.toArray(JComponent[]::new));
        row.add(ActionButtons.button(registry, "delete-all-select-points"));
        return row;
    }

    private JButton button(String text, String tip, Runnable action) {
        JButton button = Widgets.button(text, () -> notices.attempt(action));
        button.setName(text + " by the points");
        button.setToolTipText(tip);
        return button;
    }

    @Override
    public void hover(Pointer pointer) {
        List<Point> points = document.scene().points();
        near = points.size() - 1;
        while (near >= 0
                && viewer.fieldToCanvas().apply(points.get(near)).distanceTo(pointer.onCanvas()) > Painting.REACH) {
            near--;
        }
    }

    @Override
    public void press(Pointer pointer) {
        hover(pointer);
        if (pointer.alt()) {
            deleteNear();
        } else if (near < 0) {
            drag(pointer);
        }
    }

    @Override
    public void drag(Pointer pointer) {
        if (!pointer.alt()) {
            Point at = pointer.onField().rounded(0);
            pending.show(near < 0 ? new PointCommand(List.of(at)) : new MovePointCommand(near + 1, at), true);
        }
    }

    @Override
    public void release(Pointer pointer) {
        pending.perform();
        hover(pointer);
    }

    @Override
    public void cancel() {
        pending.cancel();
        near = -1;
    }

    @Override
    public boolean keyPressed(KeyEvent key) {
        boolean deletes = SystemInput.deletes(key) && key.getModifiersEx() == 0;
        if (deletes) {
            near = near < 0 ? document.scene().points().size() - 1 : near;
            deleteNear();
        }
        return deletes;
    }

    private void deleteNear() {
        if (near >= 0) {
            document.perform(new DeletePointCommand(Optional.of(near + 1), false));
        }
        near = -1;
    }

    /** The points show while a tool that moves layers is in hand, with an arrow for the step that a translation takes. */
    void paintCrosses(Graphics2D graphics) {
        if (kit.tool()
                .get()
                .filter(tool -> tool == this || tool == pan || tool instanceof TranslateTool)
                .isEmpty()) {
            return;
        }
        List<Point> points = document.shown().scene().points().stream()
                .map(viewer.fieldToCanvas()::apply)
                .toList();
        if (points.size() > 1) {
            Painting.guide(graphics, Arrow.between(points.get(points.size() - 2), points.getLast()), Theme.accent());
        }
        for (int i = 0; i < points.size(); i++) {
            Point at = points.get(i);
            Path2D cross = new Path2D.Double(new Line2D.Double(at.x() - ARM_PX, at.y(), at.x() + ARM_PX, at.y()));
            cross.append(new Line2D.Double(at.x(), at.y() - ARM_PX, at.x(), at.y() + ARM_PX), false);
            Painting.guide(graphics, cross, i == near ? Theme.accent() : Painting.colour(Colour.BLACK));
            Painting.tag(graphics, Integer.toString(i + 1), at.plus(new Point(16, -15)));
        }
    }
}
