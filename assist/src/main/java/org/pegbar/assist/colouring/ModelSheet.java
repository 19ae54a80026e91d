package org.pegbar.assist.colouring;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.BiFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pegbar.assist.colouring.match.StudiedDrawing;
import org.pegbar.assist.fill.Areas;
import org.pegbar.assist.fill.Linework;
import org.pegbar.assist.lines.Separation;
import org.pegbar.assist.region.Ground;
import org.pegbar.assist.region.Mask;
import org.pegbar.assist.region.Regions;
import org.pegbar.cel.Box;
import org.pegbar.cel.Raster;
import org.pegbar.cel.tile.Plane;

/**
 * A painted picture of the characters that is none of the run's drawings: a model sheet, or a drawing from another shot.
 * Each figure on it is cut out, and tried at several sizes and facing both ways.
 */
public final class ModelSheet {
    private static final int MOST_FIGURES = 8;

    /** Anything under this share of the largest figure is a swatch or a word. */
    private static final double SMALLEST_FIGURE = 0.06;

    /** How large a figure may be, beside the size at which it would fill as much as the run's subject does. */
    private static final double[] SIZES = {0.5, 0.7, 1, 1.4};

    /** A costume may differ from left to right, so a mirrored figure must be clearly the better likeness. */
    private static final double MIRROR_HANDICAP = 0.95;

    private final Raster lines;
    private final Raster paint;
    private final BiFunction<Linework, Raster, int[]> reader;

    private record Trial(PaintedDrawing figure, double spanPx, double[] agreements) {}

    private ModelSheet(Raster lines, Raster paint, BiFunction<Linework, Raster, int[]> reader) {
        this.lines = lines;
        this.paint = paint;
        this.reader = reader;
    }

    /** From a finished picture, in which lines and paint are one. Takes the pixel value to paint each of its colours with. */
    public static ModelSheet ofPicture(Raster picture, FlatPaint palette, IntUnaryOperator painting) {
        Ground paper = Separation.paperOf(picture);
        Mask edges = Separation.of(picture.cut(picture.box().grown(Separation.MARGIN), paper.pixel()), paper)
                .lines()
                .cut(picture.box().moved(Separation.MARGIN, Separation.MARGIN));
        Raster lines = new Raster(picture.size());
        edges.forEachRun((y, left, right) ->
                Arrays.fill(lines.pixels(), y * lines.width() + left, y * lines.width() + right, 0xff000000));
        // On white paper, an eye or a shirt cannot be told from a hole, and is the likelier.
        boolean tinted = Ground.WHITE.contrast(paper.pixel()) > Separation.GRAIN;
        return new ModelSheet(
                lines,
                picture,
                (linework, painted) -> Arrays.stream(palette.read(linework, painted))
                        .map(colour ->
                                tinted && paper.contrast(colour) < Separation.GRAIN ? 0 : painting.applyAsInt(colour))
                        .toArray());
    }

    /** From a drawing that was painted under its lines. */
    public static ModelSheet ofPlanes(Plane ink, Plane paint) {
        Box box = ink.bounds().grown(Separation.MARGIN);
        return new ModelSheet(
                ink.read(box),
                paint.read(box),
                (linework, painted) -> PaintedDrawing.paintsOf(linework, Plane.of(painted)));
    }

    /**
     * Its figures, each at the size and facing that is most like some of the run's drawings.
     *
     * @param paper the paint of the paper around them
     */
    List<Exemplar> fittedTo(List<StudiedDrawing> samples, double spanPx, int paper, boolean shaded) {
        return figures().parallelStream()
                .flatMap(figure -> {
                    List<Trial> trials = Stream.of(false, true)
                            .flatMap(
                                    mirrored -> trials(cut(figure, mirrored, paper, shaded), mirrored, samples, spanPx))
                            .toList();
                    return IntStream.range(0, samples.size())
                            .mapToObj(sample -> Collections.max(
                                    trials, Comparator.comparingDouble(trial -> trial.agreements()[sample])))
                            .distinct()
                            .map(best -> Exemplar.of(best.figure(), best.spanPx()));
                })
                .toList();
    }

    private static Stream<Trial> trials(
            PaintedDrawing figure, boolean mirrored, List<StudiedDrawing> samples, double runSpanPx) {
        double own = StudiedDrawing.spanPx(figure.linework());
        return DoubleStream.concat(
                        DoubleStream.of(runSpanPx), Arrays.stream(SIZES).map(size -> own / size))
                .mapToObj(span -> {
                    StudiedDrawing studied = new StudiedDrawing(figure.linework(), span, true);
                    return new Trial(
                            figure,
                            span,
                            samples.stream()
                                    .mapToDouble(sample ->
                                            sample.link(studied).first().agreement() * (mirrored ? MIRROR_HANDICAP : 1))
                                    .toArray());
                });
    }

    /** The pixels of each. Thin lines, such as those that lead to a sheet's swatches, join nothing. */
    private List<Mask> figures() {
        Areas areas = Linework.of(Plane.of(lines), lines.box(), OptionalDouble.empty())
                .areas();
        int thinPx = (int) Math.ceil(areas.lines().weightPx()) + 1;
        Regions bodies =
                new Regions(areas.inside(areas::isOutside).grown(thinPx).inverse());
        List<Integer> largestFirst = IntStream.rangeClosed(1, bodies.count())
                .boxed()
                .sorted(Comparator.comparingInt(body -> -bodies.area(body)))
                .limit(MOST_FIGURES)
                .toList();
        return largestFirst.stream()
                .filter(body -> bodies.area(body) >= SMALLEST_FIGURE * bodies.area(largestFirst.getFirst()))
                .map(body -> bodies.mask(other -> other == body).grown(3 * thinPx))
                .toList();
    }

    private PaintedDrawing cut(Mask figure, boolean mirrored, int paper, boolean shaded) {
        Box box = figure.bounds().grown(Separation.MARGIN).intersection(lines.box());
        Raster ownLines = new Raster(box.width(), box.height());
        Raster ownPaint = new Raster(box.width(), box.height());
        int bare = Separation.paperOf(lines).pixel();
        for (int y = 0; y < box.height(); y++) {
            for (int x = 0; x < box.width(); x++) {
                int from = mirrored ? box.right() - 1 - x : box.left() + x;
                boolean inside = figure.get(from, box.top() + y);
                ownLines.set(x, y, inside ? lines.get(from, box.top() + y) : bare);
                ownPaint.set(x, y, inside ? paint.get(from, box.top() + y) : 0);
            }
        }
        Linework linework = Linework.of(Plane.of(ownLines), ownLines.box(), OptionalDouble.empty());
        int[] paints = reader.apply(linework, ownPaint);
        Arrays.setAll(paints, area -> linework.areas().isOutside(area) || paints[area] == 0 ? paper : paints[area]);
        linework.areas().forEachRun((area, y, left, right) -> {
            if (paints[area] == paper) {
                Arrays.fill(ownPaint.pixels(), y * box.width() + left, y * box.width() + right, paper);
            }
        });
        return new PaintedDrawing(linework, paints, shaded ? Optional.of(Plane.of(ownPaint)) : Optional.empty());
    }
}
