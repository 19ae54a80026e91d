package org.pegbar.studio;

import java.awt.BorderLayout;
import java.awt.event.MouseEvent;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JRootPane;
import javax.swing.SwingUtilities;
import org.pegbar.cel.Point;
import org.pegbar.cel.Size;
import org.pegbar.cel.brush.Brush;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.edit.Editor;
import org.pegbar.commands.edit.UserFolder;
import org.pegbar.commands.files.Output;
import org.pegbar.commands.scene.NewCommand;
import org.pegbar.commands.script.Script;
import org.pegbar.film.Project;
import org.pegbar.film.puppet.PuppetLayer;
import org.pegbar.io.Staging;
import org.pegbar.puppet.Puppet;
import org.pegbar.studio.canvas.ViewFeature;
import org.pegbar.studio.desk.Desk;
import org.pegbar.studio.desk.Pane;
import org.pegbar.studio.desk.Preferences;
import org.pegbar.studio.desk.Tool;
import org.pegbar.studio.desk.Workspace;
import org.pegbar.studio.files.Projects;
import org.pegbar.studio.shell.Workbench;
import org.pegbar.studio.widget.Theme;
import org.pegbar.timing.FrameRate;

/**
 * Opens a picture in a studio that is on no screen, and draws on it, so that Java can cache the classes and profiles
 * that the first moments of the real one need. It runs once after a build, with no display.
 */
public final class WarmUp {

    private static final int SAMPLES = 60;
    private static final Duration LOOK = Duration.ofMillis(700);

    /** Between them they use every loop of the brush engine. */
    private static final List<String> BRUSHES = List.of(
            "ink",
            "ink:size=100",
            "graphite:size=100",
            "brush-pen:size=100",
            "ink",
            "watercolour:size=100",
            "wet-oil:size=200",
            "blur",
            "foliage",
            "airbrush",
            "chalk:size=100",
            "ink:size=100");

    private static final int LIT_STEPS = 24;
    private static final String LIT_PAN = """
            new --size 1920x1080 --frames 48
            layer sky
            gradient sky 0,0 300,1080 --colors '#1b2668' '#e39aa6' --inside 0,0 2100,1080
            pan sky --by -0.7,0
            layer hill
            ellipse hill -200,600 2400,1500 --fill '#4a8f5c'
            pan hill --by -2.3,0
            effect hill blur --radius 7
            layer ball
            ellipse ball 700,300 1100,800 --fill '#e4572e'
            effect ball shadow --radius 8
            effect camera glow --radius 20 --amount 0.3
            """;

    private WarmUp() {}

    public static void main(String[] none) throws IOException {
        // The UI thread would outlive a failure, and hold up the build.
        Thread.setDefaultUncaughtExceptionHandler((_, failure) -> {
            failure.printStackTrace(System.err);
            System.exit(1);
        });
        try (Staging scratch = new Staging(Path.of(System.getProperty("java.io.tmpdir")))) {
            System.setProperty(UserFolder.PROPERTY, scratch.file("user").toString());
            Path picture = scratch.file("picture.png");
            Path project = scratch.file("picture.pegbar");
            Project blank = NewCommand.of(new Size(1920, 1080), FrameRate.FILM).apply(Project.EMPTY);
            Output.of(picture, false).write(blank, Context.QUIET);
            Editor untitled = Projects.opening(picture).open(Context.QUIET);
            onUiThread(() -> untitled.save(project)).join();
            onUiThread(untitled::close).join();
            rehearse(Projects.opening(project).open(Context.QUIET));
        }
        System.exit(0);
    }

    private static void rehearse(Editor editor) throws IOException {
        Desk desk = onUiThread(() -> open(editor));
        onUiThread(() ->
                desk.notices().attempt(() -> desk.registry().run(desk.registry().action("new-layer"))));
        for (int drawing = 0; drawing < BRUSHES.size(); drawing++) {
            Brush brush = Brush.parse(BRUSHES.get(drawing));
            SwingUtilities.invokeLater(() -> desk.kit().brush().set(brush));
            drag(desk, new Point(200, 100 + 25 * drawing), new Point(8, 1));
            onUiThread(() -> animate(desk));
        }
        fill(desk);
        tour(desk);
        pose(desk);
        light(desk);
        onUiThread(() -> {
                    desk.close();
                    return editor.discardAndClose();
                })
                .join();
    }

    /** Clicks the paper with the fill tool. */
    private static void fill(Desk desk) {
        JComponent canvas = desk.viewer().easel().component();
        SwingUtilities.invokeLater(() -> desk.kit()
                .tool()
                .set(desk.registry().all(Tool.class).stream()
                        .filter(tool -> tool.id().equals("fill"))
                        .findFirst()));
        for (int kind : List.of(MouseEvent.MOUSE_PRESSED, MouseEvent.MOUSE_RELEASED)) {
            SwingUtilities.invokeLater(() -> canvas.dispatchEvent(new MouseEvent(
                    canvas,
                    kind,
                    0,
                    0,
                    canvas.getWidth() / 2,
                    2 * canvas.getHeight() / 3,
                    0,
                    0,
                    1,
                    false,
                    MouseEvent.BUTTON1)));
            LockSupport.parkNanos(LOOK.toNanos());
        }
    }

