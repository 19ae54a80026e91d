package org.pegbar.studio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.awt.Component;
import java.awt.Container;
import java.awt.GraphicsEnvironment;
import java.awt.Window;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.swing.AbstractButton;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import javax.swing.text.JTextComponent;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Point;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.edit.Editor;
import org.pegbar.commands.edit.UserFolder;
import org.pegbar.commands.script.Script;
import org.pegbar.film.Project;
import org.pegbar.film.scene.Names;
import org.pegbar.studio.desk.Desk;
import org.pegbar.studio.desk.UserAction;
import org.pegbar.studio.shell.Workbench;

/**
 * Opens the studio on a script's project and uses it as a person would. Without a display the test is skipped. Call it
 * from the test's own thread; each call returns when the window has caught up.
 */
public final class Driver implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final int STEPS = 8;

    private final Studio studio;
    private final Desk desk;

    private Driver(Editor editor) {
        studio = ask(Studio::new);
        desk = ask(() -> {
            studio.window().setSize(1366, 768);
            studio.projects().begin(editor);
            return studio.desk().orElseThrow();
        });
        settle();
    }

    /** {@code folder} is a temporary one, which the script's paths start from and the user's settings go in. */
    public static Driver open(Path folder, String script) throws IOException {
        assumeTrue(!GraphicsEnvironment.isHeadless(), "there is no display");
        System.setProperty(UserFolder.PROPERTY, folder.resolve("user").toString());
        return new Driver(Editor.untitled(
                Script.parse(script, folder.resolve("test.peg")), Context.QUIET, SwingUtilities::invokeLater));
    }

    /** To be used inside {@link #ask} and {@link #act}. */
    public Desk desk() {
        return desk;
    }

    public Studio studio() {
        return studio;
    }

    public Project project() {
        return ask(desk.document()::project);
    }

    /** The last thing that the user was told. */
    public String notice() {
        return ask(() -> desk.notices().notice().get().text());
    }

    /** Works something out on the UI thread. */
    public static <T> T ask(Supplier<T> question) {
        AtomicReference<T> answer = new AtomicReference<>();
        try {
            SwingUtilities.invokeAndWait(() -> answer.set(question.get()));
        } catch (InterruptedException | InvocationTargetException failure) {
            throw new AssertionError(failure.getCause() == null ? failure : failure.getCause());
        }
        return answer.get();
    }

    /** Does something on the UI thread. */
    public void act(Runnable action) {
        ask(() -> {
            action.run();
            return true;
        });
        settle();
    }

    /** Runs the action, or picks the tool, of this name or id. */
    public void run(String action) {
        act(() -> desk.registry()
                .run(Names.pick(
                        "action",
                        action,
                        desk.registry().all(UserAction.class),
                        action.matches("[a-z-]+") ? UserAction::id : UserAction::name)));
    }

    /** Presses and lets go of a key, such as {@code ctrl Z}. */
    public void key(String key) {
        key(key, KeyEvent.KEY_PRESSED);
        key(key, KeyEvent.KEY_RELEASED);
    }

    public void key(String key, int pressedOrReleased) {
        KeyStroke stroke = KeyStroke.getKeyStroke(key);
        act(() -> studio.workbench()
                .orElseThrow()
                .keyboard()
                .dispatchKeyEvent(new KeyEvent(
                        desk.viewer().easel().component(),
                        pressedOrReleased,
                        0,
                        stroke.getModifiers(),
                        stroke.getKeyCode(),
                        KeyEvent.CHAR_UNDEFINED)));
    }

    /** Drags through points of the field; one point is a click. */
    public void drag(Point... onField) {
        drag(0, onField);
    }

    /** The same with keys held, such as {@link InputEvent#SHIFT_DOWN_MASK}. */
    public void drag(int modifiers, Point... onField) {
        Affine toCanvas = ask(desk.viewer()::fieldToCanvas);
        drag(
                desk.viewer().easel().component(),
                modifiers,
                Arrays.stream(onField).map(toCanvas::apply).toArray(Point[]::new));
    }

    /** Drags through points of any component. */
    public void drag(Component component, int modifiers, Point... points) {
        mouse(component, MouseEvent.MOUSE_MOVED, modifiers, points[0]);
        mouse(component, MouseEvent.MOUSE_PRESSED, modifiers | InputEvent.BUTTON1_DOWN_MASK, points[0]);
        for (int step = 1; step <= (points.length - 1) * STEPS; step++) {
            int leg = (step - 1) / STEPS;
            mouse(
                    component,
                    MouseEvent.MOUSE_DRAGGED,
                    modifiers | InputEvent.BUTTON1_DOWN_MASK,
                    points[leg].towards(points[leg + 1], (double) step / STEPS - leg));
        }
        mouse(component, MouseEvent.MOUSE_RELEASED, modifiers, points[points.length - 1]);
        if (points.length == 1) {
            mouse(component, MouseEvent.MOUSE_CLICKED, modifiers, points[0]);
        }
        settle();
    }

    /** Sends one event of the left button. */
    public void mouse(Component component, int id, int modifiers, Point at) {
        boolean moves = id == MouseEvent.MOUSE_MOVED || id == MouseEvent.MOUSE_DRAGGED;
        ask(() -> {
            component.dispatchEvent(new MouseEvent(
                    component,
                    id,
                    System.currentTimeMillis(),
                    modifiers,
                    (int) Math.floor(at.x()),
                    (int) Math.floor(at.y()),
                    moves ? 0 : 1,
                    false,
                    moves ? MouseEvent.NOBUTTON : MouseEvent.BUTTON1));
            return true;
        });
    }

    /** Presses the button of this name or tip, in the window or a dialog. One that shows the name comes before an icon. */
    public void click(String name) {
        Optional<AbstractButton> labelled = ask(() -> showing(name)
                .filter(AbstractButton.class::isInstance)
                .map(AbstractButton.class::cast)
                .filter(each -> name.equals(each.getText()))
                .reduce((_, last) -> last));
        AbstractButton button = labelled.orElseGet(() -> find(AbstractButton.class, name));
        act(() -> button.doClick(0));
    }

    /** Replaces the text of a dialog's field. */
    public void type(String field, String text) {
        JTextComponent found = find(JTextComponent.class, field);
        act(() -> found.setText(text));
    }

    /** The component on show that has this name. */
    public <C extends Component> C find(Class<C> type, String name) {
        return ask(() -> showing(name)
                .filter(type::isInstance)
                .map(type::cast)
                .reduce((_, last) -> last)
                .orElseThrow(() -> new AssertionError("nothing on show is named " + name)));
    }

    /** The colour that the canvas shows at a point of the field. */
    public Colour seenAt(Point onField) {
        Point at = ask(desk.viewer()::fieldToCanvas).apply(onField);
        return new Colour(picture(desk.viewer().easel().component()).getRGB((int) at.x(), (int) at.y()));
    }

    public void screenshot(Path png) throws IOException {
        ImageIO.write(picture(studio.window().getRootPane()), "png", png.toFile());
    }

    /** Waits for jobs to end and the canvas to be drawn. During playback it waits for jobs alone. */
    public void settle() {
        await(() -> studio.workbench().map(Workbench::isArranged).orElse(true));
        await(() -> desk.document().editor().jobs().isEmpty()
                && (desk.focus().playing().get() || desk.viewer().easel().isUpToDate()));
    }

    /** Waits until something is true on the UI thread. */
    public static void await(BooleanSupplier condition) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!ask(condition::getAsBoolean)) {
            assertThat(System.nanoTime()).as("the window catches up").isLessThan(deadline);
            LockSupport.parkNanos(2_000_000);
        }
    }

    @Override
    public void close() {
        ask(() -> {
                    boolean stillOpen = studio.desk().equals(Optional.of(desk));
                    studio.dispose();
                    return stillOpen ? desk.document().editor().discardAndClose() : CompletableFuture.allOf();
                })
                .join();
    }

    static Stream<Component> showing(String name) {
        return Arrays.stream(Window.getWindows())
                .flatMap(Driver::tree)
                .filter(each -> each.isShowing() && name.equals(each.getName()));
    }

    private static BufferedImage picture(Component component) {
        return ask(() -> {
            BufferedImage image =
                    new BufferedImage(component.getWidth(), component.getHeight(), BufferedImage.TYPE_INT_RGB);
            component.paint(image.createGraphics());
            return image;
        });
    }

    static Stream<Component> tree(Component root) {
        return Stream.concat(
                Stream.of(root),
                root instanceof Container parent
                        ? Arrays.stream(parent.getComponents()).flatMap(Driver::tree)
                        : Stream.empty());
    }
}
