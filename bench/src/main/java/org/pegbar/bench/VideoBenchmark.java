package org.pegbar.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.pegbar.bench.measure.Timings;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Size;
import org.pegbar.cel.picture.Plan;
import org.pegbar.cel.picture.Screen;
import org.pegbar.film.library.Filmed;
import org.pegbar.film.library.Library;
import org.pegbar.io.project.SavedProject;

/**
 * Draws the frames of an imported video forwards, backwards and at random, whole and as the canvas plays them: {@code VideoBenchmark PROJECT}.
 */
public final class VideoBenchmark {
    private static final int FRAMES = 150;

    /** What fits 1080p to the canvas of a 1080p window. */
    private static final double ZOOM = 0.6;

    private VideoBenchmark() {}

    public static void main(String[] words) throws IOException {
        try (SavedProject saved = SavedProject.open(Path.of(words[0]))) {
            Library library = saved.project().library();
            Size size = saved.project().scene().field().size();
            IntFunction<Filmed> frames =
                    number -> (Filmed) library.drawings().get(number).artwork();
            int length = library.drawings().nextNumber() - 1;
            time("whole", length, size, number -> frames.apply(number).show(library, Affine.IDENTITY));
            time(
                    "on the canvas",
                    length,
                    size.times(ZOOM),
                    number -> frames.apply(number).sketch(Affine.scale(ZOOM, ZOOM)));
        }
    }

    private static void time(String name, int length, Size size, IntFunction<Optional<Plan>> plans) {
        Screen screen = new Screen(size);
        IntConsumer draw = number -> screen.show(plans.apply(number).orElseThrow());
        Random random = new Random(1);
        time(name + ", warming up", FRAMES, step -> draw.accept(length / 2 + step));
        time(name + ", forwards", FRAMES, step -> draw.accept(1 + step));
        time(name + ", backwards", FRAMES, step -> draw.accept(length - step));
        time(name + ", at random", FRAMES / 5, _ -> draw.accept(1 + random.nextInt(length)));
    }

    private static void time(String name, int count, IntConsumer step) {
        Duration busy = Timings.processorTime();
        long start = System.nanoTime();
        IntStream.range(0, count).forEach(step);
        System.out.printf(
                Locale.ROOT,
                "%s: %.1f frames a second, %.1f ms of processor time each%n",
                name,
                count * 1e9 / (System.nanoTime() - start),
                (double) Timings.processorTime().minus(busy).toMillis() / count);
    }
}
