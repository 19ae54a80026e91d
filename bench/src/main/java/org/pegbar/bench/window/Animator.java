package org.pegbar.bench.window;

import java.awt.event.MouseEvent;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.swing.JComponent;
import org.pegbar.cel.Point;
import org.pegbar.cel.brush.Brush;
import org.pegbar.commands.files.Output;
import org.pegbar.commands.script.Script;
import org.pegbar.commands.select.Selection;
import org.pegbar.film.render.Film;
import org.pegbar.io.FileFault;
import org.pegbar.studio.desk.Desk;
import org.pegbar.studio.desk.Notice;
import org.pegbar.studio.desk.UserAction;
import org.pegbar.studio.desk.Workspace;
import org.pegbar.studio.form.Writing;
import org.pegbar.timing.Frames;

/** Works in the window one step at a time, and notes how long the picture takes to follow each step. */
final class Animator {
    private static final int DRAG_STEPS = 12;

    private final Sitting sitting;
    private final Desk desk;
    private final List<Double> millis = new ArrayList<>();

    Animator(Sitting sitting) {
        this.sitting = sitting;
        desk = sitting.desk();
    }

    /** The times of the steps since it was last asked. */
    List<Double> takeMillis() {
        List<Double> taken = List.copyOf(millis);
        millis.clear();
        return taken;
    }

    Animator on(String layer, int frame) {
        return step(() -> {
            desk.focus().layerName().set(layer);
            desk.focus().frame().set(frame);
        });
    }

    Animator selecting(Frames frames) {
        return step(() -> desk.focus().range().set(Optional.of(frames)));
    }

    /** Runs actions by their ids, each as a step. */
    Animator choose(String... ids) {
        for (String id : ids) {
            step(() -> {
                UserAction action = desk.registry().action(id);
                if (!action.enabled().getAsBoolean()) {
                    throw new IllegalStateException(id + " is not enabled");
                }
                desk.registry().run(action);
            });
        }
        return this;
    }

    /** Starts a command as its dialog would. */
    Animator command(String line) {
        try {
            Script script = Script.parse(line, sitting.file("line.peg"));
            return step(() -> desk.document().start(script));
        } catch (FileFault fault) {
            throw new UncheckedIOException(fault);
        }
    }

    /** Writes the current scene to a file in the folder that {@link #command} reads from. */
    Animator export(String name) {
        Path file = sitting.file(name);
        return step(() -> Writing.start(
                desk.document(),
                desk.notices(),
                file,
                (project, context) -> Output.of(file, false).write(Film.sceneAlone(project), context)));
    }

    Animator click(Point onField) {
        return point(MouseEvent.MOUSE_PRESSED, onField).point(MouseEvent.MOUSE_RELEASED, onField);
    }

    Animator drag(Point from, Point to) {
        point(MouseEvent.MOUSE_PRESSED, from);
        for (double step = 1; step <= DRAG_STEPS; step++) {
            point(MouseEvent.MOUSE_DRAGGED, from.towards(to, step / DRAG_STEPS));
        }
        return point(MouseEvent.MOUSE_RELEASED, to);
    }

    /** Drags across the control of this name, between two of its own pixels. */
    Animator drag(String name, Point from, Point to) {
        JComponent control = Sitting.ask(
                () -> Sitting.named(sitting.window(), name).findFirst().orElseThrow());
        step(() -> Sitting.point(control, MouseEvent.MOUSE_PRESSED, from));
        for (double step = 1; step <= DRAG_STEPS; step++) {
            Point at = from.towards(to, step / DRAG_STEPS);
            step(() -> Sitting.point(control, MouseEvent.MOUSE_DRAGGED, at));
        }
        return step(() -> Sitting.point(control, MouseEvent.MOUSE_RELEASED, to));
    }

    /** Goes through frames that lie evenly over the scene. */
    Animator scrub() {
        int frames = Sitting.ask(() -> desk.document().project().sceneLength());
        for (int step = 1; step <= DRAG_STEPS; step++) {
            int frame = step * frames / DRAG_STEPS;
            step(() -> desk.focus().frame().set(frame));
        }
        return this;
    }

    /** Undoes all the work, and goes back to the brush with nothing selected. */
    void startAgain() {
        step(() -> {
            desk.kit().frisket().set(Selection.NONE);
            desk.registry().run(desk.registry().action("select-nothing"));
            desk.document().editor().goTo(0);
            desk.focus().workspace().set(Workspace.DRAW);
            desk.focus().range().set(Optional.empty());
            desk.kit().brush().set(Brush.INK);
        });
        on("hero", 1).choose("brush", "fit-the-field", "timeline-panel");
    }

    Animator holding(Brush brush) {
        return step(() -> desk.kit().brush().set(brush));
    }

    private Animator point(int event, Point onField) {
        return step(() -> Sitting.point(
                desk.viewer().easel().component(),
                event,
                desk.viewer().fieldToCanvas().apply(onField)));
    }

    private Animator step(Runnable work) {
        Notice before = Sitting.ask(desk.notices().notice()::get);
        long start = System.nanoTime();
        Sitting.timed(work);
        while (!Sitting.ask(() -> desk.document().editor().jobs().isEmpty())) {
            Sitting.pause(Duration.ofMillis(2));
        }
        sitting.settle();
        millis.add((System.nanoTime() - start) / 1e6);
        Notice after = Sitting.ask(desk.notices().notice()::get);
        if (after.failure() && !after.equals(before)) {
            throw new IllegalStateException("refused: " + after.text());
        }
        return this;
    }
}
