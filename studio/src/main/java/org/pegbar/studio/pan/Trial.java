package org.pegbar.studio.pan;

import java.util.Optional;
import org.pegbar.commands.declare.Edit;
import org.pegbar.film.scene.Scene;
import org.pegbar.studio.desk.Desk;
import org.pegbar.studio.transport.Transport;
import org.pegbar.studio.widget.Watched;
import org.pegbar.timing.Frames;

/** A pan on trial: it runs live until it is stopped, can be reviewed, and changes nothing unless it is kept. */
final class Trial {
    /** Makes the pan for some frames. */
    interface Draft {
        Edit over(Frames frames);
    }

    private final Desk desk;
    private final Transport transport;
    private final Watched<Optional<Draft>> draft;
    private final Watched<Integer> lasting;
    private Optional<Frames> loopBefore = Optional.empty();
    private int first = 1;

    /** Whether its end is still open, waiting for the user to stop it. */
    private boolean running;

    Trial(Desk desk) {
        this.desk = desk;
        transport = Transport.of(desk);
        draft = desk.value(Optional.empty());
        lasting = desk.value(48);
        lasting.watch(this::refresh);
        desk.playing().watch(this::stopped);
        // Any other edit ends the preview, and the trial with it.
        desk.watchProject(() -> {
            if (isOn() && desk.shown() == desk.project()) {
                drop();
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
        first = desk.frame().get();
        running = endless;
        desk.preview().show(next.over(frames()));
        loopBefore = transport.loopRange().get();
        draft.set(Optional.of(next));
        review();
    }

    /** Shows it again after a choice that it depends on has changed. */
    void refresh() {
        draft.get()
                .ifPresent(pan -> desk.attempt(() -> {
                    desk.preview().show(pan.over(frames()));
                    transport.loopRange().set(Optional.of(frames()));
                }));
    }

    /** Stops it if it is playing, or else plays it from its start. */
    void stopOrReview() {
        if (desk.playing().get()) {
            desk.playing().set(false);
        } else {
            review();
        }
    }

    private void review() {
        transport.loopRange().set(Optional.of(frames()));
        transport.showSilently(first);
        desk.playing().set(true);
    }

    private void stopped() {
        if (running && isOn() && !desk.playing().get()) {
            running = false;
            lasting.set(Math.max(2, desk.frame().get() - first + 1));
            refresh();
            desk.changed();
        }
    }

    /** Kept while it still runs, a pan lasts for as long as its scene does. */
    void keep() {
        boolean sceneGoesOn = desk.project().sceneLength() > first;
        if (!(running && sceneGoesOn)) {
            desk.playing().set(false);
        }
        Optional<Edit> kept = draft.get().map(pan -> pan.over(frames()));
        drop();
        kept.ifPresent(desk::perform);
    }

    void drop() {
        if (isOn()) {
            running = false;
            draft.set(Optional.empty());
            desk.playing().set(false);
            transport.loopRange().set(loopBefore);
            transport.showSilently(first);
            desk.preview().end();
        }
    }

    private Frames frames() {
        int fixedEnd = desk.scene().frames() == Scene.AS_LONG_AS_NEEDED
                ? Frames.LIMIT
                : desk.scene().frames();
        return new Frames(
                first, running ? Frames.LIMIT : Math.max(first, Math.min(fixedEnd, first + lasting.get() - 1)));
    }
}
