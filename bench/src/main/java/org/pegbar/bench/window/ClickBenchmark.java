package org.pegbar.bench.window;

import java.awt.event.MouseEvent;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Semaphore;
import org.pegbar.cel.Point;
import org.pegbar.studio.desk.Desk;
import org.pegbar.studio.desk.Tool;

/**
 * Times the first clicks of the fill tool in a studio that has just opened: {@code ClickBenchmark FILM.pegbar X,Y…}. The
 * pointer takes a second to reach each area.
 */
public final class ClickBenchmark {
    private static final Duration REACHING = Duration.ofSeconds(1);

    private ClickBenchmark() {}

    public static void main(String[] words) throws IOException {
        try (Sitting sitting = new Sitting(Path.of(words[0]))) {
            Desk desk = sitting.desk();
            Semaphore filled = new Semaphore(0);
            Sitting.timed(() -> {
                desk.kit()
                        .tool()
                        .set(desk.registry().all(Tool.class).stream()
                                .filter(tool -> tool.name().equals("Fill"))
                                .findFirst());
                desk.document().watchProject(filled::release);
            });
            for (String place : List.of(words).subList(1, words.length)) {
                sitting.point(MouseEvent.MOUSE_MOVED, Point.parse(place));
                Sitting.pause(REACHING);
                long pressed = System.nanoTime();
                sitting.point(MouseEvent.MOUSE_PRESSED, Point.parse(place));
                sitting.settle();
                long shown = System.nanoTime();
                boolean early =
                        Sitting.ask(() -> desk.document().preview().onCanvas().isPresent());
                Sitting.pause(Duration.ofMillis(60));
                filled.drainPermits();
                long released = System.nanoTime();
                sitting.point(MouseEvent.MOUSE_RELEASED, Point.parse(place));
                filled.acquireUninterruptibly();
                sitting.settle();
                System.out.printf(
                        Locale.ROOT,
                        "%s: %s; the whole window %.0f ms after the release%n",
                        place,
                        early
                                ? String.format(
                                        Locale.ROOT, "on the screen %.0f ms after the press", (shown - pressed) / 1e6)
                                : "not shown on the press",
                        (System.nanoTime() - released) / 1e6);
            }
        }
    }
}
