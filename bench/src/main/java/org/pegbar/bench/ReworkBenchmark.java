package org.pegbar.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import org.pegbar.bench.measure.Setups;
import org.pegbar.bench.measure.Timings;
import org.pegbar.cel.Memo;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Size;
import org.pegbar.cel.picture.Footage;
import org.pegbar.cel.picture.Screen;
import org.pegbar.cel.tile.Cel;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.files.Output;
import org.pegbar.commands.script.Script;
import org.pegbar.film.Project;
import org.pegbar.film.render.Film;

/**
 * Times each operation on a 4K layer, with its pixels worked out, and the cost of a frame in short and long pans and
 * cycles. It prints medians, and the size of each project's file.
 */
public final class ReworkBenchmark {
    private static final Size FOUR_K = new Size(3840, 2160);
    private static final int WARMING = 6;
    private static final int RUNS = 9;
    private static final List<String> OPERATIONS = List.of(
            "translate b --by 37.5,-11",
            "pan b --by -6,2 --wrap",
            "copy a b",
            "copy a:1 b:3",
            "copy b:1 b:2-4",
            "reverse b",
            "reverse b:2",
            "mesh a b --predominant black",
            "mesh a:1 b:2",
            "background b --from a",
            "clear b --to black",
            "file b",
            "retrieve kept --into b");
    private static final String SCENE = """
            new --size 1280x720
            layer one
            ellipse one 500,300 800,420 --fill '#e5484d'
            file one --name plane
            layer two
            ellipse two 100,100 400,200 --fill white
            layer four
            layer film
            cycle fly
              retrieve plane --into one
              translate one --by 0,${round(40 * sin(frame))}
              translate two --by 1,0
              mesh two one four
              file four --onto film
              clear four
            end
            """;

    private ReworkBenchmark() {}

    public static void main(String[] arguments) throws IOException {
        Project drawn = layers(ReworkBenchmark::drawn);
        Project noise = layers(seed -> new Raster(
                FOUR_K.width(),
                FOUR_K.height(),
                new Random(seed)
                        .ints((long) FOUR_K.width() * FOUR_K.height())
                        .map(colour -> colour | 0xff000000)
                        .toArray()));
        System.out.printf("%-32s %10s %10s%n", "ms on a 4K layer", "a drawing", "noise");
        for (String operation : OPERATIONS) {
            System.out.printf("%-32s %10.1f %10.1f%n", operation, millis(drawn, operation), millis(noise, operation));
        }
        Setups.run(SCENE + "repeat fly --for 3000");
        for (int frames : new int[] {100, 1000, 10_000}) {
            lengthened("pan and wrap", frames, "pan two --by -6,0 --wrap --frames 1-" + frames);
            lengthened("cycle", frames, "repeat fly --for " + frames + "\nhide one two four");
        }
    }

    private static Project layers(IntFunction<Raster> pictures) throws IOException {
        Project project = Setups.run("new --size " + FOUR_K + " --sections 4\nlayer a\nlayer b");
        return Setups.run(
                project.draw("a", 1, _ -> Cel.of(pictures.apply(1))).draw("b", 1, _ -> Cel.of(pictures.apply(2))),
                "file a --name kept");
    }

    /** Sixty outlined shapes of flat colour on opaque white. */
    private static Raster drawn(int seed) {
        Random random = new Random(seed);
        StringBuilder script = new StringBuilder("new --size " + FOUR_K + "\nlayer a\n");
        for (int shape = 0; shape < 60; shape++) {
            Point corner = new Point(random.nextInt(3400), random.nextInt(1800));
            script.append("ellipse a %s %s --fill #%06x%n"
                    .formatted(
                            corner,
                            corner.plus(new Point(random.nextInt(60, 600), random.nextInt(60, 600))),
                            random.nextInt(1 << 24)));
        }
        try {
            return new Film(Setups.run(script.toString())).footage().picture(0).draw();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static double millis(Project project, String operation) throws IOException {
        Script script = Script.parse(operation, Path.of("bench.peg"));
        double[] times = new double[WARMING + RUNS];
        for (int i = 0; i < times.length; i++) {
            Memo.forgetAll();
            long start = System.nanoTime();
            var _ = script.run(project, Context.QUIET).cel("b", 1);
            times[i] = (System.nanoTime() - start) / 1e6;
        }
        return Timings.warmMedian(times, WARMING);
    }

    private static void lengthened(String name, int frames, String lines) throws IOException {
        Project before = Setups.run(SCENE);
        long start = System.nanoTime();
        Project project = Setups.run(before, lines);
        double makingMicros = (System.nanoTime() - start) / 1e3 / frames;
        Footage footage = new Film(project).footage();
        Screen screen = new Screen(footage.size());
        double[] times = new double[90];
        for (int i = 0; i < times.length; i++) {
            start = System.nanoTime();
            screen.show(footage.pictures().apply(frames - times.length + i));
            times[i] = (System.nanoTime() - start) / 1e6;
        }
        Arrays.sort(times);
        Path file = Files.createTempFile("rework", ".pegbar");
        Files.delete(file);
        Output.of(file, false).write(project, Context.QUIET);
        System.out.printf(
                "%-14s %6d frames: %7.1f µs a frame to make, %5.2f ms to draw one of the last, %d kB saved%n",
                name, frames, makingMicros, times[times.length / 2], Files.size(file) / 1000);
        Files.delete(file);
    }
}