    /** Turns to each workspace, and stays long enough for the timing to be checked. */
    private static void tour(Desk desk) throws IOException {
        JRootPane root = desk.viewer().easel().component().getRootPane();
        Script script = Script.parse(pencilTest(), Path.of("pencil-test.peg"));
        onUiThread(() -> desk.document().start(script)).result().join();
        SwingUtilities.invokeLater(() -> desk.focus().layerName().set("ball"));
        for (Workspace workspace : desk.registry().all(Workspace.class)) {
            SwingUtilities.invokeLater(() -> desk.focus().workspace().set(workspace.id()));
            LockSupport.parkNanos(LOOK.toNanos());
            onUiThread(() -> {
                root.getParent().validate();
                root.paint(new BufferedImage(1366, 768, BufferedImage.TYPE_INT_RGB).createGraphics());
                return root;
            });
        }
    }

    /** Drags a puppet's hand. */
    private static void pose(Desk desk) throws IOException {
        Script script = Script.parse(
                "puppet knight\njoint-rule knight head --spring 8\npose knight --frame 1", Path.of("pose.peg"));
        onUiThread(() -> desk.document().start(script)).result().join();
        Point hand = onUiThread(() -> {
            desk.focus().layerName().set("knight");
            desk.focus().workspace().set(Workspace.ACT);
            Puppet knight = PuppetLayer.named(desk.document().project(), "knight")
                    .role()
                    .puppet();
            return desk.viewer().layerToCanvas().apply(knight.figure().joint("left-hand"));
        });
        drag(desk, hand, new Point(0.3, -2));
    }

    /** Steps through a lit pan, and drags the radius of its blur. */
    private static void light(Desk desk) throws IOException {
        Script script = Script.parse(LIT_PAN, Path.of("lit.peg"));
        onUiThread(() -> desk.document().start(script)).result().join();
        SwingUtilities.invokeLater(() -> desk.focus().workspace().set(Workspace.DRAW));
        for (int step = 1; step <= LIT_STEPS; step++) {
            int frame = step;
            SwingUtilities.invokeLater(() -> desk.focus().frame().set(frame));
            awaitPicture(desk);
        }
        for (int radius = 1; radius <= LIT_STEPS; radius++) {
            Project blurred = Script.parse("set-effect hill blur --radius " + radius, Path.of("blur.peg"))
                    .run(onUiThread(desk.document()::project), Context.QUIET);
            SwingUtilities.invokeLater(() -> desk.document().preview().show(_ -> blurred));
            awaitPicture(desk);
        }
    }

    private static void awaitPicture(Desk desk) {
        while (!onUiThread(desk.viewer().easel()::isUpToDate)) {
            LockSupport.parkNanos(1_000_000);
        }
    }

    /** Two bounces, with the floor on every drawing. */
    private static String pencilTest() {
        StringBuilder script = new StringBuilder("layer ball\n");
        for (int drawing = 0; drawing < 36; drawing++) {
            int fromApex = (drawing + 8) % 16 - 8;
            Point corner = new Point(60 + 45 * drawing, 150 + 12 * fromApex * fromApex);
            for (String line : List.of(
                    "new-drawing ball",
                    "ellipse ball " + corner + " " + corner.plus(new Point(90, 90)),
                    "line ball 20,1010 1900,1010")) {
                script.append(line + " --frame " + (1 + 2 * drawing) + "\n");
            }
        }
        return script.toString();
    }

    private static void drag(Desk desk, Point from, Point stride) {
        JComponent canvas = desk.viewer().easel().component();
        for (int step = 0; step < SAMPLES; step++) {
            int sample = step;
            Point at = from.plus(stride.times(step));
            int kind = sample == 0
                    ? MouseEvent.MOUSE_PRESSED
                    : sample == SAMPLES - 1 ? MouseEvent.MOUSE_RELEASED : MouseEvent.MOUSE_DRAGGED;
            SwingUtilities.invokeLater(() -> canvas.dispatchEvent(new MouseEvent(
                    canvas, kind, 0, 0, (int) at.x(), (int) at.y(), 0, 0, 1, false, MouseEvent.BUTTON1)));
            awaitPicture(desk);
        }
    }

    /** Adds a drawing, and paints the window with its growing timeline. */
    private static BufferedImage animate(Desk desk) {
        List.of("on-twos", "new-drawing")
                .forEach(id -> desk.registry().run(desk.registry().action(id)));
        BufferedImage picture = new BufferedImage(1366, 768, BufferedImage.TYPE_INT_RGB);
        JComponent timeline = desk.registry().all(Pane.class).stream()
                .filter(pane -> pane.id().equals("timeline"))
                .findFirst()
                .orElseThrow()
                .content()
                .get();
        desk.viewer().easel().component().getRootPane().paint(picture.createGraphics());
        IntStream.range(0, SAMPLES / 4).forEach(_ -> timeline.paint(picture.createGraphics()));
        return picture;
    }

    private static Desk open(Editor editor) {
        Theme.DARK.apply();
        Desk desk = new Desk(editor, new Preferences(), ViewFeature::canvas);
        Features.all().forEach(feature -> feature.install(desk));
        JRootPane root = new JRootPane();
        var _ = new Workbench(desk, root);
        JPanel stage = new JPanel(new BorderLayout());
        stage.add(root);
        stage.setSize(1366, 768);
        stage.addNotify();
        stage.validate();
        return desk;
    }

    private static <T> T onUiThread(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, SwingUtilities::invokeLater).join();
    }
}
