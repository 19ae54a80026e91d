package org.pegbar.studio.canvas;

import javax.swing.JComponent;
import javax.swing.JRootPane;
import javax.swing.SwingUtilities;
import org.lecturestudio.stylus.StylusButton;
import org.lecturestudio.stylus.StylusCursor;
import org.lecturestudio.stylus.StylusEvent;
import org.lecturestudio.stylus.StylusListener;
import org.lecturestudio.stylus.StylusManager;
import org.pegbar.cel.Point;

/** Hears a window's pen, on the pen library's own thread, and passes every sample to the canvas that is in it. */
final class Tablet implements StylusListener {
    /** The pen library's native code finds this field by its name, and keeps its own listener in it. */
    @SuppressWarnings("UnusedVariable")
    private long nativeHandle;

    private volatile Target target;

    private record Target(JComponent canvas, PenTrail trail) {}

    private Tablet(Target target) {
        this.target = target;
    }

    /** Sends the pen of a canvas's window to a trail, from now on. Where there is no pen library, a pen is a mouse. */
    static void listen(JComponent canvas, PenTrail trail) {
        JRootPane root = canvas.getRootPane();
        if (root.getClientProperty(Tablet.class) instanceof Tablet attached) {
            attached.target = new Target(canvas, trail);
            return;
        }
        Tablet tablet = new Tablet(new Target(canvas, trail));
        root.putClientProperty(Tablet.class, tablet);
        try {
            System.loadLibrary("jawt");
            StylusManager.getInstance().attachStylusListener(tablet, SwingUtilities.getWindowAncestor(canvas));
            StylusManager.getInstance().enableStylusListener(tablet, true);
        } catch (LinkageError missing) {
            System.err.println("pegbar: no pen pressure on this system: " + missing.getMessage());
        }
    }

    @Override
    public void onCursorChange(StylusEvent event) {}

    @Override
    public void onCursorMove(StylusEvent event) {
        pass(PenTrail.Kind.MOVE, event);
    }

    @Override
    public void onButtonDown(StylusEvent event) {
        if (event.getButton() == StylusButton.LEFT) {
            pass(PenTrail.Kind.DOWN, event);
        }
    }

    @Override
    public void onButtonUp(StylusEvent event) {
        if (event.getButton() != StylusButton.MIDDLE && event.getButton() != StylusButton.RIGHT) {
            pass(PenTrail.Kind.UP, event);
        }
    }

    private void pass(PenTrail.Kind kind, StylusEvent event) {
        boolean eraser = event.getCursor() == StylusCursor.ERASER;
        if (!eraser && event.getCursor() != StylusCursor.PEN) {
            return;
        }
        Point inWindow =
                new Point(event.getAxesData().getX(), event.getAxesData().getY());
        double pressure = Math.clamp(event.getAxesData().getPressure(), 0, 1);
        long nanos = System.nanoTime();
        Target now = target;
        SwingUtilities.invokeLater(() -> {
            if (now.canvas().isShowing()) {
                var corner = SwingUtilities.convertPoint(
                        now.canvas(), 0, 0, now.canvas().getRootPane());
                double scale = now.canvas()
                        .getGraphicsConfiguration()
                        .getDefaultTransform()
                        .getScaleX();
                now.trail()
                        .add(new PenTrail.Sample(
                                kind,
                                inWindow.times(1 / scale).minus(new Point(corner.x, corner.y)),
                                pressure,
                                eraser,
                                nanos));
            }
        });
    }
}
