package org.pegbar.studio.canvas;

import java.awt.Cursor;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import org.pegbar.cel.Point;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.DrawingKit;
import org.pegbar.studio.desk.Focus;
import org.pegbar.studio.desk.Notices;
import org.pegbar.studio.desk.Pointer;
import org.pegbar.studio.desk.Tool;
import org.pegbar.studio.desk.Viewer;
import org.pegbar.studio.desk.WindowState;

/** Gives what the mouse or pen does on the canvas to the current tool, or moves the view with it. */
public final class CanvasInput extends MouseAdapter {
    private static final double ZOOM_A_NOTCH = 1.2;
    private static final double DEGREES_A_NOTCH = 5;
    private static final int PEN_PATIENCE_MS = 250;

    private final Document document;
    private final Focus focus;
    private final Viewer viewer;
    private final Notices notices;
    private final WindowState state;
    private final SectionPair sectionPair;

    /** While the pen is down beside two sections that are side by side: where it would come in. */
    private Optional<Point> inMargin = Optional.empty();

    private final JComponent canvas;
    private Optional<Tool> inHand = Optional.empty();
    private Optional<Tool> pressed = Optional.empty();
    private Optional<Point> viewGrip = Optional.empty();
    private boolean spaceHeld;
    private boolean spaceUsed;
    private int modifiers;
    private final PenTrail pen = new PenTrail(this::touch);
    private final Timer overdue = new Timer(PEN_PATIENCE_MS, _ -> pen.giveUp());

    public CanvasInput(
            Document document,
            Focus focus,
            DrawingKit kit,
            Viewer viewer,
            Notices notices,
            WindowState state,
            SectionPair sectionPair) {
        this.document = document;
        this.focus = focus;
        this.viewer = viewer;
        this.notices = notices;
        this.state = state;
        this.sectionPair = sectionPair;
        canvas = viewer.easel().component();
        canvas.addMouseListener(this);
        canvas.addMouseMotionListener(this);
        canvas.addMouseWheelListener(this);
        kit.tool().follow(this::take);
        overdue.setRepeats(false);
    }

    /** While the space bar is held, dragging moves the view. */
    public void holdSpace() {
        spaceUsed &= spaceHeld;
        spaceHeld = true;
        showCursor();
    }

    /** Gives whether the space bar was only tapped. */
    public boolean releaseSpace() {
        boolean tapped = spaceHeld && !spaceUsed;
        spaceHeld = false;
        showCursor();
        return tapped;
    }

    /** Whether a tool is in the middle of a drag. */
    public boolean isDragging() {
        return pressed.isPresent();
    }

    /** Whether the mouse is leaving a mark all along its way. A pen's samples do not come as mouse events. */
    public boolean isStroking() {
        return pressed.filter(Tool::marksAsItGoes).isPresent() && !pen.isDrawing();
    }

    /** Drops whatever the tool has half done. */
    public void cancel() {
        pressed = Optional.empty();
        inHand.ifPresent(Tool::cancel);
        document.preview().end();
        state.changed();
    }

    @Override
    public void mousePressed(MouseEvent event) {
        canvas.requestFocusInWindow();
        if (event.isConsumed()) {
            // The click has closed a list or a menu, and was meant for nothing else.
            return;
        }

        if (pressed.isEmpty() && (spaceHeld || SwingUtilities.isMiddleMouseButton(event))) {
            spaceUsed = true;
            viewGrip = Optional.of(place(event));
            showCursor();
        } else if (event.getButton() == MouseEvent.BUTTON1) {
            modifiers = event.getModifiersEx();
            overdue.stop();
            if (!pen.takesPress(place(event), System.nanoTime())) {
                press(pointer(event));
            }
        }
    }

    @Override
    public void mouseDragged(MouseEvent event) {
        if (viewGrip.isPresent()) {
            Point from = viewGrip.get();
            viewGrip = Optional.of(place(event));
            viewer.viewport().change(view -> PanTool.dragged(view, from, pointer(event)));
        } else if (pen.isDrawing()) {
            modifiers = event.getModifiersEx();
        } else {
            drag(pointer(event));
        }
    }

    @Override
    public void mouseReleased(MouseEvent event) {
        viewGrip = Optional.empty();
        if (pen.isDrawing()) {
            overdue.restart();
        } else if (event.getButton() == MouseEvent.BUTTON1) {
            release(pointer(event));
        }
        showCursor();
    }

    @Override
    public void mouseMoved(MouseEvent event) {
        if (viewer.easel().isPointedAt()) {
            Tablet.listen(canvas, pen);
        }
        inHand.ifPresent(tool -> use(tool, () -> tool.hover(inItsSection(pointer(event)))));
    }

    @Override
    public void mouseExited(MouseEvent event) {
        canvas.repaint();
    }

