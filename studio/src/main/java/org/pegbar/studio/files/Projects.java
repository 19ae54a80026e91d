package org.pegbar.studio.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JDialog;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.edit.BugLog;
import org.pegbar.commands.edit.Editor;
import org.pegbar.commands.edit.Job;
import org.pegbar.commands.edit.Untitled;
import org.pegbar.commands.files.Input;
import org.pegbar.commands.intake.LayeredFile;
import org.pegbar.commands.scene.NewCommand;
import org.pegbar.commands.script.Script;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Layer;
import org.pegbar.io.FileNames;
import org.pegbar.io.board.FseqReader;
import org.pegbar.io.project.ProjectFile;
import org.pegbar.io.project.Store;
import org.pegbar.io.read.Pictures;
import org.pegbar.studio.desk.Notices;
import org.pegbar.studio.form.Choosers;
import org.pegbar.studio.form.Dialogs;
import org.pegbar.studio.widget.JobBar;
import org.pegbar.studio.widget.Widgets;
import org.pegbar.studio.widget.WorkerThreads;

/** Takes the window from one project to the next, so that no work is dropped unasked and none is lost to a crash. */
public final class Projects {
    /** Names the project that is open; if it is still set at the next start, the studio did not end properly. */
    private static final String OPEN = "open.project";

    private static final String RECENT = "recent.projects";
    private static final int MOST_RECENT = 12;
    private static final int PATIENCE_MS = 1200;
    private static final Executor UI = SwingUtilities::invokeLater;

    private final Host host;
    private final Executor disk = WorkerThreads.thread("Opening");
    private Optional<Shown> shown = Optional.empty();

    private CompletableFuture<Boolean> leaving = CompletableFuture.completedFuture(false);

    /** Slow work that gives an editor. */
    public interface Opening {
        Editor open(Context context) throws IOException;
    }

    public Projects(Host host) {
        this.host = host;
    }

    /** Opens a project file, or makes an untitled project from a script or anything that can be imported. */
    public static Opening opening(Path file) {
        return context -> Input.isProject(file)
                ? Editor.open(file.toAbsolutePath(), UI)
                : Editor.untitled(file, Input.start(file), context, UI);
    }

    /** Starts with the work that was open when the studio last stopped short, or else with the start screen. */
    public void resume() {
        interrupted().stream().findFirst().ifPresentOrElse(this::open, this::showStart);
    }

    /** Starts with a project that is already open. */
    public void begin(Editor editor) {
        boolean more = !interrupted().isEmpty();
        show(editor);
        if (more && !editor.hasUnsavedWork()) {
            host.tell(
                    "Other work was left unsaved. File > Close project leads to the start screen, which lists it.",
                    false);
        }
    }

    /** Shows together what was remarked while the project opened, such as what could not be kept. */
    public void say(Collection<String> remarks) {
        if (!remarks.isEmpty()) {
            shown.orElseThrow().notices().say(String.join("\n", remarks));
        }
    }

    public void open(Path file) {
        replaceWith(openingJob(file), opening(file));
    }

    /** Opens a file once any opening or closing under way is over, unless it is by then the project on show. */
    void openWhenFree(Path file) {
        var _ = leaving.thenRunAsync(
                () -> {
                    if (shown.map(Shown::editor)
                            .flatMap(Editor::path)
                            .filter(file.toAbsolutePath()::equals)
                            .isEmpty()) {
                        open(file);
                    }
                },
                UI);
    }

    public static Job<Editor> openingJob(Path file) {
        return new Job<>("Opening " + FileNames.name(file));
    }

    /** Runs an opening as a job, on the calling thread. */
    public static Editor run(Job<Editor> job, Opening opening, Consumer<String> remarks) throws IOException {
        try {
            Editor editor = opening.open(new Context(Store.HEAP, job::reached, remarks));
            job.result().complete(editor);
            return editor;
        } finally {
            job.result().cancel(false);
        }
    }

