package org.pegbar.studio.canvas;

import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.IntConsumer;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Point;
import org.pegbar.cel.Size;
import org.pegbar.cel.compose.Sampling;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.picture.Plan;
import org.pegbar.commands.declare.Edit;
import org.pegbar.film.render.Renderer;
import org.pegbar.film.render.Viewing;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.DrawingKit;
import org.pegbar.studio.desk.Easel;
import org.pegbar.studio.desk.Focus;
import org.pegbar.studio.desk.Notices;
import org.pegbar.studio.desk.Overlay;
import org.pegbar.studio.desk.Registry;
import org.pegbar.studio.desk.Viewer;
import org.pegbar.studio.desk.WindowState;
import org.pegbar.studio.widget.PaintBuffer;
import org.pegbar.studio.widget.Painting;
import org.pegbar.studio.widget.ScreenPixels;
import org.pegbar.studio.widget.Theme;

/** The picture being worked on. When pictures are asked for faster than they can be drawn, it skips to the latest. */
public final class CanvasView extends JComponent implements Easel {
    private static final int REST_MS = 150;
    private static final int LATE_MS = 600;

    private record Drawn(Box changed, double seconds) {}

    private final Document document;
    private final Focus focus;
    private final DrawingKit kit;
    private final Viewer viewer;
    private final Registry registry;
    private final Notices notices;
    private final CanvasPicture canvasPicture;
    private final CanvasRenderer projector = new CanvasRenderer();
    private final PaintBuffer buffer = new PaintBuffer(this);
    private final CanvasPlanner planner = new CanvasPlanner();
    private final List<IntConsumer> watchers = new CopyOnWriteArrayList<>();
    private Box stale = Box.EMPTY;
    private Box unpainted = Box.EMPTY;
    private boolean busy;
    private boolean drawing;
    private boolean closed;

    private boolean pointedAt;

    private final Timer resting = new Timer(REST_MS, _ -> prepare());

    /** While a slow picture is drawn, the one on show is of some other frame, and the user has to be told. */
    private boolean late;

    private final Timer waiting = new Timer(LATE_MS, _ -> setLate(drawing));

    CanvasView(
            Document document,
            Focus focus,
            DrawingKit kit,
            Viewer viewer,
            Registry registry,
            Notices notices,
            WindowState state,
            CanvasPicture canvasPicture) {
        this.document = document;
        this.focus = focus;
        this.kit = kit;
        this.viewer = viewer;
        this.registry = registry;
        this.notices = notices;
        this.canvasPicture = canvasPicture;
        setName("Canvas");
        setOpaque(true);
        setFocusable(true);
        enableInputMethods(false);
        setMinimumSize(new Dimension(160, 120));
        state.watch(this::deskChanged);
        state.onClose(() -> closed = true);
        resting.setRepeats(false);
        waiting.setRepeats(false);
    }

    @Override
    public void setBounds(int x, int y, int width, int height) {
        super.setBounds(x, y, width, height);
        if (width > 0 && height > 0) {
            viewer.viewport().change(view -> view.on(new Size(width, height)));
            if (planner.last().isEmpty()) {
                // The first picture is drawn while the rest of the window is painted, and not after.
                drawNext();
            }
        }
    }

    @Override
    public void addNotify() {
        super.addNotify();
        redraw(whole());
    }

    @Override
    public void redraw(Box area) {
        stale = stale.union(area);
        unpainted = unpainted.union(area);
        if (!busy) {
            busy = true;
            // Waiting for the end of this event lets all the changes that it makes go into one picture.
            SwingUtilities.invokeLater(this::drawNext);
        }
    }

    @Override
    public void redrawWithMarksIn(Box area) {
        stale = whole();
        redraw(area);
    }

    @Override
    public void redraw() {
        redraw(whole());
    }

    @Override
    public void foresee(Edit edit) {
        planner.last()
                .filter(sight -> !closed && !sight.playing())
                .ifPresent(
                        sight -> projector.foresee(() -> sight.amended(edit).plan(Optional.of(new StrokeBackdrop()))));
    }

    @Override
    public Colour colourAt(Point onField) {
        Affine toCorner = Affine.shift(-Math.floor(onField.x()), -Math.floor(onField.y()));
        Plan plan = new Renderer(
                        document.scene(),
                        document.project().library(),
                        new Viewing(toCorner, Sampling.NEAREST, true, Viewing.FIELD.dresser()))
                .frame(focus.frame().get());
        return Colour.ofPixel(Patch.pixels(plan.patch(0, 0), new int[Patch.AREA])[0]);
    }

