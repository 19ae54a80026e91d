package org.pegbar.cel;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.util.Arrays;

/** Anti-aliased line drawings for tests. */
public final class Sketch {
    private final Raster raster;
    private final Graphics2D pen;

    public Sketch(int width, int height, int paper) {
        raster = new Raster(width, height);
        Arrays.fill(raster.pixels(), paper);
        pen = raster.image().createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        pen(3, 0xff000000);
    }

    public Sketch pen(double width, int argb) {
        pen.setStroke(new BasicStroke((float) width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND));
        pen.setColor(new Color(argb, true));
        return this;
    }

    /** A line through x, y, x, y and so on. */
    public Sketch line(double... through) {
        Path2D path = new Path2D.Double();
        path.moveTo(through[0], through[1]);
        for (int i = 2; i < through.length; i += 2) {
            path.lineTo(through[i], through[i + 1]);
        }
        pen.draw(path);
        return this;
    }

    /** An outlined shape that hides what is under it. */
    public Sketch shape(Shape shape, int argb) {
        Color ink = pen.getColor();
        pen.setColor(new Color(argb, true));
        pen.fill(shape);
        pen.setColor(ink);
        pen.draw(shape);
        return this;
    }

    public Sketch disc(double x, double y, double radius, int argb) {
        return shape(new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius), argb);
    }

    public Raster raster() {
        return raster;
    }
}
