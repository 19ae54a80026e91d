package org.pegbar.studio.paint;

import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import org.pegbar.assist.fill.Areas;
import org.pegbar.assist.fill.Gestures;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.paint.FillCommand;
import org.pegbar.commands.paint.MendCommand;
import org.pegbar.film.paint.Surface;
import org.pegbar.studio.desk.Viewer;
import org.pegbar.studio.widget.WorkerThreads;
import org.pegbar.timing.Refusal;

/** Does the work of a click, and draws its picture, in the background while the pointer is still on its way, so that even the first is quick. */
final class FillPrefetch {
    private final Executor worker = WorkerThreads.latest("Fill ahead");
    private final Executor matcher = WorkerThreads.latest("Mend ahead");
    private final Viewer viewer;
    private volatile Optional<Foreseen> latest = Optional.empty();

    private record Foreseen(PaintBox.Subject subject, FillCommand expected, Surface surface, int area, Edit edit) {
        boolean answers(PaintBox.Subject asked, FillCommand click) {
            return subject.equals(asked)
                    && expected.color().equals(click.color())
                    && expected.mask() == click.mask()
                    && expected.inside().equals(click.inside())
                    && areaOf(surface, click) == area;
        }
    }

    FillPrefetch(Viewer viewer) {
        this.viewer = viewer;
    }

    /** Divides a drawing into areas, which are then kept for a while. */
    void divide(PaintBox.Subject subject) {
        attempt(subject::surface);
    }

    /** Matches the drawings that a mend would go through. The matches are then kept for a while. */
    void match(PaintBox.Subject subject, MendCommand mend) {
        matcher.execute(() -> {
            try {
                mend.run(subject.project()).prepare(subject.project(), subject.frame());
            } catch (Refusal | IOException _) {
                // A click says why it cannot be mended.
            }
        });
    }

    /** Works out a click that may come, unless it is in the same area as the last. */
    void foresee(PaintBox.Subject subject, FillCommand click) {
        attempt(() -> {
            if (ready(subject, click).isEmpty()) {
                workOut(subject, click)
                        .map(edit -> edit.apply(subject.project()))
                        .ifPresent(filled ->
                                SwingUtilities.invokeLater(() -> viewer.easel().foresee(_ -> filled)));
            }
        });
    }

    /** Hands over the edit that a click comes to, on the UI thread: at once if it was foreseen, or else as soon as it can be. */
    void whenReady(PaintBox.Subject subject, FillCommand click, Consumer<Edit> taker) {
        ready(subject, click)
                .ifPresentOrElse(
                        taker,
                        () -> attempt(() -> ready(subject, click)
                                .or(() -> workOut(subject, click))
                                .ifPresent(edit -> SwingUtilities.invokeLater(() -> taker.accept(edit)))));
    }

    private Optional<Edit> workOut(PaintBox.Subject subject, FillCommand click) {
        Surface surface = click.by().face(subject.surface(), click.points());
        int area = areaOf(surface, click);
        if (area == Areas.NONE) {
            return Optional.empty();
        }
        Edit edit = click.onOneFrame(subject.project());
        latest = Optional.of(new Foreseen(subject, click, surface, area, edit));
        return Optional.of(edit);
    }

    /** The edit that a click comes to, if it was foreseen. */
    Optional<Edit> ready(PaintBox.Subject subject, FillCommand click) {
        return latest.filter(foreseen -> foreseen.answers(subject, click)).map(Foreseen::edit);
    }

    void forget() {
        latest = Optional.empty();
    }

    private static int areaOf(Surface surface, FillCommand click) {
        try {
            return Gestures.click(
                    surface.linework(), surface.toPlane(click.points().getFirst()));
        } catch (Refusal _) {
            // A drag may start on a line or off the picture.
            return Areas.NONE;
        }
    }

    private void attempt(Runnable work) {
        worker.execute(() -> {
            try {
                work.run();
            } catch (Refusal _) {
                // What cannot be filled needs no preparing; a click there says why.
            }
        });
    }
}
