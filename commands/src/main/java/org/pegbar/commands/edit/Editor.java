package org.pegbar.commands.edit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.pegbar.commands.declare.Command;
import org.pegbar.commands.declare.Compound;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Idle;
import org.pegbar.film.Project;
import org.pegbar.film.inbetween.StaleHints;
import org.pegbar.io.FileFault;
import org.pegbar.io.FileNames;
import org.pegbar.io.Sources;
import org.pegbar.io.project.ProjectFile;

/**
 * A project being edited. One thread owns it and is the only one to call it; others are handed immutable versions of
 * the project. Every change goes to the file at once, so a crash loses nothing.
 *
 * <p>Pixels that only a dropped step used are freed. What must outlive the history, as on a clipboard, is kept as
 * rasters.
 */
public final class Editor {
    private static final long UNDO_BUDGET_BYTES = 1L << 30;
    private static final long WORTH_FREEING_BYTES = 16 << 20;

    private final ProjectFile file;

    /** All that its jobs have read since it was opened, so that no export replaces any of it. */
    private final Sources sources;

    private final Executor owner;
    private final Autosave autosave;
    private final History history = new History(UNDO_BUDGET_BYTES);
    private final List<Job<?>> jobs = new ArrayList<>();
    private final List<Runnable> watchers = new CopyOnWriteArrayList<>();
    private final List<BiConsumer<List<Command>, Project>> commandWatchers = new CopyOnWriteArrayList<>();
    private Consumer<String> notices = _ -> {};
    private Optional<String> trouble = Optional.empty();
    private Optional<Path> path;
    private Optional<Path> source = Optional.empty();
    private Project saved;
    private Optional<Gesture> gesture = Optional.empty();
    private Optional<Edit> draft = Optional.empty();

    /**
     * Edits that each take the place of the one before.
     *
     * @param start the project that they are all applied to
     * @param saved whether its latest step was saved, and so must stay in the history
     */
    private record Gesture(Object name, Project start, boolean saved) {}

    private Editor(ProjectFile file, Sources sources, Executor owner) throws FileFault {
        this.file = file;
        this.sources = sources;
        this.owner = owner;
        path = Optional.of(file.path()).filter(place -> !Untitled.holds(place));
        try {
            saved = file.saved();
            if (!saved.scenes().isEmpty() || !file.hasUnsavedWork()) {
                history.add("Open", saved);
            }
            if (file.hasUnsavedWork()) {
                history.add("Unsaved work", file.latest());
            }
        } catch (FileFault fault) {
            file.abandon();
            throw fault;
        }
        autosave = new Autosave(
                file,
                now -> owner.execute(() -> {
                    trouble = now;
                    changed();
                }));
    }

    /** Opens a project, or an {@link Untitled} one left by a crash, with any unsaved work in place. */
    public static Editor open(Path file, Executor owner) throws FileFault {
        return new Editor(ProjectFile.open(file), new Sources(), owner);
    }

    /** Starts a project that has no name yet, from a command such as {@code new}, or a whole script. */
    public static Editor untitled(Command start, Context context, Executor owner) throws IOException {
        ProjectFile file = Untitled.create();
        Sources sources = new Sources();
        boolean started = false;
        try {
            file.save(sources.guard(() -> start.resolve(Project.EMPTY, context.withStore(file)))
                    .perform(Project.EMPTY));
            started = true;
        } finally {
            if (!started) {
                Untitled.delete(file);
            }
        }
        return new Editor(file, sources, owner);
    }

    /** The same from a file that is no project, such as a picture, which is never written to. */
    public static Editor untitled(Path source, Command reading, Context context, Executor owner) throws IOException {
        Editor editor = untitled(reading, context, owner);
        editor.source = Optional.of(source);
        editor.sources.guard(() -> Sources.note(source));
        return editor;
    }

    public Project project() {
        return history.current().project();
    }

    /** What to tell the user, if the file opened at an earlier version than it should have. */
    public Optional<String> loss() {
        return file.loss().map(loss -> "This project " + loss + ".");
    }

    /** Where it is saved; empty if it never was. */
    public Optional<Path> path() {
        return path;
    }

    /** What the project is called: its file's name without the extension. */
    public String name() {
        return path().map(FileNames::stem).orElse("Untitled");
    }

