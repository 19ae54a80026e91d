package org.pegbar.studio.speech;

import java.awt.Graphics2D;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JComponent;
import org.pegbar.cel.Point;
import org.pegbar.commands.speech.MouthsCommand;
import org.pegbar.film.Project;
import org.pegbar.film.speech.MouthStyle;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.Focus;
import org.pegbar.studio.desk.Pointer;
import org.pegbar.studio.desk.Tool;
import org.pegbar.studio.desk.Viewer;
import org.pegbar.studio.widget.Painting;
import org.pegbar.studio.widget.Watched;
import org.pegbar.studio.widget.Widgets;

/** Places a set of mouths on the current face or puppet, by a drag from one corner of the mouth to the other. */
final class MouthTool extends Tool {
    static final String ID = "mouths";

    private static final double SHORTEST_DRAG_PX = 6;

    private final Document document;
    private final Focus focus;
    private final Viewer viewer;
    private final Watched<MouthStyle> style = new Watched<>(MouthStyle.CARTOON);
    private Optional<Pointer> pressed = Optional.empty();
    private Point corner = Point.ZERO;
    private Optional<MouthsCommand> last = Optional.empty();
    private Project afterLast = Project.EMPTY;

    MouthTool(Document document, Focus focus, Viewer viewer) {
        super(
                ID,
                "Mouths",
                "emoticon-excited-outline",
                "",
                "Drag from one corner of the mouth to the other, to give this face a set of nine mouths.");
        this.document = document;
        this.focus = focus;
        this.viewer = viewer;
        style.watch(() -> last.filter(_ -> afterLast == document.project())
                .ifPresent(
                        old -> place(new MouthsCommand(old.layer(), style.get(), old.at(), old.width(), old.frame()))));
    }

    @Override
    public Family family() {
        return Family.ACT;
    }

    @Override
    public JComponent options() {
        return Widgets.row(Widgets.segments(List.of(MouthStyle.values()), Widgets::title, style));
    }

    @Override
    public void press(Pointer pointer) {
        pressed = Optional.of(pointer);
        corner = pointer.onField();
    }

    @Override
    public void drag(Pointer pointer) {
        corner = pointer.onField();
        pressed.ifPresent(start -> document.preview().showSoon(command(start, pointer), _ -> {}));
    }

    @Override
    public void release(Pointer pointer) {
        Optional<Pointer> start = pressed;
        cancel();
        start.ifPresent(from -> place(command(from, pointer)));
    }

    @Override
    public void cancel() {
        pressed.ifPresent(_ -> document.preview().end());
        pressed = Optional.empty();
    }

    private void place(MouthsCommand command) {
        if (document.perform(command)) {
            last = Optional.of(command);
            afterLast = document.project();
        }
    }

    private MouthsCommand command(Pointer from, Pointer to) {
        Point middle = from.onField().towards(to.onField(), 0.5);
        return new MouthsCommand(
                focus.layerName().get(),
                style.get(),
                Optional.of(middle.rounded(0)),
                Optional.of(Math.clamp(Math.rint(from.onField().distanceTo(to.onField())), 2, MouthsCommand.WIDEST_PX))
                        .filter(_ -> from.onCanvas().distanceTo(to.onCanvas()) >= SHORTEST_DRAG_PX),
                focus.frame().get());
    }

    @Override
    public void paint(Graphics2D graphics) {
        pressed.ifPresent(start -> Stream.of(start.onField(), corner)
                .forEach(point ->
                        Painting.handle(graphics, viewer.fieldToCanvas().apply(point), false)));
    }
}
