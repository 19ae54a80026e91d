package org.pegbar.studio.pan;

import java.util.Optional;
import org.pegbar.commands.declare.Batch;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.scene.SettingsCommand;
import org.pegbar.film.Project;
import org.pegbar.film.scene.Scene;
import org.pegbar.studio.desk.Document;
import org.pegbar.studio.desk.Focus;
import org.pegbar.studio.desk.Notices;
import org.pegbar.studio.desk.WindowState;
import org.pegbar.studio.transport.Transport;
import org.pegbar.studio.widget.Watched;
import org.pegbar.timing.Frames;

/**
 * A pan on trial: it runs live until it is stopped, and can be reviewed, adjusted or dropped. It is in the project from the
 * start, as one step of history, so whatever else the user does next keeps it.
 */
final class Trial {
    /** Makes the pan for some frames. */
    interface Draft {
        Edit over(Frames frames);
    }

    private final Document document;
    private final Focus focus;
    private final Notices notices;
    private final WindowState state;
    private final Transport transport;
    private final Watched<Optional<Draft>> draft;
    private final Watched<Integer> lasting;
    private Optional<Frames> loopBefore = Optional.empty();
    private int first = 1;
    private Object gesture = new Object();
    private Project before = Project.EMPTY;

    /** The project with the pan in it; empty while that is being made. */
    private Optional<Project> made = Optional.empty();

    /** Whether its end is still open, waiting for the user to stop it. */
    private boolean running;

    Trial(Document document, Focus focus, Notices notices, WindowState state, Transport transport) {
        this.document = document;
        this.focus = focus;
        this.notices = notices;
        this.state = state;
        this.transport = transport;
        draft = state.value(Optional.empty());
        lasting = state.value(48);
        lasting.watch(this::refresh);
        focus.playing().watch(this::stopped);
        focus.layerName().watch(this::keep);
        // Any other edit ends the trial, and so does an undo.
        document.watchProject(() -> {
            if (made.filter(ours -> ours != document.project()).isPresent()) {
                end();
            }
        });
    }

    boolean isOn() {
        return draft.get().isPresent();
    }

    boolean isRunning() {
        return running;
    }

    /** How many frames it lasts, once it has been stopped. */
    Watched<Integer> lasting() {
        return lasting;
    }

    /** Starts on the current frame, or where the trial before it did, and goes on until it is stopped. */
    void run(Draft next) {
        start(next, true);
    }

    /** Starts one that has an end of its own. */
    void play(Draft next, int frames) {
        lasting.set(frames);
        start(next, false);
    }

    private void start(Draft next, boolean endless) {
        drop();
        first = focus.frame().get();
        running = endless;
        gesture = new Object();
        before = document.project();
        make(next);
        loopBefore = transport.loopRange().get();
        draft.set(Optional.of(next));
        review();
    }

    /** Shows it again after a choice that it depends on has changed. */
    void refresh() {
        draft.get()
                .ifPresent(pan -> notices.attempt(() -> {
                    make(pan);
                    transport.loopRange().set(Optional.of(frames()));
                }));
    }

    /** Stops it if it is playing, or else plays it from its start. */
    void stopOrReview() {
        if (focus.playing().get()) {
            focus.playing().set(false);
        } else {
            review();
        }
    }

    private void review() {
        transport.loopRange().set(Optional.of(frames()));
        transport.showSilently(first);
        focus.playing().set(true);
    }

    private void stopped() {
        if (running && isOn() && !focus.playing().get()) {
            running = false;
            lasting.set(Math.max(2, focus.frame().get() - first + 1));
            refresh();
            state.changed();
        }
    }

    /** Kept while it still runs, a pan lasts for as long as its scene does. */
    void keep() {
        if (isOn() && before.sceneLength() <= first) {
            focus.playing().set(false);
        }
        end();
    }

    void drop() {
        if (isOn()) {
            end();
            // A save in the middle of the trial has made two steps of it.
            while (document.project() != before && document.editor().canUndo()) {
                document.editor().undo();
            }
        }
    }

    private void make(Draft pan) {
        made = Optional.empty();
        try {
            document.editor().performWithin(gesture, edit(pan));
        } finally {
            made = Optional.of(document.project());
        }
    }

    private void end() {
        made = Optional.empty();
        if (isOn()) {
            running = false;
            draft.set(Optional.empty());
            focus.playing().set(false);
            transport.loopRange().set(loopBefore);
            transport.showSilently(first);
        }
    }

    private Edit edit(Draft pan) {
        Edit move = pan.over(frames());
        return running || !startsAtTheEnd() ? move : Batch.of("Pan", SettingsCommand.ofFrames(frames().last()), move);
    }

    /** A pan is fitted into a scene of set length, unless no frames are left for it. Then the scene grows. */
    private Frames frames() {
        int end = before.scene().frames() == Scene.AS_LONG_AS_NEEDED || startsAtTheEnd()
                ? Frames.LIMIT
                : before.scene().frames();
        return new Frames(first, running ? Frames.LIMIT : Math.min(end, first + lasting.get() - 1));
    }

    private boolean startsAtTheEnd() {
        int length = before.scene().frames();
        return length != Scene.AS_LONG_AS_NEEDED && first >= length;
    }
}
