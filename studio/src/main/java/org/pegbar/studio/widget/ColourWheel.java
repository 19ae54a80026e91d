package org.pegbar.studio.widget;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import javax.swing.JComponent;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Point;

/** A ring of hues around a square of saturation and brightness. */
public final class ColourWheel extends JComponent {
    private static final double INNER = 0.8;
    private static final double HALF_SQUARE = INNER * 0.66;

    private final Watched<Colour> colour;
    private final float[] hsb = new float[3];
    private BufferedImage face = new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB);
    private float faceHue = -1;
    private Runnable finished = () -> {};

    public ColourWheel(Watched<Colour> colour) {
        this.colour = colour;
        setName("Colour wheel");
        setPreferredSize(new Dimension(200, 200));
        setMinimumSize(new Dimension(80, 80));
        colour.follow(this::show);
        MouseAdapter grip = new MouseAdapter() {
            private boolean onRing;

            @Override
            public void mousePressed(MouseEvent event) {
                onRing = fromMiddle(event).length() > INNER - 0.03;
                mouseDragged(event);
            }

            @Override
            public void mouseDragged(MouseEvent event) {
                choose(fromMiddle(event), onRing);
            }

            @Override
            public void mouseReleased(MouseEvent event) {
                finished.run();
            }
        };
        addMouseListener(grip);
        addMouseMotionListener(grip);
    }

    /** Sets what runs when a drag ends. */
    public ColourWheel whenFinished(Runnable action) {
        finished = action;
        return this;
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D pen = Painting.smooth(graphics);
        int radius = radius();
        int pixels = (int) Math.round(2 * radius * pen.getTransform().getScaleX());
        if (face.getWidth() != pixels || faceHue != hsb[0]) {
            drawFace(pixels);
        }
        Point middle = middle();
        pen.drawImage(face, (int) middle.x() - radius, (int) middle.y() - radius, 2 * radius, 2 * radius, null);
        mark(pen, middle.plus(Point.heading(360 * hsb[0] - 90).times(radius * (1 + INNER) / 2)));
        mark(pen, middle.plus(new Point(2 * hsb[1] - 1, 1 - 2 * hsb[2]).times(radius * HALF_SQUARE)));
    }

    private static void mark(Graphics2D pen, Point at) {
        pen.setColor(Theme.faded(Color.BLACK, 0.6));
        pen.setStroke(new BasicStroke(3.5f));
        pen.draw(Painting.circle(at, 5));
        pen.setColor(Color.WHITE);
        pen.setStroke(new BasicStroke(1.75f));
        pen.draw(Painting.circle(at, 5));
    }

    private void drawFace(int side) {
        int[] pixels = new int[side * side];
        double radius = side / 2.0;
        Arrays.setAll(pixels, i -> {
            Point at = new Point((i % side + 0.5) / radius - 1, (Math.floorDiv(i, side) + 0.5) / radius - 1);
            if (Math.max(Math.abs(at.x()), Math.abs(at.y())) < HALF_SQUARE) {
                return Color.HSBtoRGB(hsb[0], share(at.x()), share(-at.y()));
            }
            double cover = Math.clamp(Math.min(1 - at.length(), at.length() - INNER) * radius, 0, 1);
            return cover == 0 ? 0 : (Color.HSBtoRGB(hue(at), 1, 1) & 0xffffff) | ((int) (255 * cover) << 24);
        });
        face = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB);
        face.getRaster().setDataElements(0, 0, side, side, pixels);
        faceHue = hsb[0];
    }

    private void choose(Point at, boolean onRing) {
        if (onRing) {
            hsb[0] = hue(at);
        } else {
            hsb[1] = share(at.x());
            hsb[2] = share(-at.y());
        }
        colour.set(chosen());
        repaint();
    }

    private void show(Colour wanted) {
        if (!wanted.equals(chosen())) {
            float hue = hsb[0];
            Color own = Painting.colour(wanted);
            Color.RGBtoHSB(own.getRed(), own.getGreen(), own.getBlue(), hsb);
            // A grey has no hue of its own, so the ring stays where it was.
            hsb[0] = hsb[1] == 0 ? hue : hsb[0];
            repaint();
        }
    }

    private Colour chosen() {
        return new Colour(Color.HSBtoRGB(hsb[0], hsb[1], hsb[2]));
    }

    private static float hue(Point at) {
        return (float) ((at.degrees() + 450) % 360 / 360);
    }

    private static float share(double along) {
        return (float) Math.clamp((along / HALF_SQUARE + 1) / 2, 0, 1);
    }

    private Point fromMiddle(MouseEvent event) {
        return new Point(event.getX(), event.getY()).minus(middle()).times(1.0 / radius());
    }

    private Point middle() {
        return new Point(Math.floorDiv(getWidth(), 2), Math.floorDiv(getHeight(), 2));
    }

    private int radius() {
        return Math.max(1, Math.min(getWidth(), getHeight()) / 2 - 1);
    }
}