    @Override
    public void mouseWheelMoved(MouseWheelEvent event) {
        double notches = event.getPreciseWheelRotation();
        viewer.viewport()
                .change(view -> event.isAltDown()
                        ? view.turnedTo(view.degrees() + notches * DEGREES_A_NOTCH)
                        : view.zoomed(view.zoom() * Math.pow(ZOOM_A_NOTCH, -notches), place(event)));
    }

    private void touch(PenTrail.Sample sample) {
        Pointer pointer = new Pointer(
                sample.at(),
                viewer.onField(sample.at()),
                sample.pressure(),
                modifiers,
                1,
                sample.eraser(),
                sample.tilt(),
                sample.nanos());
        switch (sample.kind()) {
            case DOWN -> press(pointer);
            case MOVE -> drag(pointer);
            case UP -> release(pointer);
        }
    }

    private void press(Pointer pointer) {
        focus.playing().set(false);
        Pointer placed = inItsSection(pointer);
        inMargin = sectionPair.edgeBeside(placed);
        pressed = inHand.filter(_ -> inMargin.isEmpty());
        pressed.ifPresent(tool -> use(tool, () -> tool.press(placed)));
    }

    /** A stroke is lifted where it leaves the sections that show, and put down where it comes in. Gives whether it is in. */
    private boolean keptInSight(Pointer pointer) {
        Optional<Point> edge = sectionPair.edgeBeside(inMargin.isPresent() ? inItsSection(pointer) : pointer);
        if (inMargin.isPresent()) {
            if (edge.isPresent()) {
                inMargin = edge;
            } else if (inHand.filter(Tool::marksAsItGoes).isPresent()) {
                press(moved(pointer, inMargin.get()));
            }
        } else if (edge.isPresent() && pressed.filter(Tool::marksAsItGoes).isPresent()) {
            drag(moved(pointer, edge.get()));
            release(moved(pointer, edge.get()));
            inMargin = edge;
        }
        return inMargin.isEmpty();
    }

    /** A stroke that crosses from one section to a distant one beside it is lifted over those between. */
    private void drag(Pointer pointer) {
        if (!keptInSight(pointer)) {
            return;
        }
        Optional<Point> seam = sectionPair
                .crossing(pointer)
                .filter(_ -> pressed.filter(Tool::marksAsItGoes).isPresent());
        seam.ifPresent(at -> {
            drag(moved(pointer, at));
            release(moved(pointer, at));
            sectionPair.turn();
            pressed = inHand;
            pressed.ifPresent(tool -> use(tool, () -> tool.press(moved(pointer, at))));
        });
        Pointer placed = moved(pointer, pointer.onCanvas());
        pressed.ifPresent(tool -> use(
                tool,
                () -> tool.drag(sectionPair
                        .edgeBeside(placed)
                        .map(edge -> moved(pointer, edge))
                        .orElse(placed))));
    }

    /** Where two sections are side by side, turns the view to the one under the pointer. */
    private Pointer inItsSection(Pointer pointer) {
        sectionPair.crossing(pointer).ifPresent(_ -> sectionPair.turn());
        return moved(pointer, pointer.onCanvas());
    }

    private Pointer moved(Pointer pointer, Point at) {
        return new Pointer(
                at,
                viewer.onField(at),
                pointer.pressure(),
                pointer.modifiers(),
                pointer.clicks(),
                pointer.eraser(),
                pointer.tilt(),
                pointer.nanos());
    }

    private void release(Pointer pointer) {
        Optional<Tool> lifted = pressed;
        inMargin = Optional.empty();
        pressed = Optional.empty();
        lifted.ifPresent(tool -> use(
                tool,
                () -> tool.release(sectionPair
                        .edgeBeside(pointer)
                        .map(edge -> moved(pointer, edge))
                        .orElse(pointer))));
    }

    private void use(Tool tool, Runnable use) {
        if (!notices.attempt(use)) {
            cancel();
        }
        if (!tool.repaintsItself()) {
            canvas.repaint();
        }
        showCursor();
    }

    private void take(Optional<Tool> tool) {
        inHand.ifPresent(old -> notices.attempt(old::keepWork));
        cancel();
        inHand = tool;
        showCursor();
    }

    private void showCursor() {
        Cursor wanted = spaceHeld || viewGrip.isPresent()
                ? Cursor.getPredefinedCursor(Cursor.MOVE_CURSOR)
                : inHand.map(Tool::cursor).orElse(Cursor.getDefaultCursor());
        if (!wanted.equals(canvas.getCursor())) {
            canvas.setCursor(wanted);
        }
    }

    private Pointer pointer(MouseEvent event) {
        Point at = place(event);
        return new Pointer(at, viewer.onField(at), 1, event.getModifiersEx(), event.getClickCount(), false);
    }

    private static Point place(MouseEvent event) {
        return new Point(event.getX() + 0.5, event.getY() + 0.5);
    }
}
