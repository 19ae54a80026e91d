package org.pegbar.studio.widget;

import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.util.function.Consumer;
import javax.swing.JComponent;
import org.pegbar.cel.Size;

/**
 * Paints an opaque component in memory, and sends it to the screen as one picture. On X11 each small picture that is
 * sent by itself waits for the server's answer, and each smoothed line goes as masks, which is many times slower.
 */
public final class PaintBuffer {
    private final JComponent owner;
    private BufferedImage image = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);

    public PaintBuffer(JComponent owner) {
        this.owner = owner;
    }

    /** {@code painter} must cover all of the clip. */
    public void paint(Graphics graphics, Consumer<Graphics2D> painter) {
        Graphics2D screen = (Graphics2D) graphics;
        double scale = screen.getTransform().getScaleX();
        Size size = ScreenPixels.of(owner, scale);
        if (image.getWidth() < size.width() || image.getHeight() < size.height()) {
            image = new BufferedImage(
                    Math.max(image.getWidth(), size.width()),
                    Math.max(image.getHeight(), size.height()),
                    BufferedImage.TYPE_INT_RGB);
        }
        Graphics2D pen = image.createGraphics();
        pen.scale(scale, scale);
        pen.setFont(screen.getFont());
        Rectangle clip = screen.getClipBounds(new Rectangle(owner.getSize()));
        // At a scale such as 125%, the screen's clip may be rounded to other pixels than this one.
        pen.clipRect(clip.x - 1, clip.y - 1, clip.width + 2, clip.height + 2);
        painter.accept(pen);
        pen.dispose();
        Graphics2D within = (Graphics2D) screen.create(0, 0, owner.getWidth(), owner.getHeight());
        within.drawImage(image, AffineTransform.getScaleInstance(1 / scale, 1 / scale), null);
        within.dispose();
    }
}
