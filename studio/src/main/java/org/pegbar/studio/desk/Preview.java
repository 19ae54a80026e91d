package org.pegbar.studio.desk;

import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import org.pegbar.commands.declare.Command;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.edit.BugLog;
import org.pegbar.commands.edit.Editor;
import org.pegbar.film.Project;
import org.pegbar.studio.widget.WorkerThreads;

/** The project as it would be after an edit that is still being shaped. It never reaches the history or the file. */
public final class Preview {
    private final Editor editor;
    private final Runnable changed;
    private final Executor worker = WorkerThreads.latest("Preview");
    private final AtomicLong wanted = new AtomicLong();
    private Optional<Project> shown = Optional.empty();
    private Optional<Edit> onCanvas = Optional.empty();
    private long lastEnded;

    /** An edit for the canvas that changes other layers than the current one, which the canvas otherwise draws just once. */
    @FunctionalInterface
    public interface AcrossLayers extends Edit {}

    Preview(Editor editor, Runnable changed) {
        this.editor = editor;
        this.changed = changed;
    }

    /** Shows a quick edit at once, in place of any other. */
    public void show(Edit edit) {
        lastEnded = wanted.incrementAndGet();
        set(Optional.of(edit.apply(editor.project())));
    }

    /** Shows an edit on the canvas alone, which applies it on its own thread for each picture that the caller has it {@link Easel#redraw redraw}. */
    public void showOnCanvas(Edit edit) {
        onCanvas = Optional.of(edit);
    }

    public Optional<Edit> onCanvas() {
        return onCanvas;
    }

    /** Works a command out in the background and shows it. Of those asked for meanwhile, only the latest follows. */
    public void showSoon(Command command, Consumer<String> refusal) {
        long mine = wanted.incrementAndGet();
        Project project = editor.project();
        Context context = Context.QUIET.withProgress((_, _) -> {
            if (wanted.get() != mine) {
                throw new CancellationException();
            }
        });
        worker.execute(() -> {
            try {
                Project result = command.resolve(project, context).apply(project);
                ifStillWanted(mine, () -> set(Optional.of(result)));
            } catch (IOException | RuntimeException failure) {
                ifStillWanted(mine, () -> {
                    if (wanted.get() == mine) {
                        set(Optional.empty());
                        refusal.accept(BugLog.explain(failure));
                    }
                });
            }
        });
    }

    /** Shows the project as it is. Any change to the project does this too. */
    public void end() {
        boolean showing = isShowing();
        drop();
        if (showing) {
            changed.run();
        }
    }

    boolean isShowing() {
        return shown.isPresent() || onCanvas.isPresent();
    }

    Project project() {
        return shown.orElseGet(editor::project);
    }

    /** Ends the preview without a word, for a caller who is about to announce a change anyway. */
    void drop() {
        lastEnded = wanted.incrementAndGet();
        onCanvas = Optional.empty();
        shown = Optional.empty();
    }

    private void ifStillWanted(long number, Runnable action) {
        SwingUtilities.invokeLater(() -> {
            if (number > lastEnded) {
                action.run();
            }
        });
    }

    private void set(Optional<Project> project) {
        if (shown.isPresent() || project.isPresent()) {
            shown = project.filter(result -> !result.scenes().isEmpty());
            changed.run();
        }
    }
}
