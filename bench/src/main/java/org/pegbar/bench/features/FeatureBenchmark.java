package org.pegbar.bench.features;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * Prints each feature's processor time at two sizes, and the growth from one to the other, as a table: {@code
 * features.FeatureBenchmark FOLDER [WORD...]}. It works in a new folder inside FOLDER. A word is a feature to run alone,
 * {@code script} to leave out the command line, or a factor such as {@code x100} in place of ten.
 *
 * <p>A script is run and all its frames are drawn in this process, once that is warm. Each command line is a process of
 * its own, so its time includes Java's start and its compiler.
 */
public final class FeatureBenchmark {
    private static final int SMALL_ROUNDS = 3;

    private FeatureBenchmark() {}

    public static void main(String[] arguments) throws IOException {
        System.setProperty("java.awt.headless", "true");
        Path top = Files.createTempDirectory(
                Files.createDirectories(Path.of(arguments[0]).toAbsolutePath()), "run");
        List<String> words = Stream.of(arguments).skip(1).toList();
        int factor = words.stream()
                .filter(word -> word.matches("x\\d+"))
                .mapToInt(word -> Integer.parseInt(word.substring(1)))
                .findFirst()
                .orElse(10);
        List<Workload> all = Stream.of(DrawingFeatures.ALL, ActingFeatures.ALL, FileFeatures.ALL)
                .flatMap(List::stream)
                .toList();
        List<Workload> named =
                all.stream().filter(feature -> words.contains(feature.name())).toList();
        System.out.println(
                "| Feature | Sizes | Script, s | Growth | Command line, s | Growth |\n|---|---|---|---|---|---|");
        for (Workload feature : named.isEmpty() ? all : named) {
            System.out.println(row(feature, factor, top.resolve(feature.name()), !words.contains("script")));
        }
    }

    private static String row(Workload workload, int factor, Path folder, boolean commandLine) throws IOException {
        int[] counts = {workload.small(), factor * workload.small()};
        List<WorkFolder> works = new ArrayList<>();
        double[] calls = new double[2];
        for (int size = 0; size < 2; size++) {
            WorkFolder work = new WorkFolder(folder.resolve(Integer.toString(counts[size])));
            workload.inputs().take(work, counts[size]);
            Files.writeString(work.file("work.peg"), workload.script().apply(counts[size]));
            if (commandLine) {
                workload.calls().take(work, counts[size]);
                calls[size] = work.commandSeconds();
            }
            works.add(work);
        }
        double[] scripts = workload.script() == Workload.NO_SCRIPT ? new double[2] : scriptSeconds(works);
        return "| %s | %d and %d %s | %s | %s |"
                .formatted(workload.name(), counts[0], counts[1], workload.units(), cells(scripts), cells(calls));
    }

    /** Java's compiler would swell the small time most, and so hide growth. That one is therefore the least of the last rounds. */
    private static double[] scriptSeconds(List<WorkFolder> works) throws IOException {
        works.getFirst().scriptSeconds();
        works.getLast().scriptSeconds();
        double large = works.getLast().scriptSeconds();
        double small = Double.POSITIVE_INFINITY;
        for (int round = 0; round < SMALL_ROUNDS; round++) {
            small = Math.min(small, works.getFirst().scriptSeconds());
        }
        return new double[] {small, large};
    }

    private static String cells(double[] seconds) {
        return seconds[1] == 0
                ? "|"
                : String.format(Locale.ROOT, "%.2f and %.2f | %.1f×", seconds[0], seconds[1], seconds[1] / seconds[0]);
    }
}
