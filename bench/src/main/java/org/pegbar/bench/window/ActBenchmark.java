package org.pegbar.bench.window;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Queue;
import org.pegbar.bench.measure.Timings;
import org.pegbar.studio.desk.Desk;
import org.pegbar.studio.desk.LayerDisplay;
import org.pegbar.studio.desk.Workspace;
import org.pegbar.studio.puppet.ActFeature;

/** Times a video's pictures, played as a camera's, from capture to the knight on the screen: {@code ActBenchmark VIDEO}. */
public final class ActBenchmark {
    private static final Duration WARMING = Duration.ofSeconds(5);
    private static final Duration MEASURING = Duration.ofSeconds(10);

    private ActBenchmark() {}

    public static void main(String[] words) throws IOException {
        try (Sitting sitting = Sitting.onScript("new --size 1920x1080\npuppet knight")) {
            Desk desk = sitting.desk();
            // The canvas asks for dressers once for each picture, and shows its pictures in order.
            Queue<OptionalLong> drawing = new ArrayDeque<>();
            Map<Long, Double> millis = new HashMap<>();
            Sitting.timed(() -> desk.focus().workspace().set(Workspace.ACT));
            Sitting.pause(Duration.ofSeconds(1));
            sitting.settle();
            Sitting.timed(() -> {
                desk.registry().add((LayerDisplay) () -> {
                    drawing.add(ActFeature.capturedNanos(desk));
                    return Optional.empty();
                });
                desk.viewer()
                        .easel()
                        .onShown(_ -> drawing.remove()
                                .ifPresent(captured ->
                                        millis.putIfAbsent(captured, (System.nanoTime() - captured) / 1e6)));
                ActFeature.playAsCamera(desk, Path.of(words[0]));
            });
            report("Rehearsing", millis);
            Sitting.timed(() -> desk.registry().run(desk.registry().action("record-a-take")));
            report("Recording", millis);
        }
    }

    private static void report(String what, Map<Long, Double> millis) {
        Sitting.pause(WARMING);
        long start = System.nanoTime();
        Duration before = Timings.processorTime();
        Sitting.pause(MEASURING);
        Duration used = Timings.processorTime().minus(before);
        List<Double> measured = Sitting.ask(() -> millis.entrySet().stream()
                .filter(shown -> shown.getKey() > start)
                .map(Map.Entry::getValue)
                .toList());
        System.out.printf(
                Locale.ROOT,
                "%s: %.1f pictures a second; %s; %.1f ms of processor time a picture%n",
                what,
                (double) measured.size() / MEASURING.toSeconds(),
                Sitting.spread(measured),
                (double) used.toMillis() / measured.size());
    }
}
