package org.pegbar.studio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.event.InputEvent;
import java.awt.event.MouseEvent;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.KeyStroke;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Box;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Point;
import org.pegbar.cel.brush.Brush;
import org.pegbar.cel.tile.Cel;
import org.pegbar.film.Project;
import org.pegbar.studio.desk.Desk;
import org.pegbar.studio.desk.Tool;
import org.pegbar.studio.desk.UserAction;

class DrawingTest {
    private static final String SCENE = "new --size 640x360\nlayer ink";
    private static final String SQUARE = SCENE + "\nrectangle ink 100,100 140,140 --fill '#ff0000' --width 0";
    private static final Colour RED = Colour.parse("#ff0000");

    @TempDir
    Path folder;

    private static Point at(double x, double y) {
        return new Point(x, y);
    }

    private static Box drawn(Driver user) {
        return user.project().cel("ink", 1).placedBounds();
    }

    @Test
    void aStrokeShowsWhileItIsDrawnAndIsOneStepOfHistory() throws IOException {
        try (Driver user = Driver.open(folder, "new --size 640x360")) {
            JComponent canvas = user.desk().viewer().easel().component();
            Affine toCanvas = Driver.ask(user.desk().viewer()::fieldToCanvas);
            user.mouse(canvas, MouseEvent.MOUSE_PRESSED, InputEvent.BUTTON1_DOWN_MASK, toCanvas.apply(at(100, 100)));
            user.mouse(canvas, MouseEvent.MOUSE_DRAGGED, InputEvent.BUTTON1_DOWN_MASK, toCanvas.apply(at(300, 100)));
            user.settle();
            assertThat(user.seenAt(at(200, 100))).isEqualTo(Colour.BLACK);
            assertThat(user.project().cel("Layer 1", 1)).isEqualTo(Cel.BLANK);

            user.mouse(canvas, MouseEvent.MOUSE_RELEASED, 0, toCanvas.apply(at(300, 100)));
            user.settle();
            assertThat(user.seenAt(at(300, 100))).isEqualTo(Colour.BLACK);
            user.key("E");
            user.drag(at(200, 60), at(200, 140));
            assertThat(user.seenAt(at(200, 100))).isEqualTo(Colour.WHITE);
            user.key("ctrl Z");
            assertThat(user.seenAt(at(200, 100))).isEqualTo(Colour.BLACK);
            user.key("ctrl Z");
            assertThat(user.seenAt(at(120, 100))).isEqualTo(Colour.WHITE);
        }
    }

    @Test
    void marksLandUnderThePointerHoweverTheViewAndTheLayerLie() throws IOException {
        try (Driver user = Driver.open(folder, SCENE + "\npan ink --by 10,-5")) {
            user.act(() -> user.desk().focus().frame().set(4));
            Stream.of("M", "ctrl CLOSE_BRACKET", "ctrl MINUS").forEach(user::key);
            user.drag(at(300, 180), at(340, 180));
            assertThat(user.seenAt(at(320, 180))).isEqualTo(Colour.BLACK);
            user.key("ctrl 0");
            assertThat(user.seenAt(at(320, 180))).isEqualTo(Colour.BLACK);
            assertThat(user.seenAt(at(320, 190))).isEqualTo(Colour.WHITE);
        }
    }

    @Test
    void shapesAndCurvesUseTheColourThatTheEyedropperTook() throws IOException {
        try (Driver user = Driver.open(folder, SQUARE)) {
            user.key("I");
            user.drag(at(120, 120));
            user.key("C");
            user.click("Filled");
            user.drag(InputEvent.SHIFT_DOWN_MASK, at(300, 100), at(400, 120));
            assertThat(user.seenAt(at(350, 190))).isEqualTo(RED);
            assertThat(user.seenAt(at(305, 105))).isEqualTo(Colour.WHITE);

            user.key("U");
            Stream.of(at(100, 300), at(200, 250), at(300, 300)).forEach(user::drag);
            user.drag(at(200, 250), at(200, 220));
            user.key("ENTER");
            assertThat(user.seenAt(at(200, 220))).isEqualTo(RED);
            assertThat(user.seenAt(at(200, 250))).isEqualTo(Colour.WHITE);
            assertThat(Driver.ask(user.desk().document().editor()::steps)).containsExactly("Open", "Ellipse", "Curve");
        }
    }

