package org.pegbar.studio.paint;

import java.awt.Graphics2D;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import javax.swing.SwingUtilities;
import org.pegbar.assist.fill.Specks;
import org.pegbar.cel.Point;
import org.pegbar.film.paint.Surface;
import org.pegbar.studio.desk.Overlay;
import org.pegbar.studio.desk.Viewer;
import org.pegbar.studio.widget.Painting;
import org.pegbar.studio.widget.Theme;
import org.pegbar.studio.widget.WorkerThreads;
import org.pegbar.timing.Refusal;

/** Marks the areas whose paint is doubtful, and rings the specks that are bare. */
final class ReviewMarks implements Overlay {
    private static final double RADIUS_PX = 10;

    private final Viewer viewer;
    private final PaintBox box;
    private final Executor worker = WorkerThreads.latest("Paint review");
    private Optional<Wanted> asked = Optional.empty();
    private Optional<Found> found = Optional.empty();

    private record Wanted(PaintBox.Subject subject, boolean doubts, boolean specks) {}

    /** Places on the field. */
    private record Found(Wanted wanted, List<Point> doubts, List<Point> specks) {}

    ReviewMarks(Viewer viewer, PaintBox box) {
        this.viewer = viewer;
        this.box = box;
    }

    @Override
    public void paint(Graphics2D graphics) {
        Optional<Wanted> wanted =
                box.subject().map(subject -> new Wanted(subject, box.showDoubts.get(), box.showSpecks.get()));
        if (!wanted.equals(asked)) {
            asked = wanted;
            wanted.ifPresent(each -> worker.execute(() -> look(each)));
        }
        found.filter(marks -> wanted.equals(Optional.of(marks.wanted()))).ifPresent(marks -> {
            for (Point speck : marks.specks()) {
                Point at = viewer.fieldToCanvas().apply(speck);
                graphics.setColor(Theme.danger());
                graphics.fill(Painting.circle(at, RADIUS_PX / 3));
                Painting.ants(graphics, Painting.circle(at, RADIUS_PX));
            }
            marks.doubts()
                    .forEach(doubt ->
                            Painting.doubt(graphics, viewer.fieldToCanvas().apply(doubt)));
        });
    }

    private void look(Wanted wanted) {
        PaintBox.Subject subject = wanted.subject();
        try {
            Found marks = new Found(
                    wanted,
                    wanted.doubts() ? Surface.doubts(subject.project(), subject.layer(), subject.frame()) : List.of(),
                    wanted.specks() ? specks(subject.surface()) : List.of());
            SwingUtilities.invokeLater(() -> {
                found = Optional.of(marks);
                if (!marks.doubts().isEmpty() || !marks.specks().isEmpty()) {
                    viewer.easel().component().repaint();
                }
            });
        } catch (Refusal _) {
            // A layer that is out of the camera's sight has nothing to mark.
        }
    }

    private static List<Point> specks(Surface surface) {
        return Specks.find(surface.linework(), surface.cel().paint()).stream()
                .map(speck -> surface.toField().apply(speck.at()))
                .toList();
    }
}
