package org.pegbar.film.vector;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pegbar.assist.fill.Tally;
import org.pegbar.assist.select.FrisketEdges;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Point;
import org.pegbar.cel.brush.Cutting;
import org.pegbar.cel.brush.Frisket;
import org.pegbar.cel.brush.Touch;
import org.pegbar.cel.compose.Sampling;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Plane;
import org.pegbar.cel.vector.InkLine;

/** Keeps the paint of a drawing up against a vector stroke that has been moved. Points are in the layer's pixels. */
public final class PaintFollowing {
    private static final double STEP_PX = 2;
    private static final double CLEAR_OF_LINE_PX = 1.5;

    private final Cel cel;
    private final double besidePx;

    /** The paint on the side that a line moves away from, and on the side that it moves into. */
    private record Sides(int behind, int ahead) {}

    private PaintFollowing(Cel cel, InkLine line) {
        this.cel = cel;
        besidePx = line.brush().sizePx() / 2 + CLEAR_OF_LINE_PX;
    }

    /** After a whole stroke has moved by a step. A ring takes all its paint along, and leaves what was round it. */
    public static Cel shifted(Cel cel, InkLine line, Point step) {
        List<Point> path = line.divided(STEP_PX).stream().map(Touch::at).toList();
        boolean ring = path.size() > 8
                && path.getFirst().distanceTo(path.getLast())
                        <= 2 * line.brush().sizePx() + 2;
        return ring && !cel.paint().isEmpty()
                ? new PaintFollowing(cel, line).carried(path, step)
                : bent(
                        cel,
                        line,
                        new StrokeBend(path, path.stream().map(step::plus).toList()));
    }

    /** After each point of a stroke has gone to another. The paint behind the line spreads over the ground that it gave up. */
    public static Cel bent(Cel cel, InkLine line, StrokeBend bend) {
        return cel.paint().isEmpty() ? cel : new PaintFollowing(cel, line).swept(bend.before(), bend.after());
    }

    private Cel carried(List<Point> ring, Point step) {
        Frisket inside = Frisket.around(ring, cel.placement());
        List<Point> beside = IntStream.range(0, ring.size())
                .boxed()
                .flatMap(i ->
                        Stream.of(ring.get(i).plus(across(ring, i)), ring.get(i).minus(across(ring, i))))
                .toList();
        int around = usualPaint(beside.stream().filter(place -> !inside.holds(place)));
        // A ring that only lies on paint has none of its own.
        if (usualPaint(beside.stream().filter(inside::holds)) == around) {
            return cel;
        }
        Frisket held = FrisketEdges.grown(inside, 1);
        Plane own = held.confine(Plane.EMPTY, cel.paint()).map(pixel -> pixel == around ? 0 : pixel);
        Cel bare = Cel.BLANK.moved(cel.placement());
        Cel left = bare.withPaint(new Frisket(own.map(pixel -> pixel == 0 ? 0 : Frisket.WHOLE), cel.placement())
                .confine(cel.paint(), Plane.filled(around)));
        return cel.withPaint(new Cutting(left, bare.withPaint(own))
                .joined(Affine.shift(step), Sampling.NEAREST)
                .paint());
    }

    private int usualPaint(Stream<Point> places) {
        return Tally.commonest(places.mapToInt(this::paintAt).toArray());
    }

    private Cel swept(List<Point> before, List<Point> after) {
        List<Point> backs = IntStream.range(0, before.size())
                .mapToObj(i -> across(before, i)
                        .times(-Math.signum(across(before, i).dot(after.get(i).minus(before.get(i))))))
                .toList();
        List<Sides> sides = IntStream.range(0, before.size())
                .mapToObj(i -> new Sides(
                        paintAt(before.get(i).plus(backs.get(i))),
                        paintAt(before.get(i).minus(backs.get(i)))))
                .toList();
        Plane paint = cel.paint();
        for (int first = 0, end; first < sides.size(); first = end) {
            Sides run = sides.get(first);
            for (end = first + 1; end < sides.size() && sides.get(end).equals(run); ) {
                end++;
            }
            if (run.behind() != run.ahead()) {
                int from = Math.max(0, first - 1);
                int to = Math.min(sides.size(), end + 1);
                List<Point> outline = Stream.concat(
                                IntStream.range(from, to)
                                        .mapToObj(i -> before.get(i).plus(backs.get(i))),
                                after.subList(from, to).reversed().stream())
                        .toList();
                Frisket gained = Frisket.around(outline, cel.placement());
                paint = gained.confine(
                        paint,
                        paint.retouch(
                                gained.inside().places(),
                                (pixels, _) -> Arrays.setAll(
                                        pixels, i -> pixels[i] == run.ahead() ? run.behind() : pixels[i])));
            }
        }
        return cel.withPaint(paint);
    }

    /** The step from the middle of the line to just beside it. */
    private Point across(List<Point> path, int at) {
        Point along = path.get(Math.min(path.size() - 1, at + 1)).minus(path.get(Math.max(0, at - 1)));
        return new Point(-along.y(), along.x()).times(besidePx / Math.max(1e-9, along.length()));
    }

    private int paintAt(Point place) {
        return cel.paint().get(cel.onPlanes(place));
    }
}
