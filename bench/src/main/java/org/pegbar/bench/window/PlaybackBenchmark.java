package org.pegbar.bench.window;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.IntStream;
import javax.swing.SwingUtilities;
import org.pegbar.studio.desk.Desk;

/** Plays a project once, straight after opening it, then scrubs it: {@code PlaybackBenchmark PROJECT}. */
public final class PlaybackBenchmark {
    private static final Duration SCRUBBING = Duration.ofSeconds(5);

    /** A hand moves the pointer more often than any screen refreshes. */
    private static final Duration POINTER_STEP = Duration.ofMillis(4);

    private PlaybackBenchmark() {}

    public static void main(String[] words) throws IOException {
        try (Sitting sitting = new Sitting(Path.of(words[0]))) {
            play(sitting);
            scrub(sitting);
        }
    }

    static void play(Sitting sitting) {
        Desk desk = sitting.desk();
        Queue<Integer> shown = shown(desk);
        int frames = Sitting.ask(() -> desk.document().project().sceneLength());
        long start = System.nanoTime();
        Sitting.timed(() -> List.of("loop-playback", "play")
                .forEach(id -> desk.registry().run(desk.registry().action(id))));
        while (Sitting.ask(desk.focus().playing()::get)) {
            Sitting.pause(Duration.ofMillis(20));
        }
        double seconds = (System.nanoTime() - start) / 1e9;
        sitting.settle();
        System.out.printf(
                Locale.ROOT,
                "first play: %d of %d frames reached the screen, in %.2f s; missed %s%n",
                Set.copyOf(shown).size(),
                frames,
                seconds,
                IntStream.rangeClosed(1, frames)
                        .filter(frame -> !shown.contains(frame))
                        .boxed()
                        .toList());
    }

    private static Queue<Integer> shown(Desk desk) {
        Queue<Integer> shown = new ConcurrentLinkedQueue<>();
        desk.viewer().easel().onShown(shown::add);
        return shown;
    }

    private static void scrub(Sitting sitting) {
        Desk desk = sitting.desk();
        Queue<Integer> shown = shown(desk);
        int frames = Sitting.ask(() -> desk.document().project().sceneLength());
        long start = System.nanoTime();
        for (int step = 0; System.nanoTime() - start < SCRUBBING.toNanos(); step++) {
            int frame = 1 + Math.abs(step % (2 * frames - 1) - (frames - 1));
            SwingUtilities.invokeLater(() -> desk.focus().frame().set(frame));
            Sitting.pause(POINTER_STEP);
        }
        System.out.printf(
                Locale.ROOT,
                "scrubbing: %.1f pictures a second, on a canvas of %s%n",
                shown.size() / ((System.nanoTime() - start) / 1e9),
                Sitting.ask(desk.viewer().viewport()::get).canvas());
    }
}
