package org.pegbar.studio.form;

import java.util.Optional;
import java.util.function.Consumer;
import org.pegbar.cel.Point;
import org.pegbar.studio.desk.DrawingKit;
import org.pegbar.studio.desk.Pointer;
import org.pegbar.studio.desk.Tool;

/** A tool that is lent for one click or drag, to fill in a dialog's point or step. */
final class PointPicker extends Tool {
    private final DrawingKit kit;
    private final Optional<Tool> before;
    private final boolean step;
    private final Consumer<Point> picked;
    private Point start = Point.ZERO;

    private PointPicker(DrawingKit kit, boolean step, Consumer<Point> picked) {
        super(
                "pick-a-point",
                "Pick a point",
                "crosshairs-gps",
                "",
                step ? "Drag as far as it is to move." : "Click or drag to the place.");
        this.kit = kit;
        this.step = step;
        this.picked = picked;
        before = kit.tool().get().flatMap(tool -> tool instanceof PointPicker lent ? lent.before : Optional.of(tool));
    }

    static void lend(DrawingKit kit, boolean step, Consumer<Point> picked) {
        kit.tool().set(Optional.of(new PointPicker(kit, step, picked)));
    }

    /** Puts back the tool that was in hand, if a picker still is. */
    static void giveBack(DrawingKit kit) {
        if (kit.tool().get().orElse(null) instanceof PointPicker lent) {
            kit.tool().set(lent.before);
        }
    }

    @Override
    public void press(Pointer pointer) {
        start = step ? pointer.onField() : Point.ZERO;
        drag(pointer);
    }

    @Override
    public void drag(Pointer pointer) {
        picked.accept(pointer.onField().minus(start).rounded(0));
    }

    @Override
    public void release(Pointer pointer) {
        giveBack(kit);
    }
}
