package org.pegbar.bench.window;

import java.awt.Component;
import java.awt.Container;
import java.awt.event.InputEvent;
import java.awt.event.MouseEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import org.pegbar.bench.measure.Timings;
import org.pegbar.cel.Point;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.edit.Editor;
import org.pegbar.commands.edit.UserFolder;
import org.pegbar.commands.files.Output;
import org.pegbar.commands.script.Script;
import org.pegbar.studio.Studio;
import org.pegbar.studio.desk.Desk;

/** The studio open on a copy of a project, in a 1920×1080 window with the default settings. */
final class Sitting implements AutoCloseable {
    private final Path folder = Files.createTempDirectory("pegbar-bench");
    private final Studio studio;
    private final Desk desk;

    Sitting(Path project) throws IOException {
        System.setProperty(UserFolder.PROPERTY, folder.resolve("user").toString());
        Editor editor = Editor.open(Files.copy(project, folder.resolve("copy.pegbar")), SwingUtilities::invokeLater);
        studio = ask(Studio::new);
        desk = ask(() -> {
            studio.show(editor);
            Desk shown = studio.desk().orElseThrow();
            studio.window().setBounds(0, 0, 1920, 1080);
            return shown;
        });
        pause(Duration.ofSeconds(1));
        settle();
    }

    /** The studio open on the project that a script makes. */
    static Sitting onScript(String script) throws IOException {
        Path made = Files.createTempDirectory("pegbar-bench");
        Path project = made.resolve("scene.pegbar");
        Output.of(project, false).save(Script.parse(script, made.resolve("scene.peg")), Context.QUIET);
        Sitting sitting = new Sitting(project);
        delete(made);
        return sitting;
    }

    /** Puts an event of the left button, at a point of the field, in the UI thread's queue. */
    void point(int event, Point onField) {
        SwingUtilities.invokeLater(() -> point(
                desk.viewer().easel().component(),
                event,
                desk.viewer().fieldToCanvas().apply(onField)));
    }

    /** Gives a control an event of the left button, on the UI thread. */
    static void point(JComponent control, int event, Point at) {
        control.dispatchEvent(new MouseEvent(
                control,
                event,
                0,
                InputEvent.BUTTON1_DOWN_MASK,
                (int) at.x(),
                (int) at.y(),
                1,
                false,
                MouseEvent.BUTTON1));
    }

    /** A place for a file that is deleted when the sitting ends. */
    Path file(String name) {
        return folder.resolve(name);
    }

    /** Drags along a path, and prints how long each step takes from the pointer's event until the canvas shows it. */
    void drag(String name, Point from, int steps, IntFunction<Point> path) {
        point(MouseEvent.MOUSE_PRESSED, from);
        List<Double> millis = new ArrayList<>();
        Point at = from;
        Duration used = Timings.processorTime();
        for (int step = 1; step <= steps; step++) {
            at = path.apply(step);
            long start = System.nanoTime();
            point(MouseEvent.MOUSE_DRAGGED, at);
            settle();
            millis.add((System.nanoTime() - start) / 1e6);
        }
        double processorMillis = (double) Timings.processorTime().minus(used).toMillis() / steps;
        long start = System.nanoTime();
        point(MouseEvent.MOUSE_RELEASED, at);
        settle();
        System.out.printf(
                "%s: %s; %.1f ms of processor time a step; let go in %d ms%n",
                name, spread(millis), processorMillis, (System.nanoTime() - start) / 1_000_000);
    }

    Desk desk() {
        return desk;
    }

    JFrame window() {
        return studio.window();
    }

    /** The components of this name in a part of the window. */
    static Stream<JComponent> named(Component root, String name) {
        if (root instanceof JComponent found && name.equals(root.getName())) {
            return Stream.of(found);
        }
        return root instanceof Container parent
                ? Arrays.stream(parent.getComponents()).flatMap(child -> named(child, name))
                : Stream.empty();
    }

    static <T> T ask(Supplier<T> question) {
        return CompletableFuture.supplyAsync(question, SwingUtilities::invokeLater)
                .join();
    }

    /** Does something on the UI thread, and gives the milliseconds that it took there. */
    static double timed(Runnable work) {
        return ask(() -> {
            long start = System.nanoTime();
            work.run();
            return (System.nanoTime() - start) / 1e6;
        });
    }

    static void pause(Duration time) {
        LockSupport.parkNanos(time.toNanos());
    }

    /** Waits until the canvas shows all that was asked for. */
    void settle() {
        while (!ask(desk.viewer().easel()::isUpToDate)) {
            pause(Duration.ofMillis(1));
        }
    }

    /** The median, the 99th percentile and the worst of some times. */
    static String spread(List<Double> millis) {
        List<Double> sorted = millis.stream().sorted().toList();
        return String.format(
                Locale.ROOT,
                "median %.1f ms, 99th percentile %.1f ms, worst %.1f ms",
                sorted.get(sorted.size() / 2),
                sorted.get(sorted.size() * 99 / 100),
                sorted.getLast());
    }

    @Override
    public void close() throws IOException {
        ask(() -> {
                    studio.dispose();
                    return desk.document().editor().discardAndClose();
                })
                .join();
        delete(folder);
    }

    static void delete(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }
}