    @Test
    void aFilledShapeKeepsItsOutlineWhenTheColourInHandChanges() throws IOException {
        try (Driver user = Driver.open(folder, SQUARE)) {
            user.key("I");
            user.drag(at(120, 120));
            user.key("R");
            user.click("Filled");
            user.click("Make the colour in hand the outline's");
            user.click("#000000");
            user.drag(at(300, 100), at(400, 200));
            assertThat(user.seenAt(at(350, 150))).isEqualTo(Colour.BLACK);
            assertThat(user.seenAt(at(350, 100))).isEqualTo(RED);

            user.click("Outline");
            user.drag(at(450, 100), at(550, 200));
            assertThat(user.seenAt(at(500, 100))).isEqualTo(Colour.BLACK);
        }
    }

    @Test
    void aSelectionMovesScalesTurnsAndGoesThroughTheClipboard() throws IOException {
        try (Driver user = Driver.open(folder, SQUARE)) {
            user.key("Q");
            user.drag(at(80, 80), at(170, 85), at(160, 160), at(85, 165));
            user.drag(at(120, 120), at(320, 120));
            assertThat(drawn(user).centre().distanceTo(at(320, 120))).isLessThan(1.5);
            assertThat(drawn(user).width()).isEqualTo(40);
            user.drag(at(340, 120), at(420, 120));
            assertThat(drawn(user).width()).isCloseTo(120, within(4));
            user.run("Turn a quarter");
            Box turned = drawn(user);
            assertThat(turned.height()).isCloseTo(120, within(4));

            user.key("ctrl X");
            assertThat(drawn(user).isEmpty()).isTrue();
            user.key("ctrl V");
            assertThat(drawn(user)).isEqualTo(turned);
        }
    }

    @Test
    void aBrushKeepsInsideASelectionUntilEscape() throws IOException {
        try (Driver user = Driver.open(folder, "new --size 640x360\nlayer ink")) {
            user.key("S");
            user.drag(at(200, 100), at(300, 200));
            user.key("B");

            user.drag(at(100, 150), at(400, 150));
            assertThat(drawn(user).left()).isCloseTo(200, within(1));
            assertThat(drawn(user).right()).isCloseTo(300, within(1));

            user.key("ESCAPE");
            user.drag(at(100, 250), at(400, 250));
            assertThat(drawn(user).width()).isGreaterThan(295);
        }
    }

    @Test
    void aLockedLayerSaysSoAndStaysAsItWas() throws IOException {
        try (Driver user = Driver.open(folder, SQUARE + "\nlock ink")) {
            Project before = user.project();
            user.drag(at(10, 10), at(200, 200));
            assertThat(user.notice()).contains("locked");
            assertThat(user.project()).isSameAs(before);
        }
    }

    @Test
    void changedBrushesAndKeysAreKeptForTheNextRun() throws IOException {
        try (Driver user = Driver.open(folder, SCENE)) {
            user.click("Chalk");
            user.key("CLOSE_BRACKET");
            Desk desk = user.desk();
            user.act(() -> desk.registry()
                    .keymap()
                    .assign(
                            KeyStroke.getKeyStroke("B"),
                            desk.registry().action("lasso"),
                            desk.registry().all(UserAction.class)));
        }
        try (Driver user = Driver.open(folder, SCENE)) {
            assertThat(Driver.ask(user.desk().kit().brush()::get)).isEqualTo(Brush.parse("chalk:size=35"));
            user.key("B");
            assertThat(Driver.ask(user.desk().kit().tool()::get).map(Tool::name))
                    .contains("Lasso");
        }
    }
}
