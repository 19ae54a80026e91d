package org.pegbar.film.paint;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pegbar.assist.colouring.Colouring;
import org.pegbar.assist.colouring.Colourist;
import org.pegbar.assist.colouring.Decision;
import org.pegbar.assist.colouring.ModelSheet;
import org.pegbar.assist.colouring.PaintedDrawing;
import org.pegbar.assist.fill.Areas;
import org.pegbar.assist.fill.Linework;
import org.pegbar.assist.fill.Stencil;
import org.pegbar.assist.fill.TraceLines;
import org.pegbar.cel.Point;
import org.pegbar.cel.Progress;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Plane;
import org.pegbar.film.Project;
import org.pegbar.film.library.Guess;
import org.pegbar.film.scene.Column;
import org.pegbar.timing.Frames;
import org.pegbar.timing.Refusal;

/**
 * Colours a layer's drawings from those that are painted, and from any model sheets. Paint laid by hand is never
 * changed, and is carried to the drawings on both sides of it.
 *
 * @param keepTraces whether red, green and blue lines stay in the picture
 * @param withShading whether shades that have no lines round them, gradients and textures are carried too
 */
public record RunColouring(
        String layer,
        Frames frames,
        FillBounds bounding,
        boolean keepTraces,
        boolean withShading,
        List<ModelSheet> models) {
    /** A mend changes the paint of an area that may be the corrected part, if the run now speaks for that paint. */
    private static final double MAY_BE_IT = 0.05;

    /** On a drawing that was never coloured, it must be more likely than not. */
    private static final double IS_IT = 0.5;

    private record Repainted(int frame, Cel cel, Guess guess) {}

    /**
     * Colours every drawing.
     *
     * @param from the frame of a drawing to take as finished, whoever painted it
     * @param finished takes each cel as it is made, so that it can be moved out of the heap
     */
    public Project apply(Project start, Optional<Integer> from, Progress progress, Consumer<Cel> finished) {
        LayerRun run =
                run(withOwnDrawings(start), from.filter(frame -> !bounding.isLive(start, layer, frame)), Map.of());
        Project project = run.project();
        for (int index : new TreeSet<>(run.keys())) {
            Surface key = run.surface(index);
            project = Surface.with(project, layer, run.starts().get(index), withoutTraces(key, key.cel()), key.guess());
        }
        return repaint(
                project, colourist(run, progress)::colour, finished, decision -> Optional.of(colour(run, decision)));
    }

    /** Carries the paint at a place on the field, on one frame, to that part of the other drawings. Nothing else changes. */
    public Project mend(Project start, int frame, Point onField, Progress progress, Consumer<Cel> finished) {
        Surface corrected = Surface.of(start, layer, frame, bounding);
        int area = corrected.linework().areaAt(corrected.toPlane(onField));
        if (area == Areas.NONE) {
            return start;
        }
        int paint =
                PaintedDrawing.paintsOf(corrected.linework(), corrected.cel().paint())[area];
        LayerRun run = run(start, Optional.empty(), Map.of(frame, area));
        int index = run.changed().keySet().iterator().next();
        return repaint(
                start,
                taker -> colourist(run, progress).colourAround(index, paint, taker),
                finished,
                // The painter has the corrected drawing in view, and takes its other areas as right.
                decision -> decision.index() == index ? Optional.empty() : mend(run, decision, paint));
    }

    /** Does the matching that a mend on a frame needs, which is then kept for a while. */
    public void prepare(Project project, int frame) {
        LayerRun run = run(project, Optional.empty(), Map.of(frame, Areas.NONE));
        colourist(run, Progress.UNWATCHED)
                .colourAround(run.changed().keySet().iterator().next(), 0, _ -> {});
    }

    private Colourist colourist(LayerRun run, Progress progress) {
        return new Colourist(run, models, withShading, progress);
    }

    private Project withOwnDrawings(Project start) {
        Project project = start;
        for (int frame : bounding.firstFrames(start, layer, frames)) {
            project = Surface.withOwnDrawing(project, layer, frame, bounding);
        }
        return project;
    }

    /** Takes the area that a mend is about by its frame. */
    private LayerRun run(Project project, Optional<Integer> from, Map<Integer, Integer> changed) {
        List<Integer> inRange = bounding.firstFrames(project, layer, frames);
        FinishedDrawings finished = new FinishedDrawings(project, layer, bounding);
        Set<Integer> keys = new TreeSet<>(finished.among(inRange, !models.isEmpty() || from.isPresent()));
        from.ifPresent(frame -> {
            if (bounding.column(project.scene(), layer).drawingOn(frame) == Column.BLANK || !finished.hasPaint(frame)) {
                throw new Refusal("layer '" + layer + "' has no painted drawing on frame " + frame);
            }
            keys.add(start(project, inRange, frame));
        });
        if (keys.isEmpty()) {
            keys.addAll(finished.among(bounding.firstFrames(project, layer, Frames.ALL), !models.isEmpty()).stream()
                    .map(frame -> start(project, inRange, frame))
                    .toList());
        }
        if (keys.isEmpty() && models.isEmpty()) {
            keys.add(inRange.stream()
                    .filter(finished::hasPaint)
                    .findFirst()
                    .orElseThrow(
                            () -> new Refusal("no drawing of layer '" + layer + "' is painted yet; fill one first")));
        }
        Map<Integer, Integer> mended = changed.entrySet().stream()
                .collect(Collectors.toMap(each -> start(project, inRange, each.getKey()), Map.Entry::getValue));
        List<Integer> starts = Stream.of(inRange, keys, mended.keySet())
                .flatMap(Collection::stream)
                .distinct()
                .sorted()
                .toList();
        if (starts.isEmpty()) {
            throw new Refusal("layer '" + layer + "' has no drawings on frames " + frames);
        }
        return new LayerRun(
                project,
                layer,
                bounding,
                starts,
                keys.stream().map(starts::indexOf).collect(Collectors.toSet()),
                withShading,
                mended.entrySet().stream()
                        .collect(Collectors.toMap(each -> starts.indexOf(each.getKey()), Map.Entry::getValue)));
    }

    /** The frame on which the run first shows the drawing of some frame, or else that frame. */
    private int start(Project project, List<Integer> starts, int frame) {
        Column lines = bounding.column(project.scene(), layer);
        return starts.contains(frame)
                ? frame
                : starts.stream()
                        .filter(other -> lines.drawingOn(other) == lines.drawingOn(frame))
                        .findFirst()
                        .orElse(frame);
    }

    private Project repaint(
            Project start,
            Consumer<Consumer<List<Decision>>> decisions,
            Consumer<Cel> finished,
            Function<Decision, Optional<Repainted>> work) {
        List<Repainted> done = new ArrayList<>();
        decisions.accept(few -> {
            for (Repainted each :
                    few.parallelStream().map(work).flatMap(Optional::stream).toList()) {
                finished.accept(each.cel());
                finished.accept(Cel.BLANK.withPaint(each.guess().paint()));
                done.add(each);
            }
        });
        done.sort(Comparator.comparingInt(Repainted::frame));
        Project project = start;
        for (Repainted each : done) {
            project = Surface.with(
                    Surface.withOwnDrawing(project, layer, each.frame(), bounding),
                    layer,
                    each.frame(),
                    each.cel(),
                    each.guess());
        }
        return project;
    }

    private Repainted colour(LayerRun run, Decision decision) {
        Surface surface = run.surface(decision.index());
        Linework linework = surface.linework();
        Colouring colouring = decision.on(linework);
        HandPaint handiwork = new HandPaint(surface);
        Plane fresh = colouring.plane();
        Cel cel = surface.uncovered(linework.stencil(area -> colouring.paints()[area] != 0));
        return new Repainted(
                run.starts().get(decision.index()),
                withoutTraces(surface, cel.withPaint(handiwork.aroundHandiwork(cel.paint(), fresh))),
                new Guess(
                        handiwork.aroundHandiwork(surface.guess().paint(), fresh),
                        decision.doubts().stream()
                                .map(linework.window().corner()::plus)
                                .toList()));
    }

    private Optional<Repainted> mend(LayerRun run, Decision decision, int paint) {
        int frame = run.starts().get(decision.index());
        boolean guessed = Surface.guess(run.project(), layer, frame).isOpen();
        BitSet areas = decision.following(paint, guessed ? MAY_BE_IT : IS_IT);
        if (areas.isEmpty()) {
            return Optional.empty();
        }
        Surface surface = run.surface(decision.index());
        Linework linework = surface.linework();
        List<Point> doubts = Stream.concat(
                        surface.guess().doubts().stream().filter(doubt -> !areas.get(linework.areaAt(doubt))),
                        decision.doubts().stream()
                                .map(linework.window().corner()::plus)
                                .filter(doubt -> areas.get(linework.areaAt(doubt))))
                .toList();
        int[] present = PaintedDrawing.paintsOf(linework, surface.cel().paint());
        IntStream.range(0, present.length)
                .filter(area -> present[area] == paint)
                .forEach(areas::clear);
        if (areas.isEmpty()) {
            return Optional.of(new Repainted(
                            frame, surface.cel(), new Guess(surface.guess().paint(), doubts)))
                    .filter(_ -> guessed
                            && !Set.copyOf(doubts)
                                    .equals(Set.copyOf(surface.guess().doubts())));
        }
        Stencil stencil = linework.stencil(areas::get);
        Plane fresh = stencil.copy(
                decision.on(linework).only(paint).plane(), surface.guess().paint());
        HandPaint handiwork = new HandPaint(surface);
        Cel cel = surface.uncovered(stencil);
        return Optional.of(new Repainted(
                frame,
                cel.withPaint(handiwork.aroundHandiwork(cel.paint(), fresh)),
                new Guess(handiwork.aroundHandiwork(surface.guess().paint(), fresh), doubts)));
    }

    private Cel withoutTraces(Surface surface, Cel cel) {
        return keepTraces || !surface.hasOwnLines() ? cel : new TraceLines(surface.linework()).hiddenIn(cel);
    }
}
