package org.pegbar.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.pegbar.bench.measure.Setups;
import org.pegbar.bench.measure.Timings;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.tile.Cel;
import org.pegbar.commands.declare.Command;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.paint.FillCommand;
import org.pegbar.commands.paint.Walls;
import org.pegbar.commands.select.Selection;
import org.pegbar.film.Project;
import org.pegbar.film.paint.FillBounds;
import org.pegbar.film.paint.Gesture;
import org.pegbar.film.paint.Paint;
import org.pegbar.film.paint.Surface;
import org.pegbar.io.read.Pictures;

/**
 * Times dividing a drawing into areas, and the studio's fill of the area at a point, once warm: {@code FillBenchmark
 * LINES.png X,Y}. Every round has a drawing of its own, so nothing is found ready.
 */
public final class FillBenchmark {
    private static final int WARMING_ROUNDS = 30;
    private static final int ROUNDS = 15;

    private FillBenchmark() {}

    public static void main(String[] words) throws IOException {
        Raster lines = Pictures.read(Path.of(words[0]));
        Project blank = Setups.run("new --size " + lines.size() + "\nlayer ink");
        Command fill = new FillCommand(
                "ink",
                List.of(Point.parse(words[1])),
                Paint.of(Colour.parse("#c84")),
                Gesture.CLICK,
                1,
                Optional.empty(),
                false,
                Walls.USUAL,
                Selection.NONE);
        double[][] milliseconds = new double[3][WARMING_ROUNDS + ROUNDS];
        for (int round = 0; round < WARMING_ROUNDS + ROUNDS; round++) {
            lines.set(round, 0, Colour.BLACK.pixel());
            Project project = blank.draw("ink", 1, _ -> Cel.of(lines));
            long start = System.nanoTime();
            Surface.of(project, "ink", 1, FillBounds.USUAL);
            long divided = System.nanoTime();
            fill.resolve(project, Context.QUIET).apply(project);
            long filled = System.nanoTime();
            milliseconds[0][round] = (divided - start) / 1e6;
            milliseconds[1][round] = (filled - divided) / 1e6;
            milliseconds[2][round] = (filled - start) / 1e6;
        }
        System.out.printf(
                Locale.ROOT,
                "%s: dividing %.1f ms, painting %.1f ms, both %.1f ms (medians of %d; the first of all took %.0f ms)%n",
                lines.size(),
                Timings.warmMedian(milliseconds[0], WARMING_ROUNDS),
                Timings.warmMedian(milliseconds[1], WARMING_ROUNDS),
                Timings.warmMedian(milliseconds[2], WARMING_ROUNDS),
                ROUNDS,
                milliseconds[2][0]);
    }
}
