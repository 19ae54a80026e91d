package org.pegbar.studio.peg;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.event.InputEvent;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Supplier;
import javax.swing.JComboBox;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Point;
import org.pegbar.film.scene.Channel;
import org.pegbar.film.scene.Peg;
import org.pegbar.studio.Driver;
import org.pegbar.studio.desk.Desk;
import org.pegbar.timing.Ease;

class PegToolTest {
    private static final String SQUARE = """
            new --size 320x180 --frames 24
            layer box
            rectangle box 40,80 80,100 --fill '#ff0000' --width 0
            """;
    private static final Colour RED = Colour.parse("#f00");

    @TempDir
    Path folder;

    private static Point knob(Driver user, String peg) {
        return Driver.ask(() -> {
            Desk desk = user.desk();
            return desk.viewer()
                    .fieldToCanvas()
                    .inverse()
                    .apply(PegInHand.of(
                                    desk.document().project(),
                                    peg,
                                    desk.focus().frame().get())
                            .orElseThrow()
                            .handles(desk.viewer().fieldToCanvas())
                            .knob());
        });
    }

    @Test
    void draggingOnALaterFrameAnimatesFromWhereItWasDrawn() throws IOException {
        try (Driver user = Driver.open(folder, SQUARE)) {
            user.run("Move peg");
            user.act(() -> user.desk().focus().frame().set(11));
            user.drag(new Point(60, 90), new Point(260, 90));
            assertThat(user.seenAt(new Point(270, 95))).isEqualTo(RED);
            assertThat(user.project().scene().peg("box").value(Channel.X, 6)).isCloseTo(100, within(1.0));
            user.key("ctrl Z");
            assertThat(user.project().scene().peg("box").curves()).isEmpty();
        }
    }

    @Test
    void aKeyShowsItsEaseKeepsItWhenDraggedAndTakesAnother() throws IOException {
        try (Driver user = Driver.open(
                folder, SQUARE + "key box --frame 1 --at 0,0 --ease smooth\nkey box --frame 11 --at 100,0")) {
            Supplier<Ease> first = () -> user.project()
                    .scene()
                    .peg("box")
                    .curve(Channel.X)
                    .keys()
                    .getFirst()
                    .ease();
            user.run("Move peg");
            user.drag(new Point(60, 90), new Point(70, 90));
            assertThat(first.get()).isEqualTo(Ease.SMOOTH);

            JComboBox<?> eases = user.find(JComboBox.class, "Ease");
            user.act(() -> eases.setSelectedItem("Slow out"));
            user.act(() -> user.desk().focus().frame().set(11));

            assertThat(first.get()).isEqualTo(Ease.SLOW_OUT);
            assertThat(Driver.<Object>ask(eases::getSelectedItem)).isEqualTo("Even");
        }
    }

    @Test
    void aLayerTurnsAndScalesAboutItsArtworkEvenInAMirroredView() throws IOException {
        try (Driver user = Driver.open(folder, SQUARE)) {
            user.run("Move peg");
            user.run("Mirror view");
            user.drag(new Point(80, 100), new Point(100, 110));
            user.drag(InputEvent.SHIFT_DOWN_MASK, knob(user, "box"), new Point(120, 90));
            Peg peg = user.project().scene().peg("box");
            assertThat(peg.pivot()).isEqualTo(new Point(60, 90));
            assertThat(peg.value(Channel.SCALE_Y, 1)).isCloseTo(2, within(0.1));
            assertThat(peg.value(Channel.ROTATION, 1)).isEqualTo(90);
        }
    }

    @Test
    void aFirstTurnStartsFromTheKeyBeforeIt() throws IOException {
        try (Driver user = Driver.open(folder, SQUARE + "key box --frame 1 --at 0,0\nkey box --frame 9 --at 0,0")) {
            user.run("Move peg");
            user.act(() -> user.desk().focus().frame().set(21));
            user.drag(knob(user, "box"), new Point(160, 90));

            Peg peg = user.project().scene().peg("box");
            assertThat(peg.value(Channel.ROTATION, 9)).isZero();
            assertThat(peg.value(Channel.ROTATION, 15)).isCloseTo(45, within(3.0));
        }
    }
}