    /** The name of its file or, until it has one, of the file that it was made from. */
    public String title() {
        return path.map(FileNames::name)
                .orElseGet(() -> source.map(from -> "Untitled, from " + FileNames.name(from))
                        .orElse("Untitled"));
    }

    /** Turning to another scene is no work. */
    public boolean hasUnsavedWork() {
        Project now = project();
        return now.library() != saved.library()
                || now.archive() != saved.archive()
                || now.board() != saved.board()
                || !now.scenes().equals(saved.scenes());
    }

    /** Why the latest changes are not yet safe in the file, if they are not. */
    public Optional<String> trouble() {
        return trouble;
    }

    /** Runs after every change to the project, its history, its file or its list of jobs. */
    public void watch(Runnable watcher) {
        watchers.add(watcher);
    }

    /** Hears each change that is made: its declared commands, and the project that they were applied to. */
    public void watchCommands(BiConsumer<List<Command>, Project> watcher) {
        commandWatchers.add(watcher);
    }

    /** Sets who hears a job's remarks. They come together when it has finished, one a line, so that none hides another. */
    public void onNotice(Consumer<String> listener) {
        notices = listener;
    }

    /** Makes a declared edit, or a {@link Batch} of them. One that is refused throws, and changes nothing. */
    public void perform(Edit command) {
        perform(command, command);
    }

    /** Makes the edit that a declared command has already been worked out to. */
    public void perform(Command command, Edit edit) {
        Project before = project();
        commit(command, edit, before, Optional.empty(), false);
        Idle.remark(command, before, project()).ifPresent(notices);
    }

    /** Makes an edit in place of the last one of the same gesture, such as a drag, and in the same step of history. */
    public void performWithin(Object sameGesture, Edit command) {
        boolean sameStep = going(sameGesture).filter(going -> !going.saved()).isPresent();
        commit(command, command, startOf(sameGesture), Optional.of(sameGesture), sameStep);
    }

    /** Makes an edit in place of the last one of the same gesture, as a new step, so that undo brings that one back. */
    public void revise(Object sameGesture, Edit command) {
        commit(command, command, startOf(sameGesture), Optional.of(sameGesture), false);
    }

    /** The project that a gesture's next edit would be applied to. */
    public Project startOf(Object sameGesture) {
        return going(sameGesture).map(Gesture::start).orElseGet(this::project);
    }

    /**
     * Keeps an edit that is still growing, such as a long stroke, safe from a crash. It is applied on another thread,
     * and is a draft until it is performed or {@link #dropDraft dropped}.
     */
    public void draft(Edit edit) {
        Project project = project();
        draft = Optional.of(edit);
        autosave.draft(() -> edit.apply(project));
    }

    /** Takes any draft out of the file again. */
    public void dropDraft() {
        draft.ifPresent(_ -> autosave.record(history.current()));
        draft = Optional.empty();
    }

    /** Resolves a declared command in the background, then applies it to the project as it is by then. */
    public Job<Edit> start(Command command) {
        return start(Compound.titleOf(command), command::resolve, edit -> perform(command, edit));
    }

    /** Runs work in the background; {@code finish} takes its result on the editor's thread, and may make edits. */
    public <T> Job<T> start(String title, Job.Work<T> work, Consumer<T> finish) {
        Job<T> job = new Job<>(title);
        Project snapshot = project();
        Queue<String> remarks = new ConcurrentLinkedQueue<>();
        Context context = new Context(file, job::reached, remarks::add);
        Consumer<T> finishAndTell = finish.andThen(_ -> {
            if (!remarks.isEmpty()) {
                notices.accept(String.join("\n", remarks));
            }
        });
        CompletableFuture<Void> earlierWrites = flush();
        jobs.add(job);
        Thread.ofPlatform().name(title).daemon().start(() -> {
            try {
                // Any freeing asked for earlier must be over before this job adds to the file.
                earlierWrites.join();
                T result = sources.guard(() -> work.run(snapshot, context));
                owner.execute(() -> finish(job, result, finishAndTell));
            } catch (IOException | RuntimeException | Error failure) {
                owner.execute(() -> end(job, () -> job.result().completeExceptionally(failure)));
            }
        });
        changed();
        return job;
    }