    /** Shows a job's progress, and lets the user cancel it, if it lasts more than a moment. */
    public void waitFor(Job<?> job) {
        Timer patience = new Timer(PATIENCE_MS, _ -> {
            if (!job.result().isDone()) {
                JDialog dialog = new JDialog(host.window(), "One moment");
                JPanel content = Widgets.panel("insets 16");
                content.add(JobBar.of(job));
                dialog.setContentPane(content);
                Dialogs.closesOnEscape(dialog);
                Dialogs.whenClosed(dialog, job::cancel);
                Dialogs.show(dialog);
                var _ = job.result().whenCompleteAsync((_, _) -> dialog.dispose(), UI);
            }
        });
        patience.setRepeats(false);
        patience.start();
    }

    /** Asks about unsaved work, and closes the window. */
    public void quit() {
        var _ = tryToQuit();
    }

    /** The same, completing with whether it did. */
    CompletableFuture<Boolean> tryToQuit() {
        return leave(() -> close().whenCompleteAsync((_, _) -> host.dispose(), UI));
    }

    void create(NewCommand scene) {
        Edit start = project -> scene.apply(project)
                .changeScene(made ->
                        made.add(Layer.of("Layer 1", Column.EMPTY, made.field().centre())));
        replaceWith(new Job<>("Starting a project"), context -> Editor.untitled(start, context, UI));
    }

    void chooseAndOpen() {
        choosers()
                .open(
                        "Open",
                        Stream.of(
                                        List.of(ProjectFile.EXTENSION, Script.EXTENSION, FseqReader.EXTENSION),
                                        Pictures.VIDEO_EXTENSIONS,
                                        LayeredFile.EXTENSIONS,
                                        Pictures.EXTENSIONS)
                                .flatMap(Collection::stream)
                                .distinct()
                                .toArray(String[]::new))
                .ifPresent(this::open);
    }

    void closeProject() {
        var _ = leave(() -> close().whenCompleteAsync(
                        (_, failure) -> {
                            showStart();
                            Optional.ofNullable(failure).ifPresent(this::report);
                        },
                        UI));
    }

    /** Completes with whether it was saved. */
    CompletableFuture<Boolean> save(boolean askForName) {
        Editor editor = shown.orElseThrow().editor();
        Optional<Path> file = editor.path()
                .filter(_ -> !askForName)
                .or(() -> choosers().saveWithExtension("Save the project", editor.name(), ProjectFile.EXTENSION));
        return file.map(path -> editor.save(path)
                        .handleAsync(
                                (_, failure) -> {
                                    if (failure == null) {
                                        remember(path);
                                    } else {
                                        report(failure);
                                    }
                                    return failure == null;
                                },
                                UI))
                .orElse(CompletableFuture.completedFuture(false));
    }

    List<Path> recent() {
        return host.preferences()
                .get(
                        RECENT,
                        text -> text.lines().map(Path::of).filter(Files::exists).toList())
                .orElse(List.of());
    }

    /** Projects that were open when a studio stopped short, and that none has open now. */
    List<Path> interrupted() {
        Stream<Path> named = host
                .preferences()
                .get(OPEN, Path::of)
                .filter(file -> Files.isRegularFile(file) && !ProjectFile.inUse(file))
                .stream();
        try {
            return Stream.concat(named, Untitled.recoverable().stream()).toList();
        } catch (IOException failure) {
            report(failure);
            return named.toList();
        }
    }

    void report(Throwable failure) {
        if (!(failure.getCause() instanceof CancellationException)) {
            host.tell(BugLog.explain(failure), true);
        }
    }

    public void showStart() {
        host.window().setTitle("Pegbar");
        host.show(new StartScreen(this, host::showManual));
    }

