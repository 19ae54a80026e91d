package org.pegbar.studio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.awt.AWTException;
import java.awt.GraphicsEnvironment;
import java.awt.event.KeyEvent;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.files.Input;
import org.pegbar.film.Project;

class BouncingBallTest {
    private static final Colour RED = Colour.parse("#e5383b");
    private static final int[] HEIGHTS = {-120, -60, 110, 10};
    private static final int RADIUS = 24;

    @TempDir
    Path folder;

    @Test
    void aBallAnimatedWithPointerAndKeysSurvivesAKillAndIsExportedWithItsSound() throws IOException, AWTException {
        assumeTrue(!GraphicsEnvironment.isHeadless(), "there is no display");
        writeTone(folder.resolve("boing.wav"));
        try (Visitor user = new Visitor(folder)) {
            animate(user);
            user.rest(Duration.ofSeconds(1));
        }
        Path film = folder.resolve("Untitled.mp4");
        try (Visitor user = new Visitor(folder)) {
            user.awaitWindow("Untitled *");
            user.awaitColour(place(user, 0), RED);
            user.press(KeyEvent.VK_CONTROL, KeyEvent.VK_E);
            user.awaitWindow("Export");
            user.press(KeyEvent.VK_ENTER);
            user.await("the film", () -> Files.exists(film));
        }
        try (Input exported = Input.open(film, Optional.empty(), Context.QUIET)) {
            Project project = exported.project();
            assertThat(project.scene().sounds()).hasSize(1);
            int frames = project.scene().layers().getFirst().column().length();
            assertThat(frames).isEqualTo(2 * HEIGHTS.length);
            double[] down = IntStream.rangeClosed(1, frames)
                    .mapToDouble(frame -> heightOfBall(project, frame))
                    .toArray();
            assertThat(down[1]).isCloseTo(down[0], within(2.0));
            assertThat(List.of(down[0], down[2], down[6], down[4])).isSorted().doesNotHaveDuplicates();
        }
    }

    @Test
    void aStrokeThatThePenIsStillMakingSurvivesAKill() throws IOException, AWTException {
        assumeTrue(!GraphicsEnvironment.isHeadless(), "there is no display");
        try (Visitor user = new Visitor(folder)) {
            user.click("720p");
            user.click("New scene");
            user.click(RED.toString());
            user.awaitWindow("Untitled");
            Point middle = user.find("Canvas").centre();
            user.type("]]]]");
            user.dragAndHold(middle.minus(new Point(100, 0)), middle.plus(new Point(100, 0)));
            user.awaitColour(middle, RED);
            user.rest(Duration.ofSeconds(3));
        }

        try (Visitor user = new Visitor(folder)) {
            user.letGo();
            user.awaitWindow("Untitled *");
            user.awaitColour(user.find("Canvas").centre(), RED);
        }
    }

    private static void animate(Visitor user) {
        user.click("720p");
        user.click("New scene");
        user.click(RED.toString());
        user.click("Ellipse");
        user.click("Filled");
        user.awaitWindow("Untitled");
        user.press(KeyEvent.VK_CONTROL, KeyEvent.VK_I);
        user.awaitWindow("Import");
        user.type("boing.wav\n");
        user.returnTo("Untitled *");
        for (int drawing = 0; drawing < HEIGHTS.length; drawing++) {
            if (drawing > 0) {
                user.type("n");
            }
            Point centre = place(user, drawing);
            user.drag(centre.minus(new Point(RADIUS, RADIUS)), centre.plus(new Point(RADIUS, RADIUS)));
            user.awaitColour(centre, RED);
            user.type("2");
        }
        user.type(" ");
        user.awaitColour(place(user, 0), RED);
    }

    private static Point place(Visitor user, int drawing) {
        return user.find("Canvas").centre().plus(new Point(70 * (drawing - 2), HEIGHTS[drawing]));
    }

    private static double heightOfBall(Project project, int frame) {
        Raster picture = project.cel(project.scene().layers().getFirst().name(), frame)
                .ink()
                .read(project.scene().field().size().box());
        return IntStream.range(0, picture.pixels().length)
                .filter(at -> Pixels.luma(picture.pixels()[at]) < 160)
                .map(at -> at / picture.width())
                .average()
                .orElseThrow();
    }

    private static void writeTone(Path wav) throws IOException {
        ByteBuffer samples = ByteBuffer.allocate(2 * 12_000).order(ByteOrder.LITTLE_ENDIAN);
        IntStream.range(0, 12_000).forEach(at -> samples.putShort((short) (8000 * Math.sin(at / 20.0))));
        AudioSystem.write(
                new AudioInputStream(
                        new ByteArrayInputStream(samples.array()), new AudioFormat(48_000, 16, 1, true, false), 12_000),
                AudioFileFormat.Type.WAVE,
                wav.toFile());
    }
}
