package org.pegbar.film.inbetween;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.pegbar.assist.inbetween.web.Hint;
import org.pegbar.cel.Point;
import org.pegbar.cel.brush.Touch;
import org.pegbar.cel.vector.MeasuredPath;
import org.pegbar.film.Project;
import org.pegbar.film.library.Drawing;
import org.pegbar.film.library.Inbetween;
import org.pegbar.film.library.Library;
import org.pegbar.film.library.Shelf;
import org.pegbar.film.scene.Column;
import org.pegbar.timing.Frames;

/**
 * A move of some of a layer's drawings, or of a part of each, which their loops and their ends of any hints and arcs follow.
 *
 * @param frames those whose drawings were moved
 * @param move takes a place on such a drawing to where it now is, in the layer's pixels
 */
public record KeyMove(String layer, Frames frames, UnaryOperator<Point> move) {
    /**
     * The project after the move, with its in-betweens following. Where a copy of a key was moved, because other frames
     * still show the key, the in-betweens beside the copy are copied too.
     */
    public Project follow(Project before, Project after) {
        return before.library().drawings().dependentPages().isEmpty() ? after : new Follower(before, after).done();
    }

    /** Whether an in-between on a frame has both of its keys moved, and so needs no moving itself. */
    public boolean carries(Column column, int frame, Inbetween inbetween) {
        return inbetween.needs().stream().allMatch(key -> movedBeside(column, frame, key));
    }

    /** For each drawing that was moved, the one that stands in its place: itself, or a copy. */
    private Map<Integer, Integer> successors(Column was, Column now) {
        Map<Integer, Integer> successors = new HashMap<>();
        successors.put(was.drawingOn(frames.first()), now.drawingOn(frames.first()));
        was.exposures().stream()
                .filter(exposure -> frames.contains(exposure.frame()))
                .forEach(exposure -> successors.put(exposure.drawing(), now.drawingOn(exposure.frame())));
        return successors;
    }

    /** Whether a key was moved on the nearest frame to this one that shows it, within the reach of one gap. */
    private boolean movedBeside(Column column, int frame, int key) {
        List<Column.Exposure> exposures = column.exposures();
        int middle = column.indexOn(frame);
        for (int away = 1; away <= Gap.MOST + 1; away++) {
            if (middle - away >= 0 && exposures.get(middle - away).drawing() == key) {
                return frames.contains(column.span(middle - away).last());
            }
            if (middle + away < exposures.size() && exposures.get(middle + away).drawing() == key) {
                return frames.contains(exposures.get(middle + away).frame());
            }
        }
        return false;
    }

    private Inbetween.Leg steered(Inbetween.Leg leg, Set<Integer> moved, Library before) {
        UnaryOperator<Point> first = moved.contains(leg.from()) ? move : UnaryOperator.identity();
        UnaryOperator<Point> last = moved.contains(leg.to()) ? move : UnaryOperator.identity();
        UnaryOperator<Hint> follow = hint -> new Hint(first.apply(hint.from()), last.apply(hint.to()));
        Inbetween.Leg hinted = leg.withHints(
                        leg.hints().stream().map(follow).toList(),
                        leg.aside().stream()
                                .map(aside -> aside.withHint(follow.apply(aside.hint())))
                                .toList())
                .withMomentum(leg.momentum().map(momentum -> momentum.moved(first, last)))
                .withParts(leg.parts().stream()
                        .map(part -> moved.contains(part.onLast() ? leg.to() : leg.from())
                                ? part.withOutline(LoopFollowing.moved(part.outline(), leg.linesIn(part, before), move))
                                : part)
                        .toList());
        if (leg.arc().isEmpty()) {
            return hinted;
        }
        return hinted.withArc(
                leg.arcRunsForwards(before) ? stretched(leg.arc(), first, last) : stretched(leg.arc(), last, first));
    }

    /** Each end goes with its key, and the points between share both shifts by how far along they are. */
    private static List<Point> stretched(List<Point> arc, UnaryOperator<Point> start, UnaryOperator<Point> end) {
        Point startShift = start.apply(arc.getFirst()).minus(arc.getFirst());
        Point endShift = end.apply(arc.getLast()).minus(arc.getLast());
        MeasuredPath course = MeasuredPath.of(arc.stream().map(Touch::of).toList());
        return IntStream.range(0, arc.size())
                .mapToObj(i -> arc.get(i)
                        .plus(startShift.towards(endShift, course.distances()[i] / Math.max(1e-9, course.length()))))
                .toList();
    }

    /** The work of one {@link #follow}. */
    private final class Follower {
        private final Project before;
        private final Project after;
        private final Column was;
        private final Column now;
        private final Map<Integer, Integer> successors;
        private final Map<List<Object>, Inbetween.Leg> legs = new HashMap<>();
        private final Map<Drawing, Integer> copies = new HashMap<>();
        private Shelf<Drawing> drawings;

        Follower(Project before, Project after) {
            this.before = before;
            this.after = after;
            was = before.scene().layer(layer).column();
            now = after.scene().layer(layer).column();
            successors = successors(was, now);
            drawings = after.library().drawings();
        }

        Project done() {
            after.library().drawings().dependents().forEach((number, drawing) -> {
                if (drawing.artwork() instanceof Inbetween inbetween
                        && inbetween.needs().stream().anyMatch(this::movedInPlace)) {
                    drawings = drawings.with(number, drawing.withArtwork(following(inbetween, this::movedInPlace)));
                }
            });
            Column column =
                    new Column(now.exposures().stream().map(this::besideCopies).toList(), now.length(), now.after());
            Project followed = after.withLibrary(after.library().withDrawings(drawings));
            return copies.isEmpty() ? followed : followed.changeLayer(layer, old -> old.withContent(column));
        }

        private Column.Exposure besideCopies(Column.Exposure exposure) {
            Optional<Drawing> drawing = after.library().drawings().find(exposure.drawing());
            Predicate<Integer> copied =
                    key -> successors.containsKey(key) && !movedInPlace(key) && movedBeside(was, exposure.frame(), key);
            if (!(drawing.map(Drawing::artwork).orElse(null) instanceof Inbetween inbetween)
                    || inbetween.needs().stream().noneMatch(copied)) {
                return exposure;
            }
            Drawing copy = drawing.orElseThrow().withArtwork(following(inbetween, copied.or(this::movedInPlace)));
            int number = copies.computeIfAbsent(copy, _ -> drawings.nextNumber());
            drawings = drawings.with(number, copy);
            return new Column.Exposure(exposure.frame(), number);
        }

        private Inbetween following(Inbetween inbetween, Predicate<Integer> test) {
            Set<Integer> moved = inbetween.needs().stream().filter(test).collect(Collectors.toSet());
            return inbetween
                    .withLeg(legs.computeIfAbsent(
                            List.of(inbetween.leg(), moved), _ -> steered(inbetween.leg(), moved, before.library())))
                    .relinked(key -> moved.contains(key) ? successors.getOrDefault(key, key) : key);
        }

        private boolean movedInPlace(int key) {
            return successors.getOrDefault(key, Column.BLANK) == key;
        }
    }
}
