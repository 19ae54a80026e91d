package org.pegbar.commands.board;

import java.util.List;
import java.util.function.Consumer;
import org.pegbar.cel.Progress;
import org.pegbar.cel.Size;
import org.pegbar.cel.picture.Footage;
import org.pegbar.cel.picture.Screen;
import org.pegbar.film.board.Board;
import org.pegbar.film.board.Channels;
import org.pegbar.io.board.BoardLink;

/** Plays films on a board one after another, each frame at its time from the start of the show, so nothing drifts. */
public final class Show {
    private static final long SECOND = 1_000_000_000;

    /** Frames that are later than this, as after a laptop's sleep, are passed over. Those less late catch up. */
    private static final long LATEST_NANOS = SECOND;

    /** The first frame waits for its time like the rest, or all the others would seem early beside it. */
    private static final long RUN_UP_NANOS = 50_000_000;

    private final Channels channels;
    private final Consumer<byte[]> board;
    private final Metronome clock;
    private final Screen screen;
    private byte[] showing;
    private byte[] next;
    private long sent;

    public Show(Board description, Size size, Consumer<byte[]> board, Metronome clock) {
        this.board = board;
        this.clock = clock;
        channels = new Channels(description, size);
        screen = new Screen(size);
        showing = new byte[channels.count()];
        next = new byte[channels.count()];
    }

    /** Returns when the last frame has had its time or, in a loop, when the progress cancels it. */
    public void play(List<Footage> playlist, boolean loop, Progress progress) {
        prepare(playlist.getFirst(), 0);
        long start = clock.nanos() + RUN_UP_NANOS;
        sent = start;
        do {
            for (Footage film : playlist) {
                play(film, start, progress);
                start += film.rate().ticks(film.frames(), SECOND);
            }
        } while (loop);
        holdUntil(start, progress);
    }

    private void play(Footage film, long start, Progress progress) {
        for (int index = 0; index < film.frames(); index++) {
            long due = start + film.rate().ticks(index, SECOND);
            if (clock.nanos() - due < LATEST_NANOS) {
                prepare(film, index);
                holdUntil(due, progress);
                byte[] previous = showing;
                showing = next;
                next = previous;
                send();
                progress.reached(index + 1, film.frames());
            }
        }
    }

    private void prepare(Footage film, int index) {
        screen.showAlone(film.pictures().apply(index));
        channels.encode(screen.raster(), next);
    }

    private void holdUntil(long due, Progress progress) {
        long keepAlive = BoardLink.KEEP_ALIVE.toNanos();
        while (due - sent > 2 * keepAlive) {
            clock.waitUntil(sent + keepAlive);
            send();
            progress.reached(0, 0);
        }
        clock.waitUntil(due);
    }

    private void send() {
        sent = clock.nanos();
        board.accept(showing);
    }
}
