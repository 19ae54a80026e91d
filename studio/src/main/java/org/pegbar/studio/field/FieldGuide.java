package org.pegbar.studio.field;

import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Point;
import org.pegbar.cel.Size;
import org.pegbar.studio.widget.Painting;
import org.pegbar.studio.widget.Theme;

/**
 * An animator's field guide: numbered fields one inside another, over a peg bar. A field's number is its width in inches.
 *
 * @param shape the fields' proportions
 * @param dpi the field's pixels to an inch
 * @param fields the largest: 12 or 16
 */
record FieldGuide(Point centre, Size shape, double dpi, int fields) {
    /** On an Acme bar the round peg is a quarter of an inch across, and the flat ones are four inches to either side. */
    private static final double ROUND_PEG_INCHES = 0.25;

    private static final double PEGS_APART_INCHES = 4;
    private static final double BAR_BELOW_INCHES = 0.75;

    /** The number of the field whose edge passes through a point. */
    double fieldAt(Point onField) {
        Point off = onField.minus(centre);
        return 2 * Math.max(Math.abs(off.x()), Math.abs(off.y()) * shape.width() / shape.height()) / dpi;
    }

    /** A size that holds the guide and its bar when it is centred on them. */
    Size room() {
        return new Size(
                Math.clamp((long) (2 * corner(fields).x() * dpi), 1, 11_000),
                Math.clamp((long) (2 * (corner(fields).y() + 2 * BAR_BELOW_INCHES) * dpi), 1, 11_000));
    }

    /** From the centre to a field's lower right corner, in inches. */
    private Point corner(double field) {
        return new Point(field / 2, field / 2 * shape.height() / shape.width());
    }

    void paint(Graphics2D graphics, Affine fieldToCanvas) {
        Affine toCanvas = Affine.scale(dpi, dpi).then(Affine.shift(centre)).then(fieldToCanvas);
        AffineTransform placed = Painting.transform(toCanvas);
        Point outer = corner(fields);
        Path2D lines = new Path2D.Double();
        lines.append(new Line2D.Double(-outer.x(), 0, outer.x(), 0), false);
        lines.append(new Line2D.Double(0, -outer.y(), 0, outer.y()), false);
        lines.append(new Line2D.Double(-outer.x(), -outer.y(), outer.x(), outer.y()), false);
        lines.append(new Line2D.Double(-outer.x(), outer.y(), outer.x(), -outer.y()), false);
        graphics.setColor(Theme.faded(Theme.accent(), 0.55));
        graphics.setFont(Theme.smallFont());
        graphics.setStroke(new BasicStroke(1));
        for (int field = 1; field <= fields; field++) {
            Point half = corner(field);
            lines.append(new Rectangle2D.Double(-half.x(), -half.y(), 2 * half.x(), 2 * half.y()), false);
        }
        graphics.draw(placed.createTransformedShape(lines));
        graphics.setColor(Theme.accent());
        for (int field = 1; field <= fields; field++) {
            Painting.centred(
                    graphics,
                    Integer.toString(field),
                    toCanvas.apply(new Point(corner(field).x() - 0.25, 0)).minus(new Point(0, 8)));
        }
        paintBar(graphics, placed, outer.y() + BAR_BELOW_INCHES);
    }

    private static void paintBar(Graphics2D graphics, AffineTransform placed, double down) {
        graphics.setColor(Theme.faded(Theme.faint(), 0.35));
        graphics.fill(placed.createTransformedShape(new RoundRectangle2D.Double(-5, down - 0.35, 10, 0.7, 0.2, 0.2)));
        graphics.setColor(Theme.text());
        graphics.fill(placed.createTransformedShape(Painting.circle(new Point(0, down), ROUND_PEG_INCHES / 2)));
        for (double across : new double[] {-PEGS_APART_INCHES, PEGS_APART_INCHES}) {
            graphics.fill(placed.createTransformedShape(
                    new RoundRectangle2D.Double(across - 0.31, down - 0.0625, 0.62, 0.125, 0.125, 0.125)));
        }
    }
}
