package org.pegbar.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.pegbar.bench.measure.Timings;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Point;
import org.pegbar.cel.Size;
import org.pegbar.cel.brush.Brush;
import org.pegbar.cel.brush.Medium;
import org.pegbar.cel.brush.Stroke;
import org.pegbar.cel.brush.Touch;
import org.pegbar.cel.compose.Sampling;
import org.pegbar.cel.compose.Sheet;
import org.pegbar.cel.picture.Screen;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Swatches;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.declare.Declaration;
import org.pegbar.commands.declare.Syntax;
import org.pegbar.commands.declare.Task;
import org.pegbar.commands.files.RenderTask;
import org.pegbar.commands.files.RunTask;
import org.pegbar.film.Project;
import org.pegbar.io.project.ProjectFile;
import org.pegbar.io.write.Png;

/**
 * Imports 20 and 2,000 different 4K drawings, renders them, and times opening each project and saving one stroke in
 * it. Takes a folder to work in; whatever is there from an earlier run is used again.
 */
public final class LargeProject {
    private static final Size FIELD = new Size(3840, 2160);
    private static final int ROUNDS = 60;

    private LargeProject() {}

    public static void main(String[] arguments) throws IOException {
        List<Path> projects = List.of(project(Path.of(arguments[0]), 20), project(Path.of(arguments[0]), 2000));
        double[][][] millis = new double[projects.size()][2][ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            for (int which = 0; which < projects.size(); which++) {
                long began = System.nanoTime();
                try (ProjectFile file = ProjectFile.open(projects.get(which))) {
                    Project project = file.saved();
                    project.cel("drawings", 10).ink().places();
                    millis[which][0][round] = (System.nanoTime() - began) / 1e6;
                    List<Touch> stroke =
                            List.of(Touch.of(new Point(1000, 500 + 9 * round)), Touch.of(new Point(1400, 900)));
                    // A colour of its own, so that a second run has new tiles to save too.
                    Medium ink = new Medium.Ink(new Colour(0xff000000 | (int) began));
                    Project drawn = project.draw("drawings", 10, cel -> Stroke.draw(cel, Brush.INK, ink, stroke));
                    began = System.nanoTime();
                    file.save(drawn);
                    millis[which][1][round] = (System.nanoTime() - began) / 1e6;
                }
            }
        }
        for (int which = 0; which < projects.size(); which++) {
            System.out.printf(
                    "%s, %d MB: opens in %.1f ms, saves a stroke in %.1f ms%n",
                    projects.get(which).getFileName(),
                    Files.size(projects.get(which)) >> 20,
                    Timings.warmMedian(millis[which][0], ROUNDS / 2),
                    Timings.warmMedian(millis[which][1], ROUNDS / 2));
        }
    }

    private static Path project(Path folder, int count) throws IOException {
        Path project = folder.resolve(count + ".pegbar");
        if (!Files.exists(project)) {
            Screen screen = new Screen(FIELD);
            for (int number = 1; number <= count; number++) {
                screen.show(Sheet.show(drawing(number), Swatches.NONE, Affine.IDENTITY, Sampling.SMOOTH));
                Png.write(screen.raster(), folder.resolve(count + "/" + number + ".png"));
            }
            Path script = Files.writeString(
                    folder.resolve(count + ".peg"),
                    "new --size " + FIELD + "\nimport " + count + " --layer drawings\n");
            timed("imported " + count, new RunTask(script, Optional.of(project), Optional.empty(), false));
            List<String> render = List.of(
                    project.toString(),
                    "-o",
                    folder.resolve(count + "-frames/####.png").toString());
            timed("rendered " + count, new Syntax<>(Declaration.of(RenderTask.class)).read(render, Path.of("")));
        }
        return project;
    }

    private static void timed(String what, Task task) throws IOException {
        long began = System.nanoTime();
        task.run(Context.QUIET);
        System.out.printf(
                "%s in %.1f s, in a heap of at most %d MB%n",
                what, (System.nanoTime() - began) / 1e9, Runtime.getRuntime().maxMemory() >> 20);
    }

    /** A thick coloured scribble across the field, of some hundreds of tiles that no other drawing has. */
    private static Cel drawing(int seed) {
        Random random = new Random(seed);
        List<Touch> through = Stream.generate(
                        () -> Touch.of(new Point(random.nextInt(FIELD.width()), random.nextInt(FIELD.height()))))
                .limit(8)
                .toList();
        return Stroke.draw(
                Cel.BLANK, Brush.INK.withSize(24), new Medium.Ink(new Colour(0xff000000 | random.nextInt())), through);
    }
}
