package org.pegbar.studio.puppet;

import java.awt.Graphics;
import java.awt.image.BufferedImage;
import javax.swing.JComponent;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Size;
import org.pegbar.cel.picture.Plan;
import org.pegbar.cel.picture.Screen;

/** Shows opaque plans that are drawn on another thread, and repaints only what has changed. */
final class StageView extends JComponent {
    private Screen screen = new Screen(new Size(1, 1));

    /** A copy of the screen that is never half drawn. */
    private BufferedImage shown = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);

    private final Object lock = new Object();

    StageView() {
        setName("Stage");
        setOpaque(true);
    }

    /** Draws a plan. One thread calls this at a time. */
    void show(Size size, Plan plan) {
        boolean resized = !size.equals(screen.raster().size());
        screen = resized ? new Screen(size) : screen;
        Box changed = screen.showAlone(plan);
        if (changed.isEmpty()) {
            return;
        }
        synchronized (lock) {
            shown = resized ? new BufferedImage(size.width(), size.height(), BufferedImage.TYPE_INT_RGB) : shown;
            shown.getRaster()
                    .setDataElements(
                            changed.left(),
                            changed.top(),
                            changed.width(),
                            changed.height(),
                            screen.raster().cut(changed, 0).pixels());
        }
        double shrink = (double) getWidth() / size.width();
        Box area = Affine.scale(shrink, shrink).apply(changed);
        repaint(area.left(), area.top(), area.width(), area.height());
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        synchronized (lock) {
            graphics.drawImage(shown, 0, 0, getWidth(), getHeight(), null);
        }
    }
}
