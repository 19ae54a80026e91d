package org.pegbar.bench.window;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.pegbar.bench.measure.Setups;
import org.pegbar.film.Project;
import org.pegbar.studio.desk.Document;

/**
 * Times each step of a dragged setting, from its preview until the screen shows it: {@code ParameterBenchmark PROJECT
 * PAUSE_MS LINE...}. The pause is added to the second that the studio has to open. Each line of script lacks its last
 * number, as in {@code "set-effect far blur --radius"}, which runs from 2 to 32.
 */
public final class ParameterBenchmark {
    private static final int STEPS = 60;

    private ParameterBenchmark() {}

    public static void main(String[] words) throws IOException {
        try (Sitting sitting = new Sitting(Path.of(words[0]))) {
            Document document = sitting.desk().document();
            Sitting.pause(Duration.ofMillis(Long.parseLong(words[1])));
            for (String line : List.of(words).subList(2, words.length)) {
                List<Double> millis = new ArrayList<>();
                for (int step = 0; step < STEPS; step++) {
                    Project changed = Setups.run(Sitting.ask(document::project), line + " " + (2 + step / 2.0));
                    long start = System.nanoTime();
                    Sitting.timed(() -> document.preview().show(_ -> changed));
                    sitting.settle();
                    millis.add((System.nanoTime() - start) / 1e6);
                }
                System.out.println(
                        line + ": first " + Math.round(millis.getFirst()) + " ms, " + Sitting.spread(millis));
            }
        }
    }
}
