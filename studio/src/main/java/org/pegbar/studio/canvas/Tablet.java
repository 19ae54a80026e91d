package org.pegbar.studio.canvas;

import com.formdev.flatlaf.util.SystemInfo;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import org.lecturestudio.stylus.StylusButton;
import org.lecturestudio.stylus.StylusCursor;
import org.lecturestudio.stylus.StylusEvent;
import org.lecturestudio.stylus.StylusListener;
import org.lecturestudio.stylus.StylusManager;
import org.pegbar.cel.Point;
import org.pegbar.studio.widget.ScreenPixels;

/**
 * Hears a window's pen, on the pen library's own thread, and passes every sample to the canvas that is in it.
 *
 * <p>The library also sees the events of dialogs. On macOS it passes them on, and {@link PenTrail} drops them, since no
 * press on the canvas goes with them. On Windows its source reads through a null pointer for any window but this one.
 * The compiler moved that read after the check for null in 0.3.0's {@code stylus.dll}, so a later version is safe only
 * if its {@code windowProc} has been mended.
 */
public final class Tablet implements StylusListener {
    /**
     * Only a process's first window is heard, and the studio has only one. On X11 the library asks about a second over the
     * connection that its own thread is waiting on, and Xlib may then abort the process.
     */
    private static final AtomicBoolean ATTACHED = new AtomicBoolean();

    /** The pen library's native code finds this field by its name, and keeps its own listener in it. */
    @SuppressWarnings("UnusedVariable")
    private long nativeHandle;

    private volatile @Nullable Target target;

    private record Target(JComponent canvas, PenTrail trail) {}

    private Tablet() {}

    /**
     * Starts to hear a window's pen, unless one is heard already. This cannot wait for a hover: macOS and Windows announce
     * a pen only as it comes near the tablet, and the library ignores one that was not announced. Where the library cannot
     * work, a pen is a mouse.
     */
    public static void attach(JFrame window) {
        if (!window.isShowing() || ATTACHED.getAndSet(true)) {
            return;
        }
        Tablet tablet = new Tablet();
        window.getRootPane().putClientProperty(Tablet.class, tablet);
        try {
            System.loadLibrary("jawt");
            StylusManager.getInstance().attachStylusListener(tablet, window);
            StylusManager.getInstance().enableStylusListener(tablet, true);
        } catch (LinkageError | RuntimeException missing) {
            System.err.println("pegbar: no pen pressure on this system: " + missing.getMessage());
        }
    }

    /** Sends the pen of a canvas's window to a trail, from now on. */
    static void listen(JComponent canvas, PenTrail trail) {
        if (canvas.getRootPane().getClientProperty(Tablet.class) instanceof Tablet attached) {
            attached.target = new Target(canvas, trail);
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

    /**
     * macOS gives 1 for 60 degrees, with y up. Elsewhere the library divides by the axis's whole range, which is 180 degrees
     * on Windows and 127 on X11, and so gives no number at all for a pen that has no such axis.
     */
    private static Point tilt(double x, double y) {
        Point tilt = SystemInfo.isMacOS
                ? new Point(x, -y)
                : new Point(x, y).times((SystemInfo.isWindows ? 180 : 127) / 60.0);
        return Math.abs(tilt.x()) <= 1.5 && Math.abs(tilt.y()) <= 1.5 ? tilt : Point.ZERO;
    }

    private void pass(PenTrail.Kind kind, StylusEvent event) {
        boolean eraser = event.getCursor() == StylusCursor.ERASER;
        // On macOS a pen that was near the tablet before the window opened has no kind yet, and a mouse always has one.
        boolean pen =
                event.getCursor() == StylusCursor.PEN || (SystemInfo.isMacOS && event.getCursor() == StylusCursor.NONE);
        Target now = target;
        if (now == null || !(pen || eraser)) {
            return;
        }
        Point inWindow =
                new Point(event.getAxesData().getX(), event.getAxesData().getY());
        double pressure = Math.clamp(event.getAxesData().getPressure(), 0, 1);
        Point tilt = tilt(event.getAxesData().getTiltX(), event.getAxesData().getTiltY());
        long nanos = System.nanoTime();
        SwingUtilities.invokeLater(() -> {
            if (now.canvas().isShowing()) {
                var corner = SwingUtilities.convertPoint(
                        now.canvas(), 0, 0, now.canvas().getRootPane());
                double scale = ScreenPixels.scale(now.canvas());
                now.trail()
                        .add(new PenTrail.Sample(
                                kind,
                                inWindow.times(1 / scale).minus(new Point(corner.x, corner.y)),
                                pressure,
                                tilt,
                                eraser,
                                nanos));
            }
        });
    }
}
