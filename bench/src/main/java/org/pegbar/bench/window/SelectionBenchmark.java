package org.pegbar.bench.window;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pegbar.bench.measure.Setups;
import org.pegbar.bench.measure.Timings;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Memo;
import org.pegbar.cel.Point;
import org.pegbar.cel.Progress;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.script.Script;
import org.pegbar.film.Project;
import org.pegbar.io.project.Store;
import org.pegbar.studio.desk.Registry;

/**
 * Times changes to a selection. {@code SelectionBenchmark apply} makes them on a 1080p shot of 48 drawings on each of three
 * layers, with empty caches. {@code SelectionBenchmark drag} drags a whole 4K drawing in the window, and needs a display.
 */
public final class SelectionBenchmark {
    private static final int DRAWINGS = 48;
    private static final int RUNS = 4;
    private static final int DRAG_STEPS = 90;
    private static final String HEAD = "transform-area lines 290,110 670,470 --layers colour shade --scale 1.1,1.1";
    private static final List<String> CHANGES = List.of(
            "transform-area lines 0,0 1920,1080 --frames 1-48 --scale 1.1,1.1",
            "transform-area lines 0,0 1920,1080 --layers colour shade --frames 1-48 --scale 1.1,1.1",
            HEAD + " --follow --joined");

    private SelectionBenchmark() {}

    public static void main(String[] words) throws IOException {
        if (words.length == 0 || words[0].equals("apply")) {
            apply();
        }
        if (words.length == 0 || words[0].equals("drag")) {
            drag();
        }
    }

    private static void apply() throws IOException {
        Project shot = Setups.run(shot());
        Context told = new Context(Store.HEAP, Progress.UNWATCHED, System.out::println);
        for (String change : CHANGES) {
            Script script = Script.parse(change, Path.of("bench.peg"));
            System.out.println(change);
            for (int run = 1; run <= RUNS; run++) {
                Memo.forgetAll();
                Duration used = Timings.processorTime();
                long start = System.nanoTime();
                script.run(shot, told);
                System.out.printf(
                        "  run %d: %d ms, %d ms of processor time%n",
                        run,
                        (System.nanoTime() - start) / 1_000_000,
                        Timings.processorTime().minus(used).toMillis());
            }
        }
    }

    /** A figure 900 pixels tall that walks across, nodding. */
    private static String shot() {
        StringBuilder script = new StringBuilder("new --size 1920x1080\nlayer colour\nlayer shade\nlayer lines\n");
        for (int frame = 1; frame <= DRAWINGS; frame++) {
            double swing = Math.sin((frame - 1) * 0.5);
            Affine body = Affine.shift(20 * (frame - 1), 14 * swing);
            Affine head = Affine.turn(9 * swing).about(new Point(480, 470)).then(body);
            String on = " --frame " + frame + "\n";
            Stream.of("colour", "shade", "lines").forEach(layer -> script.append("new-drawing " + layer + on));
            List<String> shapes = List.of(
                    placed(body.then(Affine.shift(70 * swing, 0)), "440,780 510,780 500,1030 400,1030 440,780"),
                    placed(body, "445,420 515,420 520,500 620,560 590,820 370,820 340,560 440,500 445,420"),
                    placed(head, "480,135 600,180 640,300 570,420 470,445 350,380 315,290 370,175 480,135"));
            for (String shape : shapes) {
                script.append("curve colour " + shape + " --width 0 --fill '#e8b98a'" + on);
                script.append("curve lines " + shape + " --width 5" + on);
            }
            script.append("curve shade " + placed(head, "590,190 630,300 560,410 575,300 590,190")
                    + " --width 0 --fill '#00000040'" + on);
            for (String mark : List.of(
                    "400,260 410,300", "480,260 490,300", "400,360 450,380 510,355", "370,210 450,225 540,170")) {
                script.append("curve lines " + placed(head, mark) + " --width 4" + on);
            }
        }
        return script.toString();
    }

    private static String placed(Affine move, String points) {
        return Stream.of(points.split(" "))
                .map(point -> move.apply(Point.parse(point)).rounded(1).toString())
                .collect(Collectors.joining(" "));
    }

    private static void drag() throws IOException {
        Random random = new Random(1);
        StringBuilder script = new StringBuilder(
                "new --size 3840x2160\nlayer ink\nrectangle ink 200,200 3600,2000 --fill '#88bbff'\n");
        for (int shape = 0; shape < 60; shape++) {
            Point corner = new Point(random.nextInt(220, 3100), random.nextInt(220, 1500));
            script.append("ellipse ink %s %s --fill '#%06x'%n"
                    .formatted(
                            corner,
                            corner.plus(new Point(random.nextInt(60, 480), random.nextInt(60, 480))),
                            random.nextInt(1 << 24)));
        }
        try (Sitting sitting = Sitting.onScript(script.toString())) {
            drag(sitting, "move", "selection-move", new Point(1000, 800));
            drag(sitting, "scale", "selection-move", new Point(3600, 2000));
            drag(sitting, "distort", "selection-distort", new Point(3600, 2000));
            drag(sitting, "warp", "selection-warp", new Point(1800, 1000));
            drag(sitting, "push", "selection-push", new Point(1800, 1000));
        }
    }

    /** Times a drag, and then undoes it. */
    private static void drag(Sitting sitting, String name, String mode, Point from) {
        Registry registry = sitting.desk().registry();
        Sitting.timed(() -> Stream.of(mode, "select-all").map(registry::action).forEach(registry::run));
        sitting.settle();
        sitting.drag(name, from, DRAG_STEPS, step -> from.minus(new Point(7, 4).times(step)));
        Sitting.timed(() -> registry.run(registry.action("undo")));
    }
}
