package org.pegbar.studio.form;

import java.util.Optional;
import java.util.function.Consumer;
import org.pegbar.cel.Point;
import org.pegbar.studio.desk.Desk;
import org.pegbar.studio.desk.Pointer;
import org.pegbar.studio.desk.Tool;

/** A tool that is lent for one click or drag, to fill in a dialog's point or step. */
final class PointPicker extends Tool {
    private final Desk desk;
    private final Optional<Tool> before;
    private final boolean step;
    private final Consumer<Point> picked;
    private Point start = Point.ZERO;

    private PointPicker(Desk desk, boolean step, Consumer<Point> picked) {
        super(
                "Pick a point",
                "crosshairs-gps",
                "",
                step ? "Drag as far as it is to move." : "Click or drag to the place.");
        this.desk = desk;
        this.step = step;
        this.picked = picked;
        before = desk.tool().get().flatMap(tool -> tool instanceof PointPicker lent ? lent.before : Optional.of(tool));
    }

    static void lend(Desk desk, boolean step, Consumer<Point> picked) {
        desk.tool().set(Optional.of(new PointPicker(desk, step, picked)));
    }

    /** Puts back the tool that was in hand, if a picker still is. */
    static void giveBack(Desk desk) {
        if (desk.tool().get().orElse(null) instanceof PointPicker lent) {
            desk.tool().set(lent.before);
        }
    }

    @Override
    public void press(Pointer pointer) {
        start = step ? pointer.onField() : Point.ZERO;
        drag(pointer);
    }

    @Override
    public void drag(Pointer pointer) {
        Point point = pointer.onField().minus(start);
        picked.accept(new Point(Math.rint(point.x()), Math.rint(point.y())));
    }

    @Override
    public void release(Pointer pointer) {
        giveBack(desk);
    }
}
