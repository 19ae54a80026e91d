package org.pegbar.studio.widget;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Component;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.SwingConstants;
import javax.swing.SwingUtilities;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Point;

/** Marks that panels and canvas overlays share, so that they all look alike. */
public final class Painting {
    /** How near, in screen pixels, the pointer must be to take hold of a handle. */
    public static final double REACH = 9;

    private static final double HANDLE = 4.5;

    private static final Point PIN = new Point(15, -18);

    private Painting() {}

    /** A copy that draws smooth shapes and text. */
    public static Graphics2D smooth(Graphics graphics) {
        Graphics2D copy = (Graphics2D) graphics.create();
        copy.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        copy.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        copy.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        copy.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        return copy;
    }

    public static AffineTransform transform(Affine affine) {
        return new AffineTransform(affine.xx(), affine.yx(), affine.xy(), affine.yy(), affine.dx(), affine.dy());
    }

    public static Color colour(Colour colour) {
        return new Color(colour.argb(), true);
    }

    public static Path2D path(List<Point> points, boolean closed) {
        Path2D path = new Path2D.Double();
        for (Point point : points) {
            if (path.getCurrentPoint() == null) {
                path.moveTo(point.x(), point.y());
            } else {
                path.lineTo(point.x(), point.y());
            }
        }
        if (closed && !points.isEmpty()) {
            path.closePath();
        }
        return path;
    }

    /** A box under a transform. */
    public static Shape shape(Box box, Affine toScreen) {
        return transform(toScreen)
                .createTransformedShape(new Rectangle(box.left(), box.top(), box.width(), box.height()));
    }

    public static Shape circle(Point centre, double radius) {
        return new Ellipse2D.Double(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius);
    }

    /** The shape of a key. */
    public static Shape diamond(Point centre, double radius) {
        return path(
                IntStream.range(0, 4)
                        .mapToObj(corner ->
                                centre.plus(Point.heading(90.0 * corner).times(radius)))
                        .toList(),
                true);
    }

    /** A thin line with a pale edge, which shows on any picture. */
    public static void guide(Graphics2D graphics, Shape shape, Color colour) {
        graphics.setColor(Theme.faded(Color.WHITE, 0.6));
        graphics.setStroke(new BasicStroke(2.75f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        graphics.draw(shape);
        graphics.setColor(colour);
        graphics.setStroke(new BasicStroke(1.25f));
        graphics.draw(shape);
    }

    /** The dashed edge of a selection. */
    public static void ants(Graphics2D graphics, Shape shape) {
        graphics.setColor(Color.WHITE);
        graphics.setStroke(new BasicStroke(1));
        graphics.draw(shape);
        graphics.setColor(Color.BLACK);
        graphics.setStroke(new BasicStroke(1, BasicStroke.CAP_BUTT, BasicStroke.JOIN_BEVEL, 1, new float[] {4, 4}, 0));
        graphics.draw(shape);
    }

    /** The sunken ground of a control, filled from the left by a share from 0 to 1. */
    public static void gauge(Graphics2D graphics, Component control, double share) {
        Shape well = new RoundRectangle2D.Double(0, 0, control.getWidth(), control.getHeight(), 6, 6);
        graphics.setColor(Theme.well());
        graphics.fill(well);
        Graphics2D filled = smooth(graphics);
        filled.clipRect(0, 0, (int) Math.round(share * control.getWidth()), control.getHeight());
        filled.setColor(control.isEnabled() ? Theme.chosen() : Theme.line());
        filled.fill(well);
    }

    /** A point that can be dragged. */
    public static void handle(Graphics2D graphics, Point at, boolean active) {
        graphics.setColor(active ? Theme.accent() : Color.WHITE);
        graphics.fill(circle(at, HANDLE));
        graphics.setColor(active ? Color.WHITE : Theme.accent());
        graphics.setStroke(new BasicStroke(1.5f));
        graphics.draw(circle(at, HANDLE));
    }

    /** A question mark pinned to a place. Its head stands aside, so as not to hide what is to be judged. */
    public static void doubt(Graphics2D graphics, Point at) {
        Point head = at.plus(PIN);
        ants(graphics, path(List.of(at, at.towards(head, 0.6)), false));
        tag(graphics, "?", head);
    }

    /** Whether the pointer is on the head of a {@link #doubt}. */
    public static boolean onDoubt(Point at, Point pointer) {
        return at.plus(PIN).distanceTo(pointer) <= REACH + 2;
    }

    /** A few words on a dark tag, centred on a point. */
    public static void tag(Graphics2D graphics, String text, Point at) {
        graphics.setFont(Theme.smallFont());
        int width = graphics.getFontMetrics().stringWidth(text) + 12;
        graphics.setColor(Theme.faded(Color.BLACK, 0.72));
        graphics.fill(new RoundRectangle2D.Double(at.x() - width / 2.0, at.y() - 9, width, 18, 8, 8));
        graphics.setColor(Color.WHITE);
        centred(graphics, text, at);
    }

    /** Text in the current font and colour, centred on a point. */
    public static void centred(Graphics2D graphics, String text, Point at) {
        FontMetrics metrics = graphics.getFontMetrics();
        graphics.drawString(text, (int) Math.round(at.x() - metrics.stringWidth(text) / 2.0), (int)
                Math.round(at.y() + (metrics.getAscent() - metrics.getDescent()) / 2.0));
    }

    /**
     * Fills an area quickly. An opaque colour needs no smoothing, which would send it to the screen as a mask. A clear one is
     * for a {@link PaintBuffer}, where Java blends it six times as fast with smoothing on.
     */
    public static void fill(Graphics2D pen, Rectangle area) {
        Object smoothing = pen.getRenderingHint(RenderingHints.KEY_ANTIALIASING);
        pen.setRenderingHint(
                RenderingHints.KEY_ANTIALIASING,
                pen.getColor().getAlpha() == 255
                        ? RenderingHints.VALUE_ANTIALIAS_OFF
                        : RenderingHints.VALUE_ANTIALIAS_ON);
        pen.fillRect(area.x, area.y, area.width, area.height);
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, smoothing);
    }

    /** As much of a line as fits in a width, with an ellipsis if that is not all. */
    public static String clipped(Graphics2D graphics, String text, int width) {
        Rectangle room = new Rectangle(width, 100);
        return SwingUtilities.layoutCompoundLabel(
                graphics.getFontMetrics(),
                text.replace('\n', ' '),
                null,
                SwingConstants.CENTER,
                SwingConstants.LEFT,
                SwingConstants.CENTER,
                SwingConstants.RIGHT,
                room,
                new Rectangle(),
                new Rectangle(),
                0);
    }
}
