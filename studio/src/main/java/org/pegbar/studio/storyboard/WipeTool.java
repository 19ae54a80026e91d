package org.pegbar.studio.storyboard;

import java.awt.Graphics2D;
import java.util.Optional;
import javax.swing.JComponent;
import org.pegbar.cel.Point;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.storyboard.WipeCommand;
import org.pegbar.studio.desk.Desk;
import org.pegbar.studio.desk.Pointer;
import org.pegbar.studio.desk.Tool;
import org.pegbar.studio.widget.Arrow;
import org.pegbar.studio.widget.NumberBar;
import org.pegbar.studio.widget.Painting;
import org.pegbar.studio.widget.Theme;
import org.pegbar.studio.widget.Watched;
import org.pegbar.studio.widget.Widgets;
import org.pegbar.timing.units.Span;

/** Sets the angle of the wipe that opens a scene by dragging across the picture, which shows the wipe as far as the pointer. */
final class WipeTool extends Tool {
    private final Desk desk;
    private final Animatic animatic;
    private final Watched<Double> softPx = new Watched<>(0.0);
    private Point from = Point.ZERO;
    private Optional<Point> step = Optional.empty();

    WipeTool(Desk desk, Animatic animatic) {
        super(
                "Wipe",
                "transition",
                "",
                "Drag across the picture the way that the wipe should travel. Shift keeps the angle.");
        this.desk = desk;
        this.animatic = animatic;
    }

    void take() {
        softPx.set(desk.scene().panel().opening().softPx());
        desk.tool().set(Optional.of(this));
    }

    /** The scene's opening keeps its length when its kind changes; a new one takes half a second. */
    static Span lasting(Desk desk) {
        int frames = desk.scene().panel().opening().frames();
        int usual = (int) Math.ceil(desk.scene().rate().frames(0.5));
        return Span.ofFrames(
                Math.min(frames == 0 ? usual : frames, desk.project().sceneLength()));
    }

    @Override
    public JComponent options() {
        return Widgets.row(
                new NumberBar("Soft edge", softPx, 0, 600)
                        .unit(" px")
                        .whenFinished(() -> desk.perform(
                                command(desk.scene().panel().opening().degrees()))),
                Widgets.mainButton(
                        "Done",
                        () -> desk.tool().set(desk.all(Tool.class).stream().findFirst())));
    }

    @Override
    public void press(Pointer pointer) {
        from = pointer.onField();
    }

    @Override
    public void drag(Pointer pointer) {
        Point now = Arrow.trued(pointer.onField().minus(from), pointer.shift());
        step = Optional.of(now);
        desk.preview().show(command(now.degrees()));
        double share = Math.min(1, now.length() / desk.scene().field().size().width());
        animatic.show(animatic.film().start(desk.project().current())
                + (int) (share * (lasting(desk).amount() - 1)));
    }

    @Override
    public void release(Pointer pointer) {
        step.ifPresent(last -> desk.perform(command(last.degrees())));
        cancel();
    }

    @Override
    public void cancel() {
        step = Optional.empty();
    }

    @Override
    public void paint(Graphics2D graphics) {
        step.ifPresent(now -> {
            Point tip = desk.fieldToCanvas().apply(from.plus(now));
            Painting.guide(graphics, Arrow.between(desk.fieldToCanvas().apply(from), tip), Theme.move());
            Painting.tag(graphics, Math.round(now.degrees()) + "°", tip.minus(new Point(0, 20)));
        });
    }

    private Edit command(double degrees) {
        return new WipeCommand(lasting(desk), Math.rint(degrees) + 0.0, softPx.get());
    }
}
