package org.pegbar.commands.board;

import java.io.IOException;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.pegbar.cel.Size;
import org.pegbar.cel.picture.Patch;
import org.pegbar.cel.picture.Plan;
import org.pegbar.cel.picture.Screen;
import org.pegbar.film.board.Board;
import org.pegbar.film.board.Channels;
import org.pegbar.io.board.BoardAddress;
import org.pegbar.io.board.BoardLink;

/**
 * Keeps a board showing whatever it was last offered, on a thread of its own. Pictures offered faster than they can be
 * sent are passed over, so the one who offers them never waits.
 */
public final class Mirror implements AutoCloseable {
    /** Sixty frames a second is more than most controllers take. */
    private static final long SHORTEST_GAP_NANOS = 16_000_000;

    private final BlockingQueue<Supplier<Plan>> offered = new ArrayBlockingQueue<>(1);

    private volatile boolean open = true;

    /**
     * Starts sending. Even finding the board happens on the mirror's thread.
     *
     * @param failed hears, on that thread, why the mirror has stopped
     */
    public Mirror(BoardAddress address, Board board, Size size, Consumer<Exception> failed) {
        Channels channels = new Channels(board, size);
        Thread.ofPlatform().name("board mirror").daemon().start(() -> {
            try (BoardLink link = new BoardLink(address, board, size, true)) {
                send(link, channels, new Screen(size));
            } catch (IOException | InterruptedException | RuntimeException failure) {
                failed.accept(failure);
            }
        });
    }

    /** One thread offers the pictures. Each is worked out on the mirror's thread, at the board's size. */
    public void offer(Supplier<Plan> picture) {
        offered.clear();
        offered.add(picture);
    }

    private void send(BoardLink link, Channels channels, Screen screen) throws InterruptedException {
        byte[] frame = new byte[channels.count()];
        long keepAlive = BoardLink.KEEP_ALIVE.toNanos();
        long sent = Metronome.SYSTEM.nanos();
        while (open) {
            Supplier<Plan> picture = offered.poll(sent + keepAlive - Metronome.SYSTEM.nanos(), TimeUnit.NANOSECONDS);
            long now = Metronome.SYSTEM.nanos();
            boolean changed =
                    picture != null && !screen.showAlone(picture.get()).isEmpty();
            if (changed || now - sent >= keepAlive) {
                channels.encode(screen.raster(), frame);
                link.send(frame);
                sent = now;
                Metronome.SYSTEM.waitUntil(now + SHORTEST_GAP_NANOS);
            }
        }
    }

    /** Asks it to blank the board and stop. */
    @Override
    public void close() {
        open = false;
        offer(() -> Patch.CLEAR);
    }
}
