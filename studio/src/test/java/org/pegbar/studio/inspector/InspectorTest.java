package org.pegbar.studio.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.InputEvent;
import java.awt.event.MouseEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.swing.JComboBox;
import javax.swing.JTextField;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Point;
import org.pegbar.cel.Size;
import org.pegbar.film.Project;
import org.pegbar.film.scene.Channel;
import org.pegbar.film.scene.Peg;
import org.pegbar.film.scene.SoundTrack;
import org.pegbar.film.scene.Trim;
import org.pegbar.studio.Driver;
import org.pegbar.studio.desk.Inspectable;
import org.pegbar.studio.desk.Tool;
import org.pegbar.timing.Curve;

class InspectorTest {
    private static final String SQUARE = """
            new --size 320x180 --frames 24
            layer box
            rectangle box 40,80 80,100 --fill '#ff0000' --width 0
            """;
    private static final Colour RED = Colour.parse("#f00");

    @TempDir
    Path folder;

    private Driver open(String script, int frame) throws IOException {
        Driver user = Driver.open(folder, script);
        user.run("Type key values…");
        user.act(() -> user.desk().focus().frame().set(frame));
        return user;
    }

    private static JTextField click(Driver user, String name) {
        user.drag(user.find(NumberWell.class, name), 0, new Point(20, 10));
        return user.find(JTextField.class, name);
    }

    private static void type(Driver user, String name, String text) {
        JTextField field = click(user, name);
        user.act(() -> {
            field.setText(text);
            field.postActionEvent();
        });
    }

    @Test
    void theCanvasFollowsADraggedNumberWhichIsOneStepToUndo() throws IOException {
        try (Driver user = open(SQUARE, 1)) {
            Project before = user.project();
            NumberWell across = user.find(NumberWell.class, "Position X");
            user.mouse(across, MouseEvent.MOUSE_PRESSED, InputEvent.BUTTON1_DOWN_MASK, new Point(10, 10));
            for (int x : List.of(60, 110)) {
                user.mouse(across, MouseEvent.MOUSE_DRAGGED, InputEvent.BUTTON1_DOWN_MASK, new Point(x, 10));
                user.settle();
            }
            assertThat(user.seenAt(new Point(160, 90))).isEqualTo(RED);
            assertThat(user.project()).isSameAs(before);

            user.mouse(across, MouseEvent.MOUSE_RELEASED, 0, new Point(110, 10));
            assertThat(user.project().scene().peg("box").value(Channel.X, 1)).isEqualTo(100);
            user.run("Undo");
            assertThat(user.project()).isSameAs(before);
        }
    }

    @Test
    void aFirstKeyThatIsTypedMovesFromWhereItWasDrawnAsADraggedOneDoes() throws IOException {
        try (Driver user = open(SQUARE, 11)) {
            type(user, "Position X", "200 px");
            user.act(() -> user.desk().focus().frame().set(6));
            assertThat(Driver.<String>ask(click(user, "Position X")::getText)).isEqualTo("100");
        }
    }

    @Test
    void theKeyButtonKeysThePresentValueAndRemovesOnlyItsOwnKey() throws IOException {
        try (Driver user = open(
                SQUARE + "key box --frame 1 --rotation 0\nkey box --frame 11 --rotation 90\nkey box --frame 6 --x 5",
                6)) {
            Peg before = user.project().scene().peg("box");
            user.click("Key Rotation");
            assertThat(user.project().scene().peg("box").curve(Channel.ROTATION).keyOn(6))
                    .map(Curve.Key::value)
                    .contains(45.0);
            user.click("Key Rotation");
            assertThat(user.project().scene().peg("box")).isEqualTo(before);
        }
    }

    @Test
    void aPointIsDraggedOnTheCanvasAndEscapeGivesTheToolBack() throws IOException {
        try (Driver user = open(SQUARE, 1)) {
            user.click("Drag Pivot on the canvas");
            user.drag(new Point(200, 40), new Point(250, 50));
            user.key("ESCAPE");
            assertThat(user.project().scene().peg("box").pivot().distanceTo(new Point(250, 50)))
                    .isLessThan(2);
            assertThat(Driver.ask(() -> user.desk().kit().tool().get()))
                    .map(Tool::id)
                    .contains("brush");
        }
    }

    @Test
    void aLockedLayerKeepsItsValuesAndOneShrunkToNothingCanBeBroughtBack() throws IOException {
        try (Driver user = open(SQUARE + "key box --frame 1 --scale 0\nlock box", 1)) {
            type(user, "Size", "100");
            assertThat(user.notice()).contains("locked");
            user.run("Lock layer");
            type(user, "Size", "100");
            assertThat(user.seenAt(new Point(60, 90))).isEqualTo(RED);
        }
    }

    @Test
    void aSoundShowsItsLoudnessAndTakesAnother() throws IOException {
        Files.copy(Path.of("examples/moonfall/score/lullaby.ogg"), folder.resolve("music.ogg"));
        try (Driver user = open(SQUARE + "sound music.ogg\ntrack 1 --gain 0.5", 1)) {
            user.act(() -> user.desk().focus().subject().set(new Inspectable.OfSound(1)));
            type(user, "Loudness", "80");
            type(user, "Fade in", "0.5");

            SoundTrack track = user.project().scene().sounds().getFirst();
            assertThat(track.gain()).isEqualTo(0.8);
            assertThat(track.trim()).map(Trim::fadeInSeconds).contains(0.5);
            assertThat(Driver.<String>ask(click(user, "Loudness")::getText)).isEqualTo("80");
        }
    }

    @Test
    void aShapeMakesASquareVersionAboutTheCentre() throws IOException {
        try (Driver user = open(SQUARE, 1)) {
            user.click("Inspect the scene");
            JComboBox<?> shapes = user.find(JComboBox.class, "Shape");
            user.act(() -> shapes.setSelectedItem("Square"));
            assertThat(user.project().scene().field().size()).isEqualTo(new Size(180, 180));
            assertThat(user.seenAt(new Point(5, 90))).isEqualTo(RED);
        }
    }

    @Test
    void aSoundsDiamondKeysItsLoudness() throws IOException {
        Files.copy(Path.of("examples/moonfall/score/lullaby.ogg"), folder.resolve("music.ogg"));
        try (Driver user = open(SQUARE + "sound music.ogg --gain 0.5", 1)) {
            user.act(() -> user.desk().focus().subject().set(new Inspectable.OfSound(1)));
            user.click("Key Loudness");
            user.act(() -> user.desk().focus().frame().set(9));
            type(user, "Loudness", "10");
            double halfWay = user.project().scene().rate().seconds(4);
            assertThat(user.project().scene().sounds().getFirst().gainAt(halfWay))
                    .isBetween(0.299, 0.301);

            user.click("Key Loudness");
            assertThat(user.project().scene().sounds().getFirst().gainAt(halfWay))
                    .isEqualTo(0.5);
        }
    }
}
