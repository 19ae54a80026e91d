package org.pegbar.assist.inbetween;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pegbar.assist.lines.Centrelines;
import org.pegbar.assist.region.Ground;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.brush.Touch;
import org.pegbar.cel.vector.InkLine;
import org.pegbar.cel.vector.Inking;

/**
 * One in-between: all that is left of the nearer key, and those lines of the farther that have come out by now. Near the
 * middle, lines that the farther key would not have grow thin while its own grow thick, so that none pops.
 */
public final class InbetweenDrawing {

    /** An in-between's two planes, which cover a box. */
    public record Planes(Raster paint, Raster ink, Box box) {
        /** The part of it that lies on a sheet of paper. */
        public Raster on(Ground paper, Box sheet) {
            Raster picture = new Raster(sheet.width(), sheet.height());
            Arrays.fill(picture.pixels(), paper.pixel());
            Box shared = box.intersection(sheet);
            for (int y = shared.top(); y < shared.bottom(); y++) {
                int from = (y - box.top()) * box.width() - box.left();
                int to = (y - sheet.top()) * sheet.width() - sheet.left();
                for (int x = shared.left(); x < shared.right(); x++) {
                    picture.pixels()[to + x] =
                            Pixels.over(ink.pixels()[from + x], Pixels.over(paint.pixels()[from + x], paper.pixel()));
                }
            }
            return picture;
        }
    }

    private static final double STROKE_STEP_PX = 2;

    /** A vector stroke has one width, so it is cut where that has changed by such a share. */
    private static final double WIDTH_STEP = 0.25;

    /** One key's lines in one stacking. {@code widths} is the share of its weight that each piece has. */
    private record Lines(StackedKeys stacked, TravellingKey side, double[] widths) {
        InkRibbons ribbons() {
            return side.key().ribbons();
        }
    }

    private final StackedKeys nearer;
    private final List<Lines> lines = new ArrayList<>();

    InbetweenDrawing(StackedKeys nearer) {
        this.nearer = nearer;
        for (TravellingKey side : nearer.sides()) {
            double[] whole = new double[side.key().ribbons().size()];
            Arrays.fill(whole, 1);
            lines.add(new Lines(nearer, side, whole));
        }
    }

    /** {@code rivalry} is how far the lines have given way to those of the farther key's stacking, up to a half. */
    InbetweenDrawing(StackedKeys nearer, StackedKeys farther, double rivalry) {
        this.nearer = nearer;
        add(nearer, new SeenLines(farther), lacking -> 1 - rivalry * lacking);
        add(farther, new SeenLines(nearer), lacking -> rivalry * lacking);
    }

    private void add(StackedKeys stacked, SeenLines others, DoubleUnaryOperator width) {
        for (TravellingKey side : stacked.sides()) {
            lines.add(new Lines(
                    stacked,
                    side,
                    Arrays.stream(others.lacking(side)).map(width).toArray()));
        }
    }

    public Planes planes() {
        Box box = lines.stream()
                .map(some -> some.side().bounds(some.stacked().weight(some.side())))
                .reduce(Box::union)
                .orElseThrow();
        Planes planes = new Planes(new Raster(box.width(), box.height()), new Raster(box.width(), box.height()), box);
        nearer.paint(planes.paint(), box);
        for (Lines some : lines) {
            some.ribbons()
                    .draw(
                            some.side(),
                            some.stacked().cover(),
                            some.stacked().weight(some.side()),
                            some.widths(),
                            planes.ink(),
                            box);
        }
        return planes;
    }

    /** The same ink as vectors, given the strokes that the keys were drawn from. */
    public Inking strokes(Inking first, Inking last) {
        return new Inking(lines.stream()
                .flatMap(some -> (some.stacked().isFirst(some.side()) ? first : last)
                        .lines().stream().flatMap(line -> carried(some, line)))
                .toList());
    }

    private static Stream<InkLine> carried(Lines some, InkLine line) {
        InkRibbons ribbons = some.ribbons();
        Map<Long, DoubleSummaryStatistics> grades = Arrays.stream(some.widths())
                .boxed()
                .collect(Collectors.groupingBy(
                        InbetweenDrawing::grade, TreeMap::new, Collectors.summarizingDouble(width -> width)));
        grades.remove(0L);
        return grades.entrySet().stream()
                .flatMap(grade -> line
                        .where(
                                touch -> grade(some.widths()[ribbons.pieceAt(touch.at())]) == grade.getKey()
                                        && ribbons.shows(
                                                touch.at(),
                                                some.side(),
                                                some.stacked().cover()),
                                STROKE_STEP_PX)
                        .stream()
                        .map(stretch -> carried(some, stretch, grade.getValue().getAverage())));
    }

    private static long grade(double width) {
        return Math.round(width / WIDTH_STEP);
    }

    private static InkLine carried(Lines some, InkLine line, double width) {
        List<Touch> touches = line.divided(STROKE_STEP_PX);
        List<Point> moves = Centrelines.smoothed(touches.stream()
                .map(touch -> some.ribbons().carry(touch.at(), some.side()).minus(touch.at()))
                .toList());
        return line.along(IntStream.range(0, moves.size())
                        .mapToObj(i -> touches.get(i).moved(Affine.shift(moves.get(i))))
                        .toList())
                .withWidth(line.brush().sizePx() * some.stacked().weight(some.side()) * width)
                .simplified();
    }
}
