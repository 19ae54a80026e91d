package org.pegbar.io.diagram;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Size;
import org.pegbar.timing.check.Sighting;
import org.pegbar.timing.check.Verdict;
import org.pegbar.timing.check.Verdict.Placing;

/** A verdict as a picture: each drawing where it was drawn, against where it belongs. */
public final class VerdictDiagram {
    private static final int WIDTH = 960;
    private static final int MARGIN = 28;
    private static final Box STAGE = new Box(MARGIN, 76, 560, 470);
    private static final Box GRAPH = new Box(610, 96, WIDTH - MARGIN, 440);
    private static final int LINE = 16;
    private static final int MOST_LINES = 24;
    private static final double NUMBER_FITS = 8;

    private static final Pattern WRAPPED = Pattern.compile("\\S.{0,150}(?=\\s|$)");

    private VerdictDiagram() {}

    /** The marks over the picture; {@code toPicture} takes the verdict's pixels to theirs. */
    public static List<Mark> marks(Verdict verdict, Affine toPicture) {
        List<Mark> marks = new ArrayList<>();
        Numerals numerals = new Numerals(11);
        Set<Integer> faulted =
                verdict.faults().stream().map(Verdict.Fault::frame).collect(Collectors.toSet());
        List<Placing> wrongFirst = verdict.placings().stream()
                .sorted(Comparator.comparing(placing -> !isShownWrong(placing, faulted)))
                .toList();
        for (Placing placing : wrongFirst) {
            Point drawn = toPicture.apply(
                    new Point(placing.drawn().x(), placing.drawn().y()));
            double radius = placing.drawn().size() / 2 * toPicture.magnification();
            boolean wrong = isShownWrong(placing, faulted);
            if (wrong) {
                Point right = toPicture.apply(new Point(placing.rightX(), placing.rightY()));
                Point step = right.minus(drawn);
                Point rim = step.times(Math.min(0.5, radius / Math.max(1, step.length())));
                if (step.length() > 2 * radius) {
                    marks.add(
                            Mark.Line.of(drawn.plus(rim), right.minus(rim), Mark.Pen.solid(Inks.faint(Inks.WRONG), 1)));
                }
                marks.add(new Mark.Ring(right, radius, new Mark.Pen(Inks.RIGHT, 2, true)));
            }
            marks.add(new Mark.Ring(
                    drawn,
                    radius,
                    wrong ? Mark.Pen.solid(Inks.WRONG, 2) : Mark.Pen.solid(Inks.faint(Inks.RIGHT), 1.3)));
            int number = verdict.trail().filmed()
                    ? placing.drawn().frame()
                    : placing.drawn().drawing();
            numerals.offer(
                    drawn.plus(new Point(radius < NUMBER_FITS ? radius + 11 : 0, 0)),
                    number,
                    wrong ? Inks.WRONG : Inks.QUIET);
        }
        for (Sighting lacking : verdict.lacking()) {
            marks.add(new Mark.Ring(
                    toPicture.apply(new Point(lacking.x(), lacking.y())),
                    lacking.size() / 2 * toPicture.magnification(),
                    new Mark.Pen(Inks.RIGHT, 2, true)));
        }
        marks.addAll(numerals.labels());
        return marks.reversed();
    }

    private static boolean isShownWrong(Placing placing, Set<Integer> faulted) {
        return placing.wrong()
                && (faulted.contains(placing.drawn().frame())
                        || placing.offPx() > placing.drawn().size() / 5);
    }