    /** The project on show is closed only once the next has opened, so a file that cannot be opened costs nothing. */
    private void replaceWith(Job<Editor> job, Opening opening) {
        Queue<String> remarks = new ConcurrentLinkedQueue<>();
        var _ = leave(() -> CompletableFuture.supplyAsync(
                        () -> {
                            try {
                                UI.execute(() -> waitFor(job));
                                return run(job, opening, remarks::add);
                            } catch (IOException failure) {
                                throw new CompletionException(failure);
                            }
                        },
                        disk)
                .handleAsync(
                        (editor, failure) -> {
                            if (failure == null) {
                                var _ = close();
                                show(editor);
                                say(remarks);
                            } else {
                                if (shown.isEmpty()) {
                                    showStart();
                                }
                                report(failure);
                            }
                            return true;
                        },
                        UI));
    }

    private void show(Editor editor) {
        Shown fresh = new Shown(editor, host.show(editor));
        shown = Optional.of(fresh);
        editor.path().ifPresent(this::remember);
        Runnable title =
                () -> host.window().setTitle(editor.title() + (editor.hasUnsavedWork() ? " *" : "") + " – Pegbar");
        editor.watch(() -> shown.filter(fresh::equals).ifPresent(_ -> title.run()));
        title.run();
        if (editor.hasUnsavedWork()) {
            fresh.notices().say("Your unsaved work is back, as you left it.");
        }
        editor.loss().ifPresent(fresh.notices()::say);
    }

    /** Goes on once the user has said what is to become of unsaved work and running jobs. Completes with whether it did. */
    private CompletableFuture<Boolean> leave(Supplier<CompletableFuture<?>> next) {
        if (!leaving.isDone()) {
            return CompletableFuture.completedFuture(false);
        }
        // Set before the question is asked, since events go on arriving while it waits.
        CompletableFuture<Boolean> left = new CompletableFuture<>();
        leaving = left;
        var _ = mayLeave()
                .thenCompose(may -> {
                    // Nothing drawn while the next project opens could be kept, so the window takes no input meanwhile.
                    host.window().setEnabled(!may);
                    return may ? next.get().thenApply(_ -> true) : CompletableFuture.completedFuture(false);
                })
                .whenCompleteAsync(
                        (went, failure) -> {
                            host.window().setEnabled(true);
                            Optional.ofNullable(failure).ifPresent(this::report);
                            left.complete(failure == null && went);
                        },
                        UI);
        return left;
    }

    private CompletableFuture<Boolean> mayLeave() {
        host.keepWorkInHand();
        Optional<Editor> editor = shown.map(Shown::editor);
        Optional<String> running =
                editor.flatMap(open -> open.jobs().stream().map(Job::title).findFirst());
        if (running.isPresent()
                && Dialogs.choose(
                                host.window(),
                                "Stop the job?",
                                running.get() + " is not finished.",
                                "Keep working",
                                "Stop it")
                        != 1) {
            return CompletableFuture.completedFuture(false);
        }
        int answer = editor.filter(Editor::hasUnsavedWork)
                .map(open -> Dialogs.choose(
                        host.window(),
                        "Save your work?",
                        open.name() + " has changes that are not saved.",
                        "Save",
                        "Don't save",
                        "Cancel"))
                .orElse(1);
        return answer == 0 ? save(false) : CompletableFuture.completedFuture(answer == 1);
    }

    private CompletableFuture<Void> close() {
        Optional<Shown> closing = shown;
        shown = Optional.empty();
        // Its panels must be off the screen before the file that they paint from is closed.
        closing.ifPresent(_ -> host.show(new JPanel()));
        host.preferences().forget(OPEN);
        return closing.map(old -> old.editor().discardAndClose()).orElse(CompletableFuture.allOf());
    }

    private void remember(Path file) {
        Path whole = file.toAbsolutePath();
        host.preferences().put(OPEN, whole);
        host.preferences()
                .put(
                        RECENT,
                        Stream.concat(Stream.of(whole), recent().stream())
                                .distinct()
                                .limit(MOST_RECENT)
                                .map(Path::toString)
                                .collect(Collectors.joining("\n")));
    }

    private Choosers choosers() {
        return new Choosers(host::window, host.preferences(), () -> Optional.empty());
    }

    /** The project in the window. */
    private record Shown(Editor editor, Notices notices) {}
}
