package org.pegbar.studio.widget;

import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import javax.swing.Icon;
import org.pegbar.cel.Point;

/** Pegbar's mark: a bouncing ball over the three holes of animation paper. */
public record Emblem(int side) implements Icon {
    public Image image() {
        BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB);
        draw(Painting.smooth(image.createGraphics()));
        return image;
    }

    @Override
    public void paintIcon(Component owner, Graphics graphics, int x, int y) {
        Graphics2D pen = Painting.smooth(graphics);
        pen.translate(x, y);
        draw(pen);
    }

    @Override
    public int getIconWidth() {
        return side;
    }

    @Override
    public int getIconHeight() {
        return side;
    }

    private void draw(Graphics2D pen) {
        pen.scale(side / 32.0, side / 32.0);
        pen.setColor(new Color(0x2f7df6));
        pen.fill(new RoundRectangle2D.Double(0, 0, 32, 32, 13, 13));
        pen.setColor(Theme.faded(Color.WHITE, 0.3));
        pen.fill(Painting.circle(new Point(8.5, 16), 3.6));
        pen.setColor(Theme.faded(Color.WHITE, 0.55));
        pen.fill(Painting.circle(new Point(14, 11.5), 4));
        pen.setColor(Color.WHITE);
        pen.fill(Painting.circle(new Point(21.5, 10), 4.6));
        pen.fill(new RoundRectangle2D.Double(4.5, 24, 7, 2.6, 2.6, 2.6));
        pen.fill(Painting.circle(new Point(16, 25.3), 1.9));
        pen.fill(new RoundRectangle2D.Double(20.5, 24, 7, 2.6, 2.6, 2.6));
    }
}
