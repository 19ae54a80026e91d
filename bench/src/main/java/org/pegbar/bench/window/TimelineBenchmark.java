package org.pegbar.bench.window;

import java.awt.event.InputEvent;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import javax.swing.RepaintManager;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Point;
import org.pegbar.cel.tile.Cel;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.script.Script;
import org.pegbar.film.Project;
import org.pegbar.film.library.Drawing;
import org.pegbar.film.library.Library;
import org.pegbar.film.library.Shelf;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Strip;
import org.pegbar.io.FileFault;
import org.pegbar.io.project.ProjectFile;
import org.pegbar.studio.desk.Desk;
import org.pegbar.studio.layer.LayerFeature;
import org.pegbar.timing.Frames;

/** Scrolls and edits a scene of 5,000 frames and 100 layers on twos, with 25,000 drawings, just opened from its file. */
public final class TimelineBenchmark {
    private static final int FRAMES = 5000;
    private static final int LAYERS = 100;
    private static final int DRAWINGS_A_LAYER = 250;
    private static final int SHAPES = 50;
    private static final int SCROLL_STEPS = 600;
    private static final List<String> ACTIONS = List.of(
            "next-drawing",
            "new-drawing",
            "duplicate-drawing",
            "on-threes",
            "hold-a-frame-longer",
            "insert-frames",
            "remove-frames",
            "clear-cells",
            "copy-cells",
            "paste-cells",
            "reverse-the-frames",
            "ping-pong",
            "set-a-key",
            "hide-layer",
            "duplicate-layer",
            "lower-layer",
            "delete-layer",
            "undo",
            "redo",
            "last-frame");

    private TimelineBenchmark() {}

    public static void main(String[] words) throws IOException {
        Path file = Files.createTempDirectory("pegbar-bench").resolve("long.pegbar");
        try (ProjectFile made = ProjectFile.create(file)) {
            made.save(longScene(file));
        }
        try (Sitting sitting = new Sitting(file)) {
            JComponent timeline = Sitting.ask(() -> Sitting.named(sitting.window(), "Timeline cells")
                    .findFirst()
                    .orElseThrow());
            for (int modifiers : List.of(InputEvent.SHIFT_DOWN_MASK, 0)) {
                System.out.println("scrolling through " + (modifiers == 0 ? "layers: " : "frames: ")
                        + Sitting.spread(scroll(timeline, modifiers)));
            }
            StallWatch watch = StallWatch.start();
            Desk desk = sitting.desk();
            Sitting.timed(() -> desk.focus().frame().set(101));
            act(sitting, watch, "one layer", ACTIONS);
            Sitting.timed(() -> {
                desk.focus().frame().set(101);
                desk.focus().range().set(Optional.of(new Frames(101, 110)));
                LayerFeature.chosenLayers(desk)
                        .extend(desk.document().scene().allLayers().stream()
                                .map(Layer::name)
                                .toList());
            });
            act(
                    sitting,
                    watch,
                    "all layers at once",
                    List.of("insert-frames", "remove-frames", "on-ones", "clear-cells", "undo"));
            act(
                    sitting,
                    watch,
                    "first turning to a workspace",
                    List.of("time-workspace", "act-workspace", "storyboard-workspace", "draw-workspace"));
        } finally {
            Files.delete(file);
            Files.delete(file.getParent());
        }
    }

    private static List<Double> scroll(JComponent timeline, int modifiers) {
        List<Double> millis = new ArrayList<>();
        for (int step = 0; step < SCROLL_STEPS; step++) {
            int notches = modifiers == 0 && step / 75 % 2 == 1 ? -1 : 1;
            double taken = Sitting.timed(() -> {
                timeline.dispatchEvent(new MouseWheelEvent(
                        timeline,
                        MouseEvent.MOUSE_WHEEL,
                        0,
                        modifiers,
                        400,
                        60,
                        0,
                        false,
                        MouseWheelEvent.WHEEL_UNIT_SCROLL,
                        3,
                        notches));
                RepaintManager.currentManager(timeline).paintDirtyRegions();
                timeline.getToolkit().sync();
            });
            millis.add(taken);
            Sitting.pause(Duration.ofMillis(Math.max(0, 16 - (long) taken)));
        }
        return millis;
    }

    private static void act(Sitting sitting, StallWatch watch, String on, List<String> actions) {
        Desk desk = sitting.desk();
        StringJoiner report = new StringJoiner(", ", "longest block on " + on + ", in ms (of processor time): ", "");
        for (String name : actions) {
            sitting.settle();
            watch.reset();
            Sitting.timed(() -> desk.registry().run(desk.registry().action(name)));
            Sitting.pause(Duration.ofMillis(300));
            sitting.settle();
            if (Sitting.ask(desk.notices().notice()::get).failure()) {
                throw new IllegalStateException(name + " was refused: "
                        + Sitting.ask(desk.notices().notice()::get).text());
            }
            report.add(name + " " + watch.longestMillis() + " (" + watch.busiestMillis() + ")");
        }
        System.out.println(report);
    }

    private static Project longScene(Path file) throws FileFault {
        String script = IntStream.rangeClosed(1, SHAPES)
                .mapToObj(shape -> "new-drawing shapes --frame %d\nellipse shapes 0,0 %d,90 --frame %d --fill white"
                        .formatted(shape, 40 + 2 * shape, shape))
                .collect(Collectors.joining("\n", "new --size 1920x1080\nlayer shapes\n", ""));
        Project shapes = Script.parse(script, file).run(Project.EMPTY, Context.QUIET);
        Shelf<Drawing> drawings = Shelf.empty();
        List<Layer> layers = new ArrayList<>();
        for (int layer = 0; layer < LAYERS; layer++) {
            int first = drawings.nextNumber();
            for (int drawing = 0; drawing < DRAWINGS_A_LAYER; drawing++) {
                Cel cel = shapes.cel("shapes", 1 + drawing % SHAPES)
                        .moved(Affine.shift(layer % 10 * 170 + drawing / 3, layer / 10 * 100));
                drawings = drawings.add(Drawing.of(Integer.toString(drawing + 1), cel));
            }
            Strip strip = new Strip(IntStream.range(0, FRAMES / 2)
                    .mapToObj(run -> new Strip.Run(first + run % DRAWINGS_A_LAYER, 2))
                    .toList());
            layers.add(Layer.of("Layer " + (layer + 1), strip.column(Column.After.HOLD), Point.ZERO));
        }
        return shapes.withLibrary(Library.EMPTY.withDrawings(drawings)).changeScene(scene -> scene.withLayers(layers));
    }
}
