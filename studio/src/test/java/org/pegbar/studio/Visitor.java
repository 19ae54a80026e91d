package org.pegbar.studio;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.AWTException;
import java.awt.Robot;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.pegbar.cel.Box;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Point;
import org.pegbar.commands.edit.UserFolder;

/** Uses a studio that runs as another process, through the real pointer and keyboard alone. Closing it kills the studio. */
final class Visitor implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(90);

    private final Robot robot = new Robot();
    private final Process studio;

    Visitor(Path folder) throws IOException, AWTException {
        robot.setAutoDelay(15);
        studio = java(Onlooker.class, "-D" + UserFolder.PROPERTY + "=" + folder.resolve("user"))
                .directory(folder.toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
    }

    /** Runs a class of this build as a program, with one more option for Java. */
    static ProcessBuilder java(Class<?> program, String option) {
        return new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "--enable-native-access=ALL-UNNAMED",
                option,
                "-cp",
                System.getProperty("java.class.path"),
                program.getName());
    }

    /** Where the thing of this name is, once it is on the screen. */
    Box find(String name) {
        await(name, () -> !ask(name).isEmpty());
        int[] numbers = Arrays.stream(ask(name).split(" "))
                .filter(word -> !word.isEmpty())
                .mapToInt(Integer::parseInt)
                .toArray();
        return numbers.length == 0 ? find(name) : Box.of(numbers[0], numbers[1], numbers[2], numbers[3]);
    }

    void awaitWindow(String titleStart) {
        await(titleStart, () -> ask("focus").startsWith(titleStart));
    }

    /** Gives the main window the keyboard, which no window manager may be there to do, once its title starts so. */
    void returnTo(String titleStart) {
        await(titleStart, () -> ask("title").startsWith(titleStart));
        click("Ellipse");
        awaitWindow(titleStart);
    }

    void awaitColour(Point onScreen, Colour colour) {
        await(
                colour + " at " + onScreen,
                () -> robot.getPixelColor((int) onScreen.x(), (int) onScreen.y())
                                .getRGB()
                        == colour.argb());
    }

    void click(String name) {
        Point middle = find(name).centre();
        drag(middle, middle);
    }

    void drag(Point from, Point to) {
        dragAndHold(from, to);
        letGo();
    }

    void dragAndHold(Point from, Point to) {
        robot.mouseMove((int) from.x(), (int) from.y());
        robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
        for (int step = 1; step <= 4; step++) {
            Point at = from.towards(to, step / 4.0);
            robot.mouseMove((int) at.x(), (int) at.y());
        }
    }

    void letGo() {
        robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
    }

    /** Presses keys together. */
    void press(int... keys) {
        Arrays.stream(keys).forEach(robot::keyPress);
        IntStream.range(0, keys.length).forEach(index -> robot.keyRelease(keys[keys.length - 1 - index]));
    }

    void type(String text) {
        text.chars().forEach(letter -> press(KeyEvent.getExtendedKeyCodeForChar(letter)));
    }

    void rest(Duration time) {
        robot.delay((int) time.toMillis());
    }

    void await(String what, BooleanSupplier condition) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!condition.getAsBoolean()) {
            assertThat(studio.isAlive() && System.nanoTime() < deadline)
                    .as("waiting for %s", what)
                    .isTrue();
            robot.delay(40);
        }
    }

    @Override
    public void close() {
        studio.destroyForcibly().onExit().join();
    }

    private String ask(String question) {
        try {
            studio.outputWriter().write(question + "\n");
            studio.outputWriter().flush();
            return Objects.requireNonNullElse(studio.inputReader().readLine(), "");
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
