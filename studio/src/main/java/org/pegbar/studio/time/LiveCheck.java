package org.pegbar.studio.time;

import java.awt.Graphics2D;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Point;
import org.pegbar.cel.Progress;
import org.pegbar.commands.edit.BugLog;
import org.pegbar.commands.timing.CheckOptions;
import org.pegbar.commands.timing.Checked;
import org.pegbar.commands.timing.FixTimingCommand;
import org.pegbar.film.Project;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.spacing.Fix;
import org.pegbar.io.diagram.MarkPainter;
import org.pegbar.io.diagram.VerdictDiagram;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.Focus;
import org.pegbar.studio.desk.Notices;
import org.pegbar.studio.desk.Viewer;
import org.pegbar.studio.desk.WindowState;
import org.pegbar.studio.desk.Workspace;
import org.pegbar.studio.form.Choosers;
import org.pegbar.studio.widget.Watched;
import org.pegbar.studio.widget.WorkerThreads;
import org.pegbar.timing.units.Gravity;
import org.pegbar.timing.units.Length;

/** Checks the scene again, off the UI thread, after every change to it. */
final class LiveCheck {
    private static final long HEAD_START_NANOS = 150_000_000;

    /** The verdict, or the reason why there is none. */
    record Outcome(Optional<Checked> checked, String reason) {}

    private record Question(Project project, String layer, CheckOptions options) {}

    final Watched<Optional<CheckOptions.Intent>> intent;
    final Watched<Optional<Length>> size;
    final Watched<Gravity> gravity;
    final Watched<Optional<Point>> at;
    final Watched<Boolean> shown;
    final Watched<Outcome> outcome;

    private final Document document;
    private final Focus focus;
    private final Viewer viewer;
    private final Notices notices;
    private final Choosers choosers;
    private final Watched<Boolean> everywhere;
    private final Executor worker = WorkerThreads.latest("Check");
    private final AtomicReference<@Nullable Question> asked = new AtomicReference<>();

    LiveCheck(Document document, Focus focus, Viewer viewer, Notices notices, WindowState state, Choosers choosers) {
        this.document = document;
        this.focus = focus;
        this.viewer = viewer;
        this.notices = notices;
        this.choosers = choosers;
        intent = state.value(Optional.empty());
        size = state.value(Optional.empty());
        gravity = state.value(Gravity.EARTH);
        at = state.value(Optional.empty());
        shown = state.value(true);
        everywhere = state.value(false);
        outcome = state.value(new Outcome(Optional.empty(), "checking…"));
        focus.layerName().watch(() -> at.set(Optional.empty()));
        state.watch(this::refresh);
        state.onClose(() -> asked.set(null));
    }

    Watched<Boolean> everywhere() {
        return everywhere;
    }

    private boolean isOn() {
        return everywhere.get() || focus.workspace().get().equals(Workspace.TIME);
    }

    Optional<Checked> checked() {
        return outcome.get().checked().filter(_ -> isOn());
    }

    private CheckOptions options() {
        return new CheckOptions(intent.get(), size.get(), Optional.empty(), gravity.get(), at.get());
    }

    private void refresh() {
        if (!isOn()) {
            // That stops a check that is under way.
            asked.set(null);
            return;
        }
        Question last = asked.get();
        Question question = new Question(document.shown(), focus.layerName().get(), options());
        if (last != null
                && last.project() == question.project()
                && last.layer().equals(question.layer())
                && last.options().equals(question.options())) {
            return;
        }
        asked.set(question);
        worker.execute(() -> {
            if (last == null) {
                // The window is turning to this workspace, and needs the cores first.
                LockSupport.parkNanos(HEAD_START_NANOS);
            }
            Outcome answer = answer(question);
            SwingUtilities.invokeLater(() -> {
                if (asked.get() == question) {
                    outcome.set(answer);
                }
            });
        });
    }

    /** Judges the current layer beside the others, or if nothing moves there, whichever layer does. */
    private Outcome answer(Question question) {
        Progress untilReplaced = (_, _) -> {
            if (asked.get() != question) {
                throw new CancellationException();
            }
        };
        Optional<String> current =
                question.project().scene().findLayer(question.layer()).map(Layer::name);
        return current.map(layer ->
                        attempt(() -> Checked.around(question.project(), layer, question.options(), untilReplaced)))
                .filter(found -> found.checked().isPresent())
                .orElseGet(() -> attempt(
                        () -> Checked.in(question.project(), Optional.empty(), question.options(), untilReplaced)));
    }

    private static Outcome attempt(Supplier<Checked> check) {
        try {
            return new Outcome(Optional.of(check.get()), "");
        } catch (RuntimeException failure) {
            return new Outcome(Optional.empty(), BugLog.explain(failure));
        }
    }

    boolean canFix() {
        return checked().filter(checked -> !checked.faults().isEmpty()).isPresent();
    }

    void fix(Fix by) {
        checked()
                .ifPresent(checked -> document.start(new FixTimingCommand(
                        Optional.of(checked.mover().layer()).filter(_ -> checked.isOnOneLayer()), by, options())));
    }

    void savePicture() {
        Project project = document.project();
        checked()
                .ifPresent(checked -> ChartExport.save(
                        document,
                        notices,
                        choosers,
                        "Save the verdict (PNG, PDF or SVG)",
                        "verdict.png",
                        () -> checked.page(project.scene().name(), project)));
    }

    void paint(Graphics2D graphics) {
        checked().filter(_ -> shown.get() && !focus.playing().get()).ifPresent(checked -> {
            Affine camera = document.scene().rig().view(0, focus.frame().get()).orElse(Affine.IDENTITY);
            for (Checked.Judged each : checked.all()) {
                Affine toField = each.mover()
                        .subject()
                        .camera()
                        .toPicture(focus.frame().get())
                        .then(camera);
                MarkPainter.paint(VerdictDiagram.marks(each.verdict(), toField.then(viewer.fieldToCanvas())), graphics);
            }
        });
    }
}
