package org.pegbar.studio.inbetween;

import java.awt.Graphics2D;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import javax.swing.SwingUtilities;
import org.pegbar.assist.inbetween.web.Hint;
import org.pegbar.cel.Point;
import org.pegbar.cel.tile.Stored;
import org.pegbar.film.Project;
import org.pegbar.film.inbetween.TimedLeg;
import org.pegbar.film.library.Inbetween;
import org.pegbar.film.library.LegMatch;
import org.pegbar.film.library.Library;
import org.pegbar.film.scene.Column;
import org.pegbar.studio.desk.Overlay;
import org.pegbar.studio.desk.Viewer;
import org.pegbar.studio.widget.Painting;
import org.pegbar.studio.widget.Watched;
import org.pegbar.studio.widget.WorkerThreads;

/** Marks the places on an in-between where its keys may be wrongly matched. */
final class DoubtMarks implements Overlay {
    private final GapInHand gap;
    private final Viewer viewer;
    private final Watched<Boolean> shown;
    private final Executor worker = WorkerThreads.latest("In-between review");
    private Optional<Stored<LegMatch>> asked = Optional.empty();
    private Optional<Found> found = Optional.empty();

    private record Found(Inbetween.Leg leg, List<Hint> doubts) {}

    DoubtMarks(GapInHand gap, Viewer viewer, Watched<Boolean> shown) {
        this.gap = gap;
        this.viewer = viewer;
        this.shown = shown;
    }

    @Override
    public void paint(Graphics2D graphics) {
        Project project = gap.document().shown();
        inbetween(project).ifPresent(inbetween -> {
            Inbetween.Leg leg = inbetween.leg();
            if (!leg.match().equals(asked)) {
                asked = leg.match();
                worker.execute(() -> look(leg, project.library()));
            }
            doubts(inbetween).forEach(doubt -> Painting.doubt(graphics, place(doubt, inbetween)));
        });
    }

    /** What the match took the place for whose mark is under the pointer, from the gap's earlier key to its later. */
    Optional<Hint> at(Point onCanvas) {
        Project project = gap.document().project();
        return inbetween(project)
                .flatMap(inbetween -> doubts(inbetween).stream()
                        .filter(doubt -> Painting.onDoubt(place(doubt, inbetween), onCanvas))
                        .findFirst()
                        .map(doubt -> gap.leg(project).orElseThrow().from()
                                        == inbetween.leg().from()
                                ? doubt
                                : doubt.reversed()));
    }

    /** The middle frames of a column's doubtful legs. It is slow if they have yet to be matched. */
    static List<Integer> doubtfulFrames(Column column, Library library) {
        return TimedLeg.allOf(column, library).stream()
                .filter(timed -> !timed.leg().doubts(library).isEmpty())
                .map(timed -> List.copyOf(
                        timed.gap().live().subMap(timed.from(), timed.to()).keySet()))
                .map(frames -> frames.get(frames.size() / 2))
                .toList();
    }

    private Optional<Inbetween> inbetween(Project project) {
        return shown.get()
                        && gap.document().preview().onCanvas().isEmpty()
                        && !gap.focus().playing().get()
                        && !project.library().drawings().dependentPages().isEmpty()
                ? gap.inbetween(project)
                : Optional.empty();
    }

    private List<Hint> doubts(Inbetween inbetween) {
        return found.filter(known -> known.leg().match().equals(inbetween.leg().match()))
                .map(Found::doubts)
                .orElse(List.of());
    }

    private Point place(Hint doubt, Inbetween inbetween) {
        return viewer.layerToCanvas().apply(doubt.from().towards(doubt.to(), inbetween.share()));
    }

    private void look(Inbetween.Leg leg, Library library) {
        Found marks = new Found(leg, leg.doubts(library));
        SwingUtilities.invokeLater(() -> {
            found = Optional.of(marks);
            if (!marks.doubts().isEmpty()) {
                viewer.easel().component().repaint();
            }
        });
    }
}
