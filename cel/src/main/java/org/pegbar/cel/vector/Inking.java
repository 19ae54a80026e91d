package org.pegbar.cel.vector;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Point;
import org.pegbar.cel.brush.Touch;

/** The vector strokes of a drawing, bottom first. */
public record Inking(List<InkLine> lines) {
    /** No strokes. */
    public static final Inking NONE = new Inking(List.of());

    public Inking {
        lines = List.copyOf(lines);
    }

    public Inking plus(List<InkLine> more) {
        return new Inking(Stream.concat(lines.stream(), more.stream()).toList());
    }

    public Inking moved(Affine move) {
        return new Inking(lines.stream().map(line -> line.moved(move)).toList());
    }

    public Box bounds() {
        return lines.stream().map(InkLine::bounds).reduce(Box.EMPTY, Box::union);
    }

    public boolean hasFills() {
        return lines.stream().anyMatch(InkLine::filled);
    }

    /** The index of the stroke whose ink is nearest to a point, if any is within reach. Of two alike, the upper. */
    public OptionalInt nearest(Point point, double reachPx) {
        OptionalInt nearest = OptionalInt.empty();
        double least = reachPx;
        for (int i = 0; i < lines.size(); i++) {
            InkLine line = lines.get(i);
            double half = line.brush().sizePx() / 2;
            if (line.clearance(point) - half > least) {
                continue;
            }
            double away = line.distanceTo(point) - half;
            if (away <= least) {
                least = away;
                nearest = OptionalInt.of(i);
            }
        }
        return nearest;
    }

    /** With any number of strokes in place of one. */
    public Inking replaced(int index, List<InkLine> by) {
        List<InkLine> changed = new ArrayList<>(lines);
        changed.remove(index);
        changed.addAll(index, by);
        return new Inking(changed);
    }

    /** Without the stretch of a stroke that lies round a point, as far as the nearest crossing or join on each side. */
    public Inking erasedToCrossings(int index, Point point) {
        InkLine line = lines.get(index);
        MeasuredPath course = MeasuredPath.of(line.path());
        double grip = course.distanceNearest(point);
        Box box = line.bounds();
        double[] stops = lines.stream()
                .filter(other -> other.bounds().touches(box))
                .flatMapToDouble(other -> DoubleStream.concat(
                        course.crossings(other.path()),
                        other.equals(line) ? DoubleStream.empty() : joins(line, course, other)))
                .filter(stop -> stop > 0.5 && stop < course.length() - 0.5)
                .toArray();
        OptionalDouble before = Arrays.stream(stops).filter(stop -> stop < grip).max();
        OptionalDouble after = Arrays.stream(stops).filter(stop -> stop >= grip).min();
        List<List<Touch>> kept = new ArrayList<>();
        if (course.at(0).at().distanceTo(course.at(course.length()).at()) < 0.5
                && stops.length > 1
                && (before.isEmpty() || after.isEmpty())) {
            // The stretch of a ring that is erased runs on through the place where the ring began.
            kept.add(course.between(
                    Arrays.stream(stops).min().orElseThrow(),
                    Arrays.stream(stops).max().orElseThrow()));
        } else {
            before.ifPresent(stop -> kept.add(course.between(0, stop)));
            after.ifPresent(stop -> kept.add(course.between(stop, course.length())));
        }
        return replaced(index, kept.stream().map(line::stretch).toList());
    }

    /** Without the stretches of line that an eraser's stroke passes over. A shape that is cut open loses its fill. */
    public Inking rubbed(InkLine eraser) {
        return rubbed(eraser, _ -> true);
    }

    /** The same, in only some places. */
    public Inking rubbed(InkLine eraser, Predicate<Point> allowed) {
        Box box = eraser.bounds();
        Predicate<Touch> spared = sparedBy(eraser).or(touch -> !allowed.test(touch.at()));
        return new Inking(lines.stream()
                .flatMap(line -> line.bounds().touches(box) ? line.where(spared, 0.5).stream() : Stream.of(line))
                .toList());
    }

    /** With every line that a brush's stroke passes over in that stroke's colour, from end to end. */
    public Inking recoloured(InkLine by) {
        Box box = by.bounds();
        Predicate<Touch> spared = sparedBy(by);
        return new Inking(lines.stream()
                .map(line -> line.pixel() != 0
                                && line.bounds().touches(box)
                                && !line.divided(1).stream().allMatch(spared)
                        ? line.painted(by.pixel(), line.fillPixel())
                        : line)
                .toList());
    }

    /** The same for only the stretches of those lines that are in some places. Filled shapes stay as they are. */
    public Inking recoloured(InkLine by, Predicate<Point> allowed) {
        return new Inking(lines.stream()
                .flatMap(line -> {
                    Inking whole = new Inking(List.of(line));
                    Inking inside = whole.without(allowed.negate());
                    Inking changed = inside.recoloured(by);
                    return (line.filled() || changed.equals(inside)
                                    ? whole
                                    : whole.without(allowed).plus(changed.lines()))
                            .lines().stream();
                })
                .toList());
    }

    /** With each line's colour or swatch pixel changed, and that of its inside. */
    public Inking repainted(IntUnaryOperator change) {
        return new Inking(lines.stream()
                .map(line -> line.painted(change.applyAsInt(line.pixel()), change.applyAsInt(line.fillPixel())))
                .toList());
    }

    private static Predicate<Touch> sparedBy(InkLine eraser) {
        Box box = eraser.bounds();
        MeasuredPath course = MeasuredPath.of(eraser.path());
        return touch -> !box.contains((int) touch.at().x(), (int) touch.at().y())
                || course.placeNearest(touch.at()).distanceTo(touch.at())
                        > eraser.brush().sizePx() / 2;
    }

    /** Without the stretches of line in some places. Filled shapes stay whole. */
    public Inking without(Predicate<Point> places) {
        return new Inking(lines.stream()
                .flatMap(line ->
                        line.filled() ? Stream.of(line) : line.where(touch -> !places.test(touch.at()), 0.5).stream())
                .toList());
    }

    /** Where the ends of another stroke rest on this one without crossing it. */
    private static DoubleStream joins(InkLine line, MeasuredPath course, InkLine other) {
        return Stream.of(other.path().getFirst().at(), other.path().getLast().at())
                .filter(end -> line.distanceTo(end)
                        <= (line.brush().sizePx() + other.brush().sizePx()) / 2)
                .mapToDouble(course::distanceNearest);
    }
}
