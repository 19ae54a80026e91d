package org.pegbar.film.inbetween;

import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.pegbar.film.Project;
import org.pegbar.film.library.Drawing;
import org.pegbar.film.library.Inbetween;
import org.pegbar.film.library.Library;
import org.pegbar.film.library.Passage;
import org.pegbar.film.library.Shelf;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Scene;

/**
 * Tells each leg of the matches on either side of it, so that a move passes through its keys with no corner. An
 * in-between is then drawn from what it holds itself, wherever it is copied or filed.
 */
final class SmoothKeys {
    private SmoothKeys() {}

    /** With the legs of some layers of every scene linked to their neighbours. */
    static Project linked(Project project, Predicate<Layer> chosen) {
        Shelf<Drawing> before = project.library().drawings();
        Shelf<Drawing> drawings = before;
        Set<Integer> done = new HashSet<>();
        for (Scene scene : project.scenes()) {
            for (Layer layer : scene.allLayers()) {
                if (layer.content() instanceof Column column
                        && chosen.test(layer)
                        && column.drawings()
                                .anyMatch(number -> !before.needs(number).isEmpty())) {
                    drawings = linked(column, project.library(), drawings, done);
                }
            }
        }
        return drawings == before
                ? project
                : project.withLibrary(project.library().withDrawings(drawings));
    }

    /** An in-between that is exposed more than once has the neighbours of the first time. */
    private static Shelf<Drawing> linked(Column column, Library library, Shelf<Drawing> drawings, Set<Integer> done) {
        NeighbouringKeys keys = new NeighbouringKeys(column, library);
        Shelf<Drawing> linked = drawings;
        for (TimedLeg timed : keys.legs()) {
            Passage before = towards(keys.before(timed));
            Passage after = towards(keys.after(timed));
            for (Map.Entry<Integer, Inbetween> live :
                    timed.gap().live().subMap(timed.from(), timed.to()).entrySet()) {
                int number = column.drawingOn(live.getKey());
                Inbetween.Leg leg = live.getValue().leg();
                boolean forwards = leg.from() == timed.leg().from();
                Optional<Passage> start = leg.start().map(_ -> forwards ? before : after);
                Optional<Passage> end = leg.end().map(_ -> forwards ? after : before);
                if (done.add(number) && !(start.equals(leg.start()) && end.equals(leg.end()))) {
                    linked = linked.with(
                            number,
                            linked.get(number).withArtwork(live.getValue().withLeg(leg.withPassages(start, end))));
                }
            }
        }
        return linked;
    }

    private static Passage towards(Optional<TimedLeg> neighbour) {
        return new Passage(neighbour.flatMap(timed -> timed.leg().match()));
    }
}
