package org.pegbar.studio.peg;

import java.awt.Color;
import java.awt.Graphics2D;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Point;
import org.pegbar.studio.desk.Pointer;
import org.pegbar.studio.widget.Arrow;
import org.pegbar.studio.widget.Painting;

/** A box on the canvas that is dragged to move it, scaled by its corners and sides, and turned by a knob. */
public record Handles(Box box, Affine toCanvas, Point pivot) {
    private static final double STALK = 26;

    private static final double LEAST_SCALE = 0.01;
    private static final Point MIDDLE = new Point(0.5, 0.5);
    private static final List<Point> SIZERS = List.of(
            new Point(0, 0),
            new Point(1, 0),
            new Point(1, 1),
            new Point(0, 1),
            new Point(0.5, 0),
            new Point(1, 0.5),
            new Point(0.5, 1),
            new Point(0, 0.5));

    /** What a drag has done so far. */
    public sealed interface Change {}

    /** A step on the canvas. */
    public record Moved(Point by) implements Change {}

    /** Degrees clockwise as seen, whole turns included. */
    public record Turned(double degrees) implements Change {}

    /** Factors along the box's own sides. */
    public record Scaled(double across, double down) implements Change {}

    /** Takes hold of the handle under the pointer, or else of the whole box. Shift keeps moves straight and turns to 15°. */
    public Function<Pointer, Change> grip(Point start) {
        if (knob().distanceTo(start) <= Painting.REACH) {
            return new Turning(pivot, start)::to;
        }
        return SIZERS.stream()
                .filter(share -> at(share).distanceTo(start) <= Painting.REACH)
                .findFirst()
                .<Function<Pointer, Change>>map(share -> pointer -> scaled(share, start, pointer.onCanvas()))
                .orElse(pointer -> new Moved(Arrow.squared(pointer.onCanvas().minus(start), pointer.shift())));
    }

    /** Whether a point is on a handle. */
    public boolean holds(Point point) {
        return Stream.concat(Stream.of(knob()), SIZERS.stream().map(this::at))
                .anyMatch(handle -> handle.distanceTo(point) <= Painting.REACH);
    }

    public void paint(Graphics2D graphics, Color colour) {
        Painting.guide(graphics, Painting.shape(box, toCanvas), colour);
        Painting.guide(graphics, Painting.path(List.of(at(new Point(0.5, 0)), knob()), false), colour);
        Painting.guide(graphics, Painting.circle(pivot, 5), colour);
        for (Point arm : List.of(new Point(9, 0), new Point(0, 9))) {
            Painting.guide(graphics, Painting.path(List.of(pivot.minus(arm), pivot.plus(arm)), false), colour);
        }
        SIZERS.forEach(share -> Painting.handle(graphics, at(share), false));
        Painting.handle(graphics, knob(), true);
    }

    /** Where the knob that turns it is. */
    public Point knob() {
        Point top = at(new Point(0.5, 0));
        return top.plus(Point.heading(top.minus(at(MIDDLE)).degrees()).times(STALK));
    }

    private Point at(Point share) {
        return toCanvas.apply(box.corner().plus(new Point(share.x() * box.width(), share.y() * box.height())));
    }

    private Change scaled(Point share, Point start, Point now) {
        boolean across = share.x() != MIDDLE.x();
        boolean down = share.y() != MIDDLE.y();
        Point axis = across && down ? start.minus(pivot) : at(share).minus(at(MIDDLE));
        double reach = start.minus(pivot).dot(axis);
        double factor = Math.abs(reach) < 1 ? 1 : now.minus(pivot).dot(axis) / reach;
        double safe = Math.copySign(Math.max(LEAST_SCALE, Math.abs(factor)), factor);
        return new Scaled(across ? safe : 1, down ? safe : 1);
    }

    /** Adds up the angle as it goes, so that a drag can wind up several turns. */
    private static final class Turning {
        private final Point pivot;
        private final double start;
        private double degrees;

        Turning(Point pivot, Point from) {
            this.pivot = pivot;
            start = from.minus(pivot).degrees();
        }

        Change to(Pointer pointer) {
            degrees += Math.IEEEremainder(pointer.onCanvas().minus(pivot).degrees() - start - degrees, 360);
            return new Turned(Arrow.snapped(degrees, pointer.shift()));
        }
    }
}
