package org.pegbar.io.diagram;

import java.util.List;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;

/** One element of a diagram. Places go with the diagram's zoom; line widths, lettering and nudges do not. */
public sealed interface Mark {
    /** How a line is drawn. */
    record Pen(Colour colour, double width, boolean dashed) {
        /** The length of a dash, and of the gap after it. */
        static final float DASH = 4;

        public static Pen solid(Colour colour, double width) {
            return new Pen(colour, width, false);
        }
    }

    /** A line through some points. */
    record Line(List<Point> points, Pen pen) implements Mark {
        public static Line of(Point from, Point to, Pen pen) {
            return new Line(List.of(from, to), pen);
        }
    }

    /** A circle's outline. */
    record Ring(Point centre, double radius, Pen pen) implements Mark {}

    /**
     * A line of text, with its middle height at a point.
     *
     * @param anchor the share of its width that is left of the point
     */
    record Label(Point at, String text, Colour colour, double size, double anchor) implements Mark {
        /** How far the baseline is below the middle of capitals, in sizes. */
        static final double BASELINE = 0.36;
    }

    /** A picture, stretched over a box. */
    record Backdrop(Raster picture, Point corner, double width, double height) implements Mark {}

    /** The same mark, scaled evenly and shifted. */
    default Mark moved(Affine move) {
        double zoom = move.magnification();
        return switch (this) {
            case Line line -> new Line(line.points().stream().map(move::apply).toList(), line.pen());
            case Ring ring -> new Ring(move.apply(ring.centre()), ring.radius() * zoom, ring.pen());
            case Label label ->
                new Label(move.apply(label.at()), label.text(), label.colour(), label.size(), label.anchor());
            case Backdrop back ->
                new Backdrop(back.picture(), move.apply(back.corner()), back.width() * zoom, back.height() * zoom);
        };
    }
}
