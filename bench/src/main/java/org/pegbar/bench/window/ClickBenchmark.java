package org.pegbar.bench.window;

import java.awt.AWTException;
import java.awt.Color;
import java.awt.Robot;
import java.awt.event.MouseEvent;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Semaphore;
import java.util.function.BooleanSupplier;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Point;
import org.pegbar.studio.desk.Desk;
import org.pegbar.studio.desk.Tool;
import org.pegbar.timing.Refusal;

/**
 * Times the first clicks of the fill tool in a studio that has just opened: {@code ClickBenchmark FILM.pegbar PAUSE_MS
 * hover|blind X,Y…}. The pause comes after the tool is taken and between the clicks. With {@code blind}, the studio knows
 * nothing of a place until the button goes down there, as on a touch screen.
 */
public final class ClickBenchmark {
    private ClickBenchmark() {}

    private static void await(BooleanSupplier done) {
        long start = System.nanoTime();
        while (!done.getAsBoolean()) {
            if (System.nanoTime() - start > Duration.ofSeconds(10).toNanos()) {
                throw new Refusal("the click filled nothing");
            }
            Sitting.pause(Duration.ofMillis(2));
        }
    }

    public static void main(String[] words) throws IOException, AWTException {
        try (Sitting sitting = new Sitting(Path.of(words[0]))) {
            Desk desk = sitting.desk();
            Robot screen = new Robot();
            Semaphore filled = new Semaphore(0);
            screen.getPixelColor(0, 0);
            Sitting.timed(() -> {
                desk.kit()
                        .tool()
                        .set(desk.registry().all(Tool.class).stream()
                                .filter(tool -> tool.name().equals("Fill"))
                                .findFirst());
                desk.document().watchProject(filled::release);
            });
            for (String place : List.of(words).subList(3, words.length)) {
                Color paint = new Color(place.hashCode());
                java.awt.Point pixel = Sitting.ask(() -> {
                    desk.kit().freeColour().set(Colour.ofPixel(paint.getRGB()));
                    Point at = desk.viewer().fieldToCanvas().apply(Point.parse(place));
                    java.awt.Point onScreen = desk.viewer().easel().component().getLocationOnScreen();
                    onScreen.translate((int) at.x(), (int) at.y());
                    return onScreen;
                });
                if (words[2].equals("hover")) {
                    sitting.point(MouseEvent.MOUSE_MOVED, Point.parse(place));
                }
                Sitting.pause(Duration.ofMillis(Long.parseLong(words[1])));
                long pressed = System.nanoTime();
                sitting.point(MouseEvent.MOUSE_PRESSED, Point.parse(place));
                await(() -> screen.getPixelColor(pixel.x, pixel.y).equals(paint));
                long seen = System.nanoTime();
                await(() ->
                        Sitting.ask(() -> desk.document().preview().onCanvas().isPresent()));
                sitting.settle();
                long shown = System.nanoTime();
                Sitting.pause(Duration.ofMillis(60));
                filled.drainPermits();
                long released = System.nanoTime();
                sitting.point(MouseEvent.MOUSE_RELEASED, Point.parse(place));
                filled.acquireUninterruptibly();
                sitting.settle();
                System.out.printf(
                        Locale.ROOT,
                        "%s: colour on the screen %.0f ms after the press, and the painted drawing %.0f ms; the whole window %.0f ms after the release%n",
                        place,
                        (seen - pressed) / 1e6,
                        (shown - pressed) / 1e6,
                        (System.nanoTime() - released) / 1e6);
            }
        }
    }
}
