package org.pegbar.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.IntFunction;
import org.pegbar.bench.measure.Setups;
import org.pegbar.cel.tile.Cel;
import org.pegbar.film.Project;
import org.pegbar.film.library.Drawing;
import org.pegbar.film.render.Film;
import org.pegbar.io.read.Pictures;
import org.pegbar.timing.Frames;
import org.pegbar.timing.chart.Spacing;

/** Times a 1080p frame of in-betweens after a hint and after a change of chart. It takes two pictures, the keys. */
public final class InbetweenBenchmark {
    private static final int ROUNDS = 21;
    private static final int FRAME = 4;

    private InbetweenBenchmark() {}

    public static void main(String[] keys) throws IOException {
        Project project = Setups.run("new --size 1920x1080\nlayer a");
        for (int key = 0; key < 2; key++) {
            project = project.expose(
                    "a", Frames.of(1 + 8 * key), Drawing.of("1", Cel.of(Pictures.read(Path.of(keys[key])))));
        }
        Project live = Setups.run(project, "inbetween a");
        show(live, FRAME);
        time("hint", live, round -> "hint a 960,%d:965,%d --frame %d".formatted(500 + round, 500 + round, FRAME));
        time(
                "chart",
                live,
                round -> "inbetween a --spacing %s --hold %d".formatted(Spacing.values()[round / 3], round % 3));
    }

    private static void time(String name, Project project, IntFunction<String> edit) throws IOException {
        double[] milliseconds = new double[ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            long start = System.nanoTime();
            show(Setups.run(project, edit.apply(round)), FRAME);
            milliseconds[round] = (System.nanoTime() - start) / 1e6;
        }
        double first = milliseconds[0];
        Arrays.sort(milliseconds);
        System.out.printf(
                "%s: first %.0f ms, median %.0f ms, slowest %.0f ms%n",
                name, first, milliseconds[ROUNDS / 2], milliseconds[ROUNDS - 1]);
    }

    private static void show(Project project, int frame) {
        new Film(project).footage().picture(frame - 1).draw();
    }
}