    @Override
    public void repaint(Box area) {
        repaint(area.left(), area.top(), area.width(), area.height());
    }

    @Override
    public void onShown(IntConsumer watcher) {
        watchers.add(watcher);
    }

    @Override
    public boolean isUpToDate() {
        return !busy;
    }

    @Override
    public boolean isPointedAt() {
        return pointedAt;
    }

    @Override
    protected void processMouseEvent(MouseEvent event) {
        pointedAt =
                event.getID() == MouseEvent.MOUSE_ENTERED || (pointedAt && event.getID() != MouseEvent.MOUSE_EXITED);
        super.processMouseEvent(event);
    }

    @Override
    public JComponent component() {
        return this;
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        buffer.paint(graphics, this::paintPicture);
    }

    private void paintPicture(Graphics2D graphics) {
        if (!projector.covers(pixels())) {
            graphics.setColor(Theme.surround());
            graphics.fillRect(0, 0, getWidth(), getHeight());
        }
        projector.paint(graphics, ScreenPixels.scale(this));
        registry.all(Overlay.class).forEach(overlay -> paintOver(graphics, overlay));
        kit.tool().get().filter(_ -> !focus.playing().get()).ifPresent(tool -> paintOver(graphics, tool::paint));
        if (late) {
            paintOver(
                    graphics,
                    pen -> Painting.tag(
                            pen,
                            "Working out frame " + focus.frame().get() + "…",
                            new Point(getWidth() / 2.0, getHeight() - 16)));
        }
    }

    private void setLate(boolean now) {
        if (late != now) {
            late = now;
            repaint();
        }
    }

    private static void paintOver(Graphics graphics, Overlay overlay) {
        Graphics2D pen = Painting.smooth(graphics);
        overlay.paint(pen);
        pen.dispose();
    }

    private void deskChanged() {
        planner.turnTo(focus.frame().get());
        viewer.viewport()
                .change(view -> view.fitted()
                        ? view.fit(document.shown().scene().field().size())
                        : view);
        redraw(whole());
    }

    private Box whole() {
        return new Box(0, 0, getWidth(), getHeight());
    }

    private Size pixels() {
        return ScreenPixels.of(this);
    }

    private void drawNext() {
        if (drawing) {
            return;
        }
        busy = !stale.isEmpty() && isShowing() && !closed;
        if (!busy) {
            return;
        }
        double scale = ScreenPixels.scale(this);
        Affine toPixels = Affine.scale(scale, scale);
        Box area = toPixels.apply(planner.isSliding() ? whole() : stale);
        Box marks = unpainted;
        stale = Box.EMPTY;
        unpainted = Box.EMPTY;
        busy = notices.attempt(() -> {
            CanvasState sight = canvasPicture.now(toPixels);
            long start = System.nanoTime();
            var _ = projector
                    .draw(
                            pixels(),
                            planner.plan(
                                    sight,
                                    document.project(),
                                    canvasPicture.softens().get()),
                            area)
                    .thenApply(changed -> new Drawn(changed, (System.nanoTime() - start) / 1e9))
                    .whenCompleteAsync(
                            (drawn, failure) -> {
                                drawing = false;
                                setLate(false);
                                if (failure == null) {
                                    planner.drew(sight, drawn.seconds());
                                }
                                // The next picture is drawn while this one goes to the screen.
                                drawNext();
                                if (failure == null) {
                                    present(
                                            toPixels.inverse()
                                                    .apply(drawn.changed())
                                                    .union(marks),
                                            sight.frame());
                                } else {
                                    notices.report(failure);
                                }
                            },
                            SwingUtilities::invokeLater);
            resting.restart();
            waiting.restart();
        });
        drawing = busy;
    }

    /** While the user rests, gets ready for what may come next. */
    private void prepare() {
        if (planner.isSliding() && !focus.playing().get()) {
            // Frames have stopped going by, so this one is drawn again at its sharpest.
            redraw();
            return;
        }
        planner.last()
                .filter(sight ->
                        !closed && !sight.playing() && sight.amendment().isEmpty())
                .ifPresent(sight -> {
                    projector.prepare(pixels(), planner.underPen(sight));
                    projector.lookAhead(pixels(), planner.ahead(sight));
                });
    }

    private void present(Box area, int frame) {
        paintImmediately(area.left(), area.top(), area.width(), area.height());
        getToolkit().sync();
        watchers.forEach(watcher -> watcher.accept(frame));
    }
}
