package org.pegbar.studio.time;

import java.awt.Graphics2D;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JComponent;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Point;
import org.pegbar.io.diagram.ChartDiagram;
import org.pegbar.io.diagram.MarkPainter;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.Pointer;
import org.pegbar.studio.desk.Registry;
import org.pegbar.studio.desk.Tool;
import org.pegbar.studio.desk.Viewer;
import org.pegbar.studio.time.Draft.Handle;
import org.pegbar.studio.widget.Arrow;
import org.pegbar.studio.widget.Painting;
import org.pegbar.studio.widget.Theme;
import org.pegbar.studio.widget.Widgets;
import org.pegbar.timing.FrameRate;
import org.pegbar.timing.chart.Move;
import org.pegbar.timing.units.Beat;

/** Drags out the path of a move, and shows its chart as it goes. */
final class ChartTool extends Tool {
    private static final double LETTERING = 12;

    private final Document document;
    private final Viewer viewer;
    private final Registry registry;
    private final Draft draft;
    private Optional<Handle> held = Optional.empty();
    private Optional<Handle> hovered = Optional.empty();

    ChartTool(Document document, Viewer viewer, Registry registry, Draft draft) {
        super(
                "spacing-chart",
                "Spacing chart",
                "chart-bell-curve",
                "J",
                "Drag from where the move starts to where it ends; Shift keeps it level or upright. Then drag the handles.");
        this.document = document;
        this.viewer = viewer;
        this.registry = registry;
        this.draft = draft;
    }

    @Override
    public Family family() {
        return Family.TIME;
    }

    @Override
    public JComponent options() {
        return Widgets.row(
                Widgets.choice(List.of(Move.values()), Widgets::title, draft.move),
                Widgets.segments(
                        List.of(1, 2, 3), on -> Widgets.sentence(new Beat(FrameRate.FILM, on).toString()), draft.on),
                Widgets.checkBox("In perspective", draft.deep));
    }

    private Optional<Handle> handleAt(Pointer pointer) {
        return draft.handles().entrySet().stream()
                .filter(handle ->
                        viewer.fieldToCanvas().apply(handle.getValue()).distanceTo(pointer.onCanvas())
                                <= Painting.REACH)
                .map(Map.Entry::getKey)
                .findFirst();
    }

    @Override
    public void hover(Pointer pointer) {
        hovered = handleAt(pointer);
    }

    @Override
    public void press(Pointer pointer) {
        held = handleAt(pointer).or(() -> {
            draft.begin(pointer.onField());
            registry.reveal(MovePane.ID);
            return Optional.of(Handle.END);
        });
    }

    @Override
    public void drag(Pointer pointer) {
        held.ifPresent(handle -> draft.drag(
                handle, handle == Handle.END && pointer.shift() ? squared(pointer.onField()) : pointer.onField()));
    }

    private Point squared(Point end) {
        Point start = draft.handles().getOrDefault(Handle.START, end);
        return start.plus(Arrow.squared(end.minus(start), true));
    }

    @Override
    public void release(Pointer pointer) {
        held = Optional.empty();
    }

    @Override
    public boolean keyPressed(KeyEvent key) {
        boolean taken =
                key.getKeyCode() == KeyEvent.VK_ESCAPE && !draft.handles().isEmpty();
        if (taken) {
            cancel();
            draft.clear();
        }
        return taken;
    }

    @Override
    public void cancel() {
        held = Optional.empty();
    }

    @Override
    public void paint(Graphics2D graphics) {
        Affine toCanvas = viewer.fieldToCanvas();
        Map<Handle, Point> handles = draft.handles();
        Point vanishing = handles.get(Handle.VANISHING);
        if (vanishing != null) {
            Point end = handles.getOrDefault(Handle.END, vanishing);
            Point horizon = new Point(document.scene().field().size().width(), 0);
            Painting.guide(
                    graphics,
                    Painting.path(Stream.of(end, vanishing).map(toCanvas::apply).toList(), false),
                    Theme.faint());
            Painting.guide(
                    graphics,
                    Painting.path(
                            Stream.of(Point.ZERO, horizon)
                                    .map(edge -> toCanvas.apply(edge.plus(new Point(0, vanishing.y()))))
                                    .toList(),
                            false),
                    Theme.faint());
            Painting.tag(graphics, "vanishing point", toCanvas.apply(vanishing).minus(new Point(0, 18)));
        }
        Point peak = handles.get(Handle.PEAK);
        if (peak != null && draft.move.get() == Move.BOUNCE) {
            List<Point> ground = Stream.of(
                            handles.getOrDefault(Handle.START, peak), peak, handles.getOrDefault(Handle.END, peak))
                    .map(toCanvas::apply)
                    .toList();
            Painting.guide(graphics, Painting.path(ground, false), Theme.faint());
            Painting.tag(graphics, "ground", toCanvas.apply(peak).plus(new Point(0, 18)));
        }
        draft.layout()
                .ifPresent(layout ->
                        MarkPainter.paint(ChartDiagram.marks(layout, draft.ghost(), toCanvas, LETTERING), graphics));
        handles.forEach((handle, at) -> Painting.handle(
                graphics, toCanvas.apply(at), held.or(() -> hovered).equals(Optional.of(handle))));
        if (!handles.isEmpty() && draft.layout().isEmpty()) {
            Painting.tag(
                    graphics,
                    draft.summary(),
                    toCanvas.apply(handles.getOrDefault(Handle.END, Point.ZERO)).plus(new Point(0, 22)));
        }
    }
}
