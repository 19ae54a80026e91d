package org.pegbar.cel.vector;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Point;
import org.pegbar.cel.brush.Brush;
import org.pegbar.cel.brush.Coat;
import org.pegbar.cel.brush.Medium;
import org.pegbar.cel.brush.Outlines;
import org.pegbar.cel.brush.RoundLine;
import org.pegbar.cel.brush.Stroke;
import org.pegbar.cel.brush.Touch;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Swatches;
import org.pegbar.timing.Refusal;

/**
 * One vector stroke, in its layer's pixels.
 *
 * @param colour clear for a shape with no line round it
 * @param fill the colour of its inside, which covers the lines under it; usually clear
 * @param swatch the number of the swatch that the line follows, in place of its colour
 * @param fillSwatch the same for its inside
 */
public record InkLine(
        Brush brush,
        Colour colour,
        Colour fill,
        List<Touch> path,
        Optional<Integer> swatch,
        Optional<Integer> fillSwatch) {
    private static final double EXACT_PX = 0.04;

    public InkLine {
        if (path.isEmpty()) {
            throw new Refusal("a stroke needs at least one point");
        }
        path = List.copyOf(path);
    }

    /** A line of plain colours. */
    public InkLine(Brush brush, Colour colour, Colour fill, List<Touch> path) {
        this(brush, colour, fill, path, Optional.empty(), Optional.empty());
    }

    /** A line with no fill. */
    public static InkLine of(Brush brush, Colour colour, List<Touch> path) {
        return new InkLine(brush, colour, Colour.CLEAR, path);
    }

    public boolean filled() {
        return fillPixel() != 0;
    }

    /** The line's colour or swatch, as a plane would hold it. */
    public int pixel() {
        return pixelOf(colour, swatch);
    }

    public int fillPixel() {
        return pixelOf(fill, fillSwatch);
    }

    /** With a colour or a swatch pixel for the line, and one for its inside. */
    public InkLine painted(int line, int inside) {
        return new InkLine(
                brush,
                line == pixel() ? colour : colourOf(line),
                inside == fillPixel() ? fill : colourOf(inside),
                path,
                swatchOf(line),
                swatchOf(inside));
    }

    /** A stretch of it, which has no inside. */
    InkLine stretch(List<Touch> part) {
        return along(part).painted(pixel(), 0);
    }

    private static int pixelOf(Colour colour, Optional<Integer> swatch) {
        return swatch.map(number -> Swatches.pixel(number, 255)).orElse(colour.pixel());
    }

    private static Colour colourOf(int pixel) {
        return Swatches.isSwatch(pixel) ? Colour.BLACK : Colour.ofPixel(pixel);
    }

    private static Optional<Integer> swatchOf(int pixel) {
        return Optional.of(pixel).filter(Swatches::isSwatch).map(Swatches::number);
    }

    public List<Point> points() {
        return path.stream().map(Touch::at).toList();
    }

    /** How wide it is at one of its touches, once it is {@link #rounded}. */
    public double widthPx(Touch touch) {
        return brush.sizePx() * (1 - brush.thinning() * (1 - touch.pressure()));
    }

    /** As near as a plain round brush comes to it. A filled shape keeps its own outline. */
    public InkLine rounded() {
        if (brush.dynamics().isEmpty()) {
            return this;
        }
        RoundLine round = RoundLine.of(brush, path);
        return new InkLine(round.brush(), colour, fill, filled() ? path : round.path(), swatch, fillSwatch)
                .simplified();
    }

    public InkLine along(List<Touch> changed) {
        return new InkLine(brush, colour, fill, changed, swatch, fillSwatch);
    }

    public InkLine withWidth(double pixels) {
        return new InkLine(brush.withSize(Math.min(Brush.LARGEST_PX, pixels)), colour, fill, path, swatch, fillSwatch);
    }

    /** The same line under a transform, which scales its width too. */
    public InkLine moved(Affine move) {
        return along(path.stream().map(touch -> touch.moved(move)).toList())
                .withWidth(brush.sizePx() * move.magnification());
    }

    /** How far a point is from its middle line. */
    public double distanceTo(Point point) {
        return placeNearest(point).distanceTo(point);
    }

    public Point placeNearest(Point point) {
        return MeasuredPath.of(path).placeNearest(point);
    }

    /** With the place nearest to a point pulled along, and the line following less and less for some way either side. */
    public InkLine pulled(Point from, Point by, double reachPx) {
        return pulledFinely(from, by, reachPx).simplified();
    }

    /** The same with as many touches however far it is pulled, so that each can be followed. */
    public InkLine pulledFinely(Point from, Point by, double reachPx) {
        MeasuredPath course = MeasuredPath.of(divided(Math.max(1, reachPx / 24)));
        double grip = course.distanceNearest(from);
        boolean ring = path.size() > 2
                && path.getFirst().at().distanceTo(path.getLast().at()) < 0.5;
        return along(IntStream.range(0, course.touches().size())
                .mapToObj(i -> {
                    double away = Math.abs(course.distances()[i] - grip);
                    double far = Math.min(1, (ring ? Math.min(away, course.length() - away) : away) / reachPx);
                    return course.touches().get(i).moved(Affine.shift(by.times(Math.pow(1 - far * far, 2))));
                })
                .toList());
    }

    /** Its touches, with more put in so that no step is longer than this. */
    public List<Touch> divided(double stepPx) {
        List<Touch> touches = new ArrayList<>(List.of(path.getFirst()));
        for (int i = 1; i < path.size(); i++) {
            int steps = Math.clamp(
                    (long) Math.ceil(path.get(i - 1).at().distanceTo(path.get(i).at()) / stepPx), 1, 10_000);
            for (int step = 1; step <= steps; step++) {
                touches.add(path.get(i - 1).towards(path.get(i), (double) step / steps));
            }
        }
        return touches;
    }

    /** Without the touches that change neither its course nor its width. */
    public InkLine simplified() {
        return simplified(EXACT_PX);
    }

    public InkLine simplified(double tolerancePx) {
        double[] distances = MeasuredPath.of(path).distances();
        List<Point> widths = IntStream.range(0, path.size())
                .mapToObj(i -> new Point(
                        distances[i],
                        Math.max(brush.sizePx() / 2, 2) * path.get(i).pressure()))
                .toList();
        return along(IntStream.concat(
                        Arrays.stream(Polylines.corners(points(), tolerancePx)),
                        Arrays.stream(Polylines.corners(widths, tolerancePx)))
                .sorted()
                .distinct()
                .mapToObj(path::get)
                .toList());
    }

    /** The stretches of it whose touches pass a test, looked at every so many pixels. */
    public List<InkLine> where(Predicate<Touch> kept, double stepPx) {
        List<Touch> touches = divided(stepPx);
        List<InkLine> stretches = new ArrayList<>();
        for (int from = 0, to = 0; from < touches.size(); from = ++to) {
            while (to < touches.size() && kept.test(touches.get(to))) {
                to++;
            }
            if (to - from == touches.size()) {
                return List.of(this);
            }
            if (to - from > 1) {
                stretches.add(stretch(touches.subList(from, to)).simplified());
            }
        }
        return stretches;
    }

    /** Every edit of a drawing asks this of all its strokes, so it is a plain loop. */
    Box bounds() {
        double left = Double.POSITIVE_INFINITY;
        double top = Double.POSITIVE_INFINITY;
        double right = Double.NEGATIVE_INFINITY;
        double bottom = Double.NEGATIVE_INFINITY;
        for (Touch touch : path) {
            left = Math.min(left, touch.at().x());
            top = Math.min(top, touch.at().y());
            right = Math.max(right, touch.at().x());
            bottom = Math.max(bottom, touch.at().y());
        }
        return Box.around(left - 1, top - 1, right + 1, bottom + 1).grown((int) brush.reachPx());
    }

    /** No more than {@link #distanceTo}, and far quicker: how far a point lies to one side of all its touches. */
    double clearance(Point point) {
        Box box = bounds();
        return Math.max(
                Math.max(box.left() - point.x(), point.x() - box.right()),
                Math.max(box.top() - point.y(), point.y() - box.bottom()));
    }

    /** A cel with this line on it. */
    public Cel on(Cel cel) {
        Cel painted = filled() ? Outlines.fill(cel, path, fillMedium(), brush.wholePixels()) : cel;
        return pixel() == 0 ? painted : Stroke.draw(painted, brush, medium(), path);
    }

    Medium medium() {
        return swatch.isPresent()
                ? new Coat(pixel(), Coat.Planes.INK, Coat.Way.OVER, Swatches.NONE)
                : new Medium.Ink(colour);
    }

    Medium fillMedium() {
        return new Medium.Paint(fillPixel(), true);
    }
}
