package org.pegbar.film.paint;

import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.pegbar.assist.colouring.NextToPaint;
import org.pegbar.film.Project;
import org.pegbar.timing.Frames;

/** How far the colouring of a layer's drawings has come, and which to look at next. */
public record RunReview(List<Stage> drawings) {
    /**
     * One drawing.
     *
     * @param frame the first that shows it
     * @param doubts how many of its doubtful areas nobody has reviewed
     */
    public record Stage(int frame, Painter painter, int doubts) {}

    /** Who painted a drawing. */
    public enum Painter {
        NOBODY,
        HAND,
        PEGBAR
    }

    /** It lists no drawings until some have been coloured. */
    public static RunReview of(Project project, String layer, Frames range) {
        List<Integer> starts = FillBounds.USUAL.firstFrames(project, layer, range);
        boolean coloured = starts.stream()
                .anyMatch(frame -> Surface.guess(project, layer, frame).isOpen());
        return new RunReview(starts.stream()
                .filter(_ -> coloured)
                .map(frame -> new Stage(
                        frame,
                        painter(project, layer, frame),
                        Surface.doubts(project, layer, frame).size()))
                .toList());
    }

    private static Painter painter(Project project, String layer, int frame) {
        if (Surface.guess(project, layer, frame).isOpen()) {
            return Painter.PEGBAR;
        }
        return project.cel(layer, frame).paint().isEmpty() ? Painter.NOBODY : Painter.HAND;
    }

    public List<Integer> doubtfulFrames() {
        return drawings.stream()
                .filter(stage -> stage.doubts() > 0)
                .map(Stage::frame)
                .toList();
    }

    /** The frame on which corrections will do the most good, unless nothing is doubtful. */
    public Optional<Integer> suggestedFrame() {
        NavigableSet<Integer> finished = IntStream.range(0, drawings.size())
                .filter(index -> drawings.get(index).painter() == Painter.HAND)
                .boxed()
                .collect(Collectors.toCollection(TreeSet::new));
        return NextToPaint.toMend(drawings.stream().mapToInt(Stage::doubts).toArray(), finished).stream()
                .mapToObj(index -> drawings.get(index).frame())
                .findFirst();
    }
}
