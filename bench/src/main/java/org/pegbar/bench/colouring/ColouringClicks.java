package org.pegbar.bench.colouring;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pegbar.assist.colouring.FlatPaint;
import org.pegbar.assist.fill.Areas;
import org.pegbar.assist.fill.Linework;
import org.pegbar.assist.region.Distances;
import org.pegbar.assist.region.Ground;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.tile.Plane;
import org.pegbar.commands.declare.Command;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.paint.ApprovePaintCommand;
import org.pegbar.commands.paint.ColorizeCommand;
import org.pegbar.commands.paint.FillCommand;
import org.pegbar.commands.paint.MendCommand;
import org.pegbar.commands.paint.ModelOptions;
import org.pegbar.commands.paint.Walls;
import org.pegbar.commands.script.Script;
import org.pegbar.commands.select.Selection;
import org.pegbar.film.Project;
import org.pegbar.film.paint.FillBounds;
import org.pegbar.film.paint.Gesture;
import org.pegbar.film.paint.Paint;
import org.pegbar.film.paint.RunReview;
import org.pegbar.io.read.Reel;
import org.pegbar.io.read.Still;
import org.pegbar.timing.Frames;
import org.pegbar.timing.Refusal;

/**
 * Counts the clicks that it takes to get a clip fully right: {@code ColouringClicks LINES PAINTED [MODEL]}, where each
 * is a folder or an animated picture. A make-believe painter fills the first drawing, unless there is a model sheet, and
 * colours the sequence. Then they go to the suggested drawing, mend each wrong area, approve it and colour again, until
 * no area of over 10 pixels is wrong. When nothing is marked, they go to the first drawing that is still wrong.
 */
public final class ColouringClicks {
    private static final String LAYER = "lines";
    private static final int SMALLEST_PX = 10;
    private static final int SAME_COLOUR = 24;
    private static final int PAPER = 4;
    private static final int SPOTS = 15;

    /** Each drawing's areas, largest first, by its frame. */
    private final NavigableMap<Integer, List<Target>> targets = new TreeMap<>();

    private final ModelOptions models;
    private Project project;
    private int clicks;
    private int rounds;

    private record Target(Point at, int colour) {
        /** An off-white shirt must be painted, though it is nearly the colour of the paper. */
        boolean isMetBy(int shown) {
            return Ground.difference(shown, colour) < SAME_COLOUR && isPaper(shown) == isPaper(colour);
        }
    }

    private static boolean isPaper(int colour) {
        return Ground.WHITE.contrast(colour) < PAPER;
    }

    private ColouringClicks(Path lines, Path painted, List<Path> sheet) throws IOException {
        models = new ModelOptions(Optional.empty(), Optional.empty(), sheet);
        List<Raster> truths = new ArrayList<>();
        try (Reel reel = Reel.open(painted)) {
            for (Optional<Still> next = reel.next(); next.isPresent(); next = reel.next()) {
                truths.add(next.get().raster());
            }
        }
        Path script = lines.resolveSibling("clicks.peg");
        project = Script.parse(
                        "new --size %s%nimport '%s' --layer %s --on 1"
                                .formatted(truths.getFirst().size(), lines.getFileName(), LAYER),
                        script)
                .run(Project.EMPTY, Context.QUIET);
        FlatPaint palette = new FlatPaint();
        for (int frame : FillBounds.USUAL.firstFrames(project, LAYER, Frames.ALL)) {
            Raster truth = truths.get(frame - 1);
            targets.put(
                    frame,
                    targets(
                            Linework.of(project.cel(LAYER, frame).ink(), truth.box(), OptionalDouble.empty()),
                            truth,
                            palette));
        }
    }

    public static void main(String[] words) throws IOException {
        ColouringClicks painter = new ColouringClicks(
                Path.of(words[0]).toAbsolutePath(),
                Path.of(words[1]),
                Stream.of(words).skip(2).map(Path::of).toList());
        int byHand = painter.wrongInAll();
        int first = painter.begin();
        painter.finish();
        System.out.printf(
                Locale.ROOT,
                "%d drawings: %d clicks by hand; %d to fill the first and %d to mend, which is %.0f%%; %d drawings approved; %d areas left wrong%n",
                painter.targets.size(),
                byHand,
                first,
                painter.clicks,
                100.0 * (first + painter.clicks) / byHand,
                painter.rounds,
                painter.wrongInAll());
    }

    private static List<Target> targets(Linework linework, Raster truth, FlatPaint palette) {
        Areas areas = linework.areas();
        int[] paints = palette.read(linework, truth);
        Point[][] spots = areas.spots(SPOTS);
        Distances fromLines = new Distances(areas.walls());
        return IntStream.range(1, paints.length)
                .filter(area -> areas.size(area) > SMALLEST_PX)
                .boxed()
                .sorted(Comparator.comparingInt(area -> -areas.size(area)))
                .map(area -> new Target(
                        Collections.max(
                                List.of(spots[area]),
                                Comparator.comparingDouble(spot -> fromLines.at((int) spot.x(), (int) spot.y()))),
                        Pixels.over(paints[area], Ground.WHITE.pixel())))
                .toList();
    }

    private int begin() throws IOException {
        List<Target> first = models.sheet().isEmpty() ? wrong(targets.firstKey()) : List.of();
        for (Target target : first) {
            perform(new FillCommand(
                    LAYER,
                    List.of(target.at()),
                    paint(target),
                    Gesture.CLICK,
                    targets.firstKey(),
                    Optional.empty(),
                    false,
                    Walls.USUAL,
                    Selection.NONE));
        }
        return first.size();
    }

    private void finish() throws IOException {
        Set<Integer> open = new TreeSet<>(targets.keySet());
        while (true) {
            perform(new ColorizeCommand(LAYER, Optional.empty(), Frames.ALL, true, true, models, Walls.USUAL));
            Optional<Integer> faulty =
                    open.stream().filter(frame -> !wrong(frame).isEmpty()).findFirst();
            if (faulty.isEmpty()) {
                return;
            }
            int frame = RunReview.of(project, LAYER, Frames.ALL)
                    .suggestedFrame()
                    .filter(open::contains)
                    .orElseGet(faulty::get);
            for (Target target : Objects.requireNonNull(targets.get(frame))) {
                if (wrong(frame).contains(target)) {
                    mend(frame, target);
                }
            }
            if (!project.cel(LAYER, frame).paint().isEmpty()) {
                perform(new ApprovePaintCommand(LAYER, frame));
            }
            open.remove(frame);
            rounds++;
        }
    }

    private void mend(int frame, Target target) throws IOException {
        clicks++;
        try {
            perform(new MendCommand(LAYER, target.at(), paint(target), frame, Frames.ALL, models, Walls.USUAL));
        } catch (Refusal _) {
            // A sliver may have no pixel that is clear of the lines. It is counted among those left wrong.
        }
    }

    private List<Target> wrong(int frame) {
        Plane paint = project.cel(LAYER, frame).paint();
        return Objects.requireNonNull(targets.get(frame)).stream()
                .filter(target -> !target.isMetBy(Pixels.over(paint.get(target.at()), Ground.WHITE.pixel())))
                .toList();
    }

    private int wrongInAll() {
        return targets.keySet().stream().mapToInt(frame -> wrong(frame).size()).sum();
    }

    private static Paint paint(Target target) {
        return Paint.of(isPaper(target.colour()) ? Colour.CLEAR : Colour.ofPixel(target.colour()));
    }

    private void perform(Command command) throws IOException {
        project = command.resolve(project, Context.QUIET).apply(project);
    }
}