    /** A page to hand back: the picture, the motion graph of the first that is wrong, and the words, headline first. */
    public static Page page(String title, List<String> words, List<Verdict> verdicts, Raster scenery, Size field) {
        Verdict verdict = Collections.min(
                verdicts,
                Comparator.comparing((Verdict each) -> each.faults().isEmpty()).thenComparing(Verdict::ok));
        List<Mark> marks = new ArrayList<>();
        marks.add(new Mark.Label(new Point(MARGIN, MARGIN), title, Inks.TEXT, 16, 0));
        marks.add(new Mark.Label(
                new Point(MARGIN, MARGIN + 22),
                words.getFirst(),
                verdict.ok() ? Inks.RIGHT : verdict.faults().isEmpty() ? Inks.TEXT : Inks.WRONG,
                12,
                0));
        // A camera that pans takes the subject beyond its first picture.
        Stream<Point> places = verdict.trail().sightings().stream().map(seen -> new Point(seen.x(), seen.y()));
        Affine fitting = FitToBox.into(
                STAGE,
                Stream.concat(Stream.of(Point.ZERO, new Point(field.width(), field.height())), places)
                        .toList());
        marks.add(new Mark.Backdrop(faded(scenery), Point.ZERO, field.width(), field.height()).moved(fitting));
        marks.add(outline(fitting.apply(field.box())));
        verdicts.forEach(each -> marks.addAll(marks(each, fitting)));
        marks.addAll(graph(verdict));
        List<String> lines = Stream.concat(
                        words.stream().skip(1), verdict.details().stream().map(Verdict.Fault::toString))
                .flatMap(line ->
                        WRAPPED.matcher(line).results().map(part -> part.group().strip()))
                .toList();
        int shown = Math.min(MOST_LINES, lines.size());
        for (int i = 0; i < shown; i++) {
            String text =
                    i == MOST_LINES - 1 && lines.size() > shown ? "and " + (lines.size() - i) + " more" : lines.get(i);
            marks.add(new Mark.Label(new Point(MARGIN, STAGE.bottom() + (i + 1.5) * LINE), text, Inks.TEXT, 11, 0));
        }
        return new Page(new Size(WIDTH, STAGE.bottom() + (shown + 2) * LINE), marks);
    }

    private static Raster faded(Raster scenery) {
        int white = Colour.WHITE.pixel();
        return new Raster(
                scenery.width(),
                scenery.height(),
                Arrays.stream(scenery.pixels())
                        .map(pixel -> Pixels.mix(Pixels.over(pixel, white), white, 150))
                        .toArray());
    }

    private static Mark outline(Box box) {
        Point corner = box.corner();
        return new Mark.Line(
                List.of(
                        corner,
                        new Point(box.right(), box.top()),
                        new Point(box.right(), box.bottom()),
                        new Point(box.left(), box.bottom()),
                        corner),
                Mark.Pen.solid(Inks.faint(Inks.QUIET), 1));
    }

    private static List<Mark> graph(Verdict verdict) {
        List<Placing> placings = verdict.placings();
        boolean upright = verdict.isUpright();
        ToDoubleFunction<Placing> drawn =
                placing -> upright ? placing.drawn().y() : -placing.drawn().x();
        ToDoubleFunction<Placing> right = placing -> upright ? placing.rightY() : -placing.rightX();
        DoubleSummaryStatistics range = Stream.of(drawn, right)
                .flatMapToDouble(value -> placings.stream().mapToDouble(value))
                .summaryStatistics();
        int first = placings.getFirst().drawn().frame();
        int last = placings.getLast().drawn().frame();
        Box plot = GRAPH.grown(-10);
        Affine toPlot = Affine.shift(-first, -range.getMin())
                .then(Affine.scale(
                        (double) plot.width() / (last - first),
                        plot.height() / Math.max(1, range.getMax() - range.getMin())))
                .then(Affine.shift(plot.corner()));
        BiFunction<Placing, ToDoubleFunction<Placing>, Point> plotted =
                (placing, value) -> toPlot.apply(new Point(placing.drawn().frame(), value.applyAsDouble(placing)));
        List<Mark> marks = new ArrayList<>(List.of(
                outline(GRAPH),
                new Mark.Label(
                        GRAPH.corner().minus(new Point(0, 12)),
                        (upright ? "height" : "place across") + " by frame: dots are drawn, the line is right",
                        Inks.QUIET,
                        10,
                        0),
                new Mark.Line(
                        placings.stream()
                                .map(placing -> plotted.apply(placing, right))
                                .toList(),
                        Mark.Pen.solid(Inks.RIGHT, 1.5))));
        Numerals frames = new Numerals(9);
        for (Placing placing : placings) {
            Point dot = plotted.apply(placing, drawn);
            marks.add(new Mark.Ring(
                    dot, 1.5, Mark.Pen.solid(isShownWrong(placing, Set.of()) ? Inks.WRONG : Inks.TEXT, 3)));
            frames.offer(
                    new Point(dot.x(), GRAPH.bottom() + 10), placing.drawn().frame(), Inks.QUIET);
        }
        marks.addAll(frames.labels());
        return marks;
    }
}