    public List<Job<?>> jobs() {
        return List.copyOf(jobs);
    }

    /** The labels of the history's steps, oldest first. */
    public List<String> steps() {
        return history.steps().stream().map(History.Step::label).toList();
    }

    /** The index of the current step. */
    public int step() {
        return history.index();
    }

    public boolean canUndo() {
        return step() > 0;
    }

    public boolean canRedo() {
        return step() < history.steps().size() - 1;
    }

    public void undo() {
        goTo(step() - 1);
    }

    public void redo() {
        goTo(step() + 1);
    }

    public void goTo(int step) {
        history.goTo(step);
        gesture = Optional.empty();
        moved();
    }

    /** Completes, on any thread, when every change so far has been offered to the file. */
    public CompletableFuture<Void> flush() {
        return autosave.then(() -> {});
    }

    /** Saves under a name, which is this project's own or a new one. Completes on the editor's thread. */
    public CompletableFuture<Void> save(Path as) {
        Project project = project();
        gesture = gesture.map(going -> new Gesture(going.name(), going.start(), true));
        return autosave.supersede(() -> {
                    Path before = file.path();
                    file.saveAs(as, project);
                    if (Untitled.holds(before) && !before.equals(file.path())) {
                        Files.deleteIfExists(before);
                    }
                })
                .thenRunAsync(
                        () -> {
                            saved = project;
                            path = Optional.of(as);
                            changed();
                        },
                        owner);
    }

    /** Cancels any jobs and closes the file, dropping what was not saved. Completes on any thread. */
    public CompletableFuture<Void> discardAndClose() {
        Project lastSaved = saved;
        return close(
                path.isEmpty()
                        ? () -> Untitled.delete(file)
                        : () -> {
                            try (file) {
                                file.record(lastSaved);
                            }
                        });
    }

    /** Cancels any jobs and closes the file; unsaved work comes back when it is next opened. Completes on any thread. */
    public CompletableFuture<Void> close() {
        return path.isEmpty() && !hasUnsavedWork() ? discardAndClose() : close(file::close);
    }

    private CompletableFuture<Void> close(Autosave.Writing closing) {
        jobs.forEach(Job::cancel);
        CompletableFuture<Void> closed = autosave.supersede(closing);
        autosave.stop();
        return closed;
    }

    private <T> void finish(Job<T> job, T result, Consumer<T> finish) {
        try {
            job.checkCancelled();
            finish.accept(result);
        } catch (RuntimeException refusal) {
            end(job, () -> job.result().completeExceptionally(refusal));
            return;
        }
        end(job, () -> job.result().complete(result));
    }

    private void end(Job<?> job, Runnable announce) {
        jobs.remove(job);
        changed();
        announce.run();
    }

    private Optional<Gesture> going(Object name) {
        return gesture.filter(going -> going.name().equals(name));
    }

    /** The one way in which the project changes, so that every change has its lines of script. */
    private void commit(Command command, Edit edit, Project before, Optional<Object> gestureName, boolean sameStep) {
        List<Command> declared = Compound.declared(command);
        Project next = edit.perform(before);
        if (next == project()) {
            return;
        }
        List<String> remarks = StaleHints.remarks(project(), next);
        draft = draft.filter(shaping -> !shaping.equals(edit));
        if (sameStep) {
            history.goTo(history.index() - 1);
        }
        history.add(Compound.titleOf(command), next);
        gesture = gestureName.map(name -> new Gesture(name, before, false));
        commandWatchers.forEach(watcher -> watcher.accept(declared, before));
        moved();
        if (!remarks.isEmpty()) {
            notices.accept(String.join("\n", remarks));
        }
        // Jobs and drafts may hold pixels in the file that no step has yet.
        if (jobs.isEmpty() && draft.isEmpty() && history.hasDropped(WORTH_FREEING_BYTES)) {
            List<Project> wanted =
                    history.steps().stream().map(History.Step::project).toList();
            // The next edit may come before the freeing, and must not take doomed pixels from a memo.
            file.caches().empty();
            var _ = autosave.then(() -> file.freeAllBut(wanted));
        }
    }

    private void moved() {
        autosave.record(history.current());
        changed();
    }

    private void changed() {
        watchers.forEach(Runnable::run);
    }
}
