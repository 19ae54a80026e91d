package org.pegbar.studio.inspector;

import java.awt.Graphics2D;
import java.awt.event.KeyEvent;
import java.util.Optional;
import java.util.function.Function;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Point;
import org.pegbar.studio.desk.DrawingKit;
import org.pegbar.studio.desk.Pointer;
import org.pegbar.studio.desk.Tool;
import org.pegbar.studio.desk.Viewer;
import org.pegbar.studio.widget.Painting;
import org.pegbar.studio.widget.Theme;

/** A tool that is lent to drag one of the inspector's points on the canvas, until Escape or another tool. */
final class PointHandle extends Tool {
    private final String label;
    private final DrawingKit kit;
    private final Viewer viewer;
    private final Editing<Point> editing;
    private Optional<Tool> before = Optional.empty();
    private Affine toField = Affine.IDENTITY;
    private Optional<Function<Pointer, Point>> dragging = Optional.empty();

    PointHandle(String label, DrawingKit kit, Viewer viewer, Editing<Point> editing) {
        super("drag-a-point", label, "crosshairs-gps", "", "Drag the point, or click where it is to go. Escape ends.");
        this.label = label;
        this.kit = kit;
        this.viewer = viewer;
        this.editing = editing;
    }

    void place(Affine changed) {
        toField = changed;
    }

    boolean isInHand() {
        return kit.tool().get().equals(Optional.of(this));
    }

    void takeUp() {
        before = kit.tool().get().flatMap(tool -> tool instanceof PointHandle lent ? lent.before : Optional.of(tool));
        kit.tool().set(Optional.of(this));
    }

    void putDown() {
        if (isInHand()) {
            kit.tool().set(before);
        }
    }

    @Override
    public void press(Pointer pointer) {
        if (toField.determinant() == 0) {
            return;
        }
        Affine fromField = toField.inverse();
        Point slip = onCanvas().distanceTo(pointer.onCanvas()) <= Painting.REACH
                ? editing.value().minus(fromField.apply(pointer.onField()))
                : Point.ZERO;
        dragging = Optional.of(now -> fromField.apply(now.onField()).plus(slip).rounded(0));
        drag(pointer);
    }

    @Override
    public void drag(Pointer pointer) {
        dragging.ifPresent(place -> editing.preview(place.apply(pointer)));
    }

    @Override
    public void release(Pointer pointer) {
        dragging.ifPresent(place -> editing.commit(place.apply(pointer)));
        dragging = Optional.empty();
    }

    @Override
    public boolean keyPressed(KeyEvent key) {
        boolean ends = key.getKeyCode() == KeyEvent.VK_ESCAPE && dragging.isEmpty();
        if (ends) {
            putDown();
        }
        return ends;
    }

    @Override
    public void cancel() {
        dragging = Optional.empty();
        editing.cancel();
    }

    @Override
    public void paint(Graphics2D graphics) {
        Point at = onCanvas();
        Painting.guide(graphics, Painting.circle(at, 11), Theme.accent());
        Painting.handle(graphics, at, true);
        Painting.tag(graphics, label, at.minus(new Point(0, 26)));
    }

    private Point onCanvas() {
        return toField.then(viewer.fieldToCanvas()).apply(editing.value());
    }
}
